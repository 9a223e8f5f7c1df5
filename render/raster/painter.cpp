#include "render/raster/painter.h"

#include "render/raster/spans.h"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace riposte::render {
namespace {

// Each cell holds the change in coverage from the pixel on its left; a row's running sum is the
// coverage itself. Reading the cells clears them for the next outline.
struct Cells {
    int width = 0;
    int height = 0;
    int stride = 0; // whole octets, with room for the change beyond the last pixel
    std::vector<float> change;
    int words = 0;                      // of `changed`, a row
    std::vector<std::uint64_t> changed; // a bit for each octet, so that the rest are never read
    std::vector<Pixel> covers;          // of the part of a row that is being painted

    void prepare(Spot size) {
        width = size.x;
        height = size.y;
        stride = (width + 1) / octet_lanes * octet_lanes + octet_lanes;
        words = stride / octet_lanes / 64 + 1;
        const auto make_room = [](auto& values, int count) {
            values.resize(std::max(values.size(), static_cast<std::size_t>(count)));
        };
        make_room(change, stride * height);
        make_room(changed, words * height);
        make_room(covers, stride);
    }
    std::uint64_t* changed_in(int y) { return changed.data() + std::ptrdiff_t{y} * words; }
    void mark(int y, unsigned first, unsigned last) {
        std::uint64_t* row = changed_in(y);
        for (unsigned octet = first / octet_lanes; octet <= last / octet_lanes; ++octet) {
            row[octet / 64] |= std::uint64_t{1} << octet % 64;
        }
    }
    float* row(int y) { return change.data() + std::ptrdiff_t{y} * stride; }
};

// An edge crosses one row between `left` and `right`, over `rise` of the row's height.
void add_crossing(float* row, float left, float right, float rise) {
    const int first = static_cast<int>(left);
    const int last = static_cast<int>(right);
    if (first == last) {
        const float beyond = (left + right) / 2 - static_cast<float>(first);
        row[first] += rise * (1 - beyond);
        row[first + 1] += rise * beyond;
        return;
    }
    const float slope = rise / (right - left);
    for (int cell = first; cell <= last; ++cell) {
        const auto edge = static_cast<float>(cell);
        const float from = std::max(left, edge);
        const float to = std::min(right, edge + 1);
        const float part = (to - from) * slope;
        const float beyond = (from + to) / 2 - edge;
        row[cell] += part * (1 - beyond);
        row[cell + 1] += part * beyond;
    }
}

// What lies beyond a side counts at that side, so that neighbouring tiles agree.
void add_clipped_crossing(Cells& cells, int y, float start, float end, float rise) {
    const auto width = static_cast<float>(cells.width);
    float left = start;
    float right = end;
    if (!(start >= 0 && end <= width)) {
        left = start > 0 ? std::min(start, width) : 0;
        right = end > left ? std::min(end, width) : left;
        if (right > left) {
            const float slope = rise / (end - start);
            cells.row(y)[0] += (left - start) * slope;
            cells.row(y)[cells.width] += (end - right) * slope;
            rise = (right - left) * slope;
        }
    }
    add_crossing(cells.row(y), left, right, rise);
    cells.mark(y, static_cast<unsigned>(left), static_cast<unsigned>(right) + 1);
}

void add_edge(Cells& cells, Point from, Point to) {
    const float sign = from.y < to.y ? 1 : -1;
    if (sign < 0) {
        std::swap(from, to);
    }
    float upper = std::max(from.y, 0.0F);
    const float bottom = std::min(to.y, static_cast<float>(cells.height));
    if (!(bottom - upper > 1e-6F)) {
        return;
    }
    const float run = (to.x - from.x) / (to.y - from.y);
    float above = from.x + (upper - from.y) * run;
    for (int y = static_cast<int>(upper); upper < bottom; ++y) {
        const float lower = std::min(bottom, static_cast<float>(y + 1));
        const float below = from.x + (lower - from.y) * run;
        add_clipped_crossing(cells, y, std::min(above, below), std::max(above, below),
                             (lower - upper) * sign);
        upper = lower;
        above = below;
    }
}

// Calls `span(y, from, to, cover)` for each run of octets with an edge in it, and for what is
// covered between them. It clears the cells.
template <class Span> void drain(Cells& cells, const Span& span) {
    for (int y = 0; y < cells.height; ++y) {
        const auto paint = [&](int from, int to, Cover cover) {
            if (to = std::min(to, cells.width); cover.even != 0 && from < to) {
                span(y, from, to, cover);
            }
        };
        float sum = 0;
        int end = 0;
        for (int word = 0; word < cells.words; ++word) {
            for (auto bits = std::exchange(cells.changed_in(y)[word], 0); bits != 0;) {
                const int first = std::countr_zero(bits);
                const int start = (word * 64 + first) * octet_lanes;
                paint(end, start,
                      {static_cast<unsigned>(std::min(1.0F, std::abs(sum)) * full_cover)});
                end = start + std::countr_one(bits >> first) * octet_lanes;
                bits &= bits + (std::uint64_t{1} << first); // the carry clears the run
                sum = sum_span(cells.covers.data(), end - start, cells.row(y) + start, sum);
                paint(start, end, {.each = cells.covers.data()});
            }
        }
    }
}

void touch(Touched* touched, int y, int from, int to) {
    if (touched != nullptr) {
        const auto squares =
            touched->squares.begin() + std::ptrdiff_t{y / Touched::side} * touched->columns;
        std::fill(squares + from / Touched::side, squares + (to - 1) / Touched::side + 1, 1);
    }
}

Pixel shade_at(const Ramp& ramp, float share) {
    return ramp[static_cast<std::size_t>(share > 0 ? std::min(share, 1.0F) * 127 : 0)];
}

Ramp ramp_of(const Paint& paint) {
    Ramp ramp{};
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        float share = static_cast<float>(step) / 127;
        if (paint.flow == Flow::outward) { // looked up by the square of the distance
            share = std::sqrt(share);
            share = share * share * (3 - 2 * share);
        }
        ramp[step] = premultiplied(mixed(paint.from, paint.to, share));
    }
    return ramp;
}

Point normal_of(Point from, Point to) {
    const Point along = unit(to - from);
    return {along.y, -along.x};
}

Path without_repeats(const Path& path) {
    Path kept;
    kept.reserve(path.size());
    for (const Point point : path) {
        if (kept.empty() || length_of(point - kept.back()) > 0.01F) {
            kept.push_back(point);
        }
    }
    return kept;
}

void add_joint(Path& edge, Point corner, Point before, Point after, float half) {
    const float agreement = before.x * after.x + before.y * after.y;
    if (agreement > -0.1F) {
        edge.push_back(corner + (before + after) * (half / (1 + agreement)));
        return;
    }
    edge.insert(edge.end(), {corner + before * half, corner + unit(before + after) * half,
                             corner + after * half});
}

// One side of an open line, and the cap at its far end.
void add_side(Path& edge, const Path& line, float half) {
    Point before = normal_of(line[0], line[1]);
    edge.push_back(line[0] + before * half);
    for (std::size_t index = 1; index + 1 < line.size(); ++index) {
        const Point after = normal_of(line[index], line[index + 1]);
        add_joint(edge, line[index], before, after, half);
        before = after;
    }
    const Point side = before * half;
    const Point ahead{-side.y, side.x};
    const Point end = line.back();
    edge.insert(edge.end(), {end + side, end + (side + ahead) * 0.707F, end + ahead,
                             end + (ahead - side) * 0.707F});
}

void add_loop(Path& edge, const Path& loop, float half) {
    const std::size_t start = edge.size();
    Point before = normal_of(loop.back(), loop.front());
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const Point after = normal_of(loop[index], loop[(index + 1) % loop.size()]);
        add_joint(edge, loop[index], before, after, half);
        before = after;
    }
    edge.push_back(Point{edge[start]});
}

// The outlines that a pen of this width leaves.
Path stroke_of(const Path& line, float width) {
    Path points = without_repeats(line);
    Path edge;
    if (points.size() >= 2) {
        edge.reserve(points.size() * 2 + 8);
        add_side(edge, points, width / 2);
        std::ranges::reverse(points);
        add_side(edge, points, width / 2);
    }
    return edge;
}

Path ring_of(const Path& outline, float width) {
    Path points = without_repeats(outline);
    if (points.size() > 1 && length_of(points.front() - points.back()) <= 0.01F) {
        points.pop_back();
    }
    Path edge;
    if (points.size() >= 2) {
        edge.reserve(points.size() * 2 + 8);
        add_loop(edge, points, width / 2);
        std::ranges::reverse(points);
        add_loop(edge, points, width / 2);
    }
    return edge;
}

} // namespace

Painter::Painter(Image& image, float scale, Touched* touched)
    : anchor_(image.anchor), scale_(scale), touched_(touched), target_(target_of(image)) {}

Painter::Painter(Target target, Spot anchor, float scale)
    : anchor_(anchor), scale_(scale), target_(target) {}

Painter Painter::clipped(Rect box) const {
    Painter narrower = *this;
    narrower.target_ = target_.within(nearest(box.corner() * scale_) + anchor_,
                                      nearest(box.far_corner() * scale_) + anchor_);
    return narrower;
}

Rect Painter::view() const {
    return bounds_of(
        {Point{target_.least - anchor_ - 2} / scale_, Point{target_.most - anchor_ + 2} / scale_});
}

// Calls `span(y, from, to, cover)` for each run of pixels that the outline covers.
template <class Span> void Painter::scan(const Path& outline, const Span& span) {
    const Rect bounds = bounds_of(outline);
    const Point corner = bounds.corner() * scale_ + Point{anchor_};
    const Point least{target_.least};
    const Point room{target_.most - target_.least};
    const Rect box =
        intersection({corner.x, corner.y, bounds.width * scale_ + 1, bounds.height * scale_ + 1},
                     {least.x, least.y, room.x, room.y});
    if (outline.empty() || !(box.width > 0 && box.height > 0)) {
        return;
    }
    // A large shape goes in bands, so that its cells stay in the processor's cache.
    constexpr int band_rows = 48;
    Spot end{box.far_corner()};
    // Whole octets are quicker to paint, even with nothing in their last pixels.
    end.x =
        std::min(target_.most.x, end.x + ((static_cast<int>(box.x) - end.x) & (octet_lanes - 1)));
    thread_local Cells cells;
    for (Spot origin{box.corner()}; origin.y < end.y; origin.y += band_rows) {
        cells.prepare({end.x - origin.x, std::min(band_rows, end.y - origin.y)});
        const Point shift{anchor_ - origin};
        Point previous = outline.back() * scale_ + shift;
        for (const Point point : outline) {
            const Point next = point * scale_ + shift;
            if (std::max(previous.y, next.y) > 0 && std::min(previous.y, next.y) < band_rows) {
                add_edge(cells, previous, next);
            }
            previous = next;
        }
        drain(cells, [&](int y, int from, int to, Cover cover) {
            span(origin.y + y, origin.x + from, origin.x + to, cover);
            touch(touched_, origin.y + y, origin.x + from, origin.x + to);
        });
    }
}

void Painter::fill(const Path& outline, const Paint& paint) {
    if (paint.from == paint.to) {
        const Pixel pixel = premultiplied(paint.from);
        scan(outline, [&](int y, int from, int to, Cover cover) {
            cover_span(target_.row(y) + from, to - from, pixel, cover);
        });
        return;
    }
    const Ramp ramp = ramp_of(paint);
    const Rect bounds = bounds_of(outline);
    const Point corner = bounds.corner() * scale_ + Point{anchor_} - 0.5F;
    const Point pace = 1.0F / glm::max(bounds.size() * scale_, 1.0F);
    scan(outline, [&](int y, int from, int to, Cover cover) {
        Pixel* row = target_.row(y);
        const Point share = (Point{Spot{from, y}} - corner) * pace;
        if (paint.flow == Flow::down) {
            cover_span(row + from, to - from, shade_at(ramp, share.y), cover);
            return;
        }
        const Point off_centre = 2.0F * share - 1.0F;
        const Parabola outward{4 * pace.x * pace.x, 4 * pace.x * off_centre.x,
                               off_centre.x * off_centre.x + off_centre.y * off_centre.y};
        shade_span(row + from, to - from, ramp,
                   paint.flow == Flow::right ? Parabola{0, pace.x, share.x} : outward, cover);
    });
}

void Painter::fill(Rect box, const Paint& paint) {
    fill(box_path(box), paint);
}

void Painter::stroke(const Path& line, float width, const Paint& paint) {
    fill(stroke_of(line, width), paint);
}

void Painter::outline(const Path& outline, float width, const Paint& paint) {
    fill(ring_of(outline, width), paint);
}

void Painter::glow(Point centre, Point radii, Rgba colour) {
    fill(ellipse_path(centre, radii), fading_out(colour, Flow::outward));
}

void Painter::hatch(const Path& outline, float pitch, Rgba colour) {
    const Pixel pixel = premultiplied(colour);
    const int period = std::max(4, static_cast<int>(pitch * scale_));
    scan(outline, [&](int y, int from, int to, Cover cover) {
        Pixel* row = target_.row(y);
        const auto stripe = [&](int first, int end, unsigned share) {
            first = std::max(first, from);
            if (const int count = std::min(end, to) - first; count > 0) {
                cover_span(row + first, count, scaled(pixel, share), cover.after(first - from));
            }
        };
        const int phase = ((from + y - anchor_.x - anchor_.y) % period + period) % period;
        for (int x = from - phase; x < to; x += period) {
            stripe(x, x + 1, 128);
            stripe(x + 1, x + period / 2, 256);
            stripe(x + period / 2, x + period / 2 + 1, 128);
        }
    });
}

void Painter::stamp(const Image& picture, Point place, float zoom) {
    const Spot corner = nearest(place * scale_) - nearest(Point{picture.anchor} * zoom);
    if (zoom == 1) {
        blend(target_, picture, anchor_ + corner);
    } else {
        blend_stretched(target_, picture, Point{anchor_ + corner}, zoom);
    }
}

} // namespace riposte::render
