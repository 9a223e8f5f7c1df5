#include "render/raster/image.h"

#include "render/raster/quad.h"

#include <algorithm>
#include <array>

namespace riposte::render {
namespace {

constexpr int largest_side = 8192;

Pixel blend_of(Pixel from, Pixel to, unsigned share) {
    const unsigned rest = 256 - share;
    const Pixel low = ((from & 0xff00ffU) * rest + (to & 0xff00ffU) * share) >> 8U;
    const Pixel high = ((from >> 8U) & 0xff00ffU) * rest + ((to >> 8U) & 0xff00ffU) * share;
    return (low & 0xff00ffU) | (high & 0xff00ff00U);
}

// Filters `count` pixels from the sheet onto the row. `at` and `pace` have 16 fractional bits.
void lay_row(Pixel* row, int count, const Image& sheet, Spot at, Spot pace) {
    const auto inside = [&](int step) {
        const Spot spot = at + pace * step;
        return spot.x >= 0 && spot.y >= 0 && (spot.x >> 16) < sheet.width - 1 &&
               (spot.y >> 16) < sheet.height - 1;
    };
    int first = 0;
    while (first < count && !inside(first)) {
        ++first;
    }
    while (first < count && !inside(count - 1)) {
        --count;
    }
    const Pixel* pixels = sheet.pixels.data();
    const std::ptrdiff_t stride = sheet.width;
    const auto spread = [first](int start, int step) {
        return static_cast<Pixel>(start + step * first) +
               Quad{0, 1, 2, 3} * static_cast<Pixel>(step);
    };
    Quad xs = spread(at.x, pace.x);
    Quad ys = spread(at.y, pace.y);
    for (int x = first; x < count; x += 4) {
        const auto corner = [&](int lane) {
            const Spot spot = at + pace * std::min(x + lane, count - 1);
            return pixels + (spot.y >> 16) * stride + (spot.x >> 16);
        };
        const std::array corners{corner(0), corner(1), corner(2), corner(3)};
        // Two samples' pixels, each with the one on its right.
        const auto pairs = [&](std::size_t lane, std::ptrdiff_t down) {
            return std::bit_cast<Quad>(
                QuadPairs{lanes_at<std::uint64_t>(corners[lane] + down),
                          lanes_at<std::uint64_t>(corners[lane + 1] + down)});
        };
        const std::array read{pairs(0, 0), pairs(2, 0), pairs(0, stride), pairs(2, stride)};
        if (!all_zero(read[0] | read[1] | read[2] | read[3])) {
            const auto across = [&xs](Quad a, Quad b) {
                return blended(__builtin_shufflevector(a, b, 0, 2, 4, 6),
                               __builtin_shufflevector(a, b, 1, 3, 5, 7), xs >> 8U & 255U);
            };
            lay_quad(blended(across(read[0], read[1]), across(read[2], read[3]), ys >> 8U & 255U),
                     row + x, count - x);
        }
        xs += static_cast<Pixel>(pace.x) * 4;
        ys += static_cast<Pixel>(pace.y) * 4;
    }
}

int fixed(float value) {
    constexpr float farthest = largest_side; // twice this still fits
    return static_cast<int>(std::clamp(value, -farthest, farthest) * 65536);
}

// Narrows [first, last] to the steps at which start + step * pace lies in [least, most].
void narrow(float& first, float& last, float start, float pace, float least, float most) {
    if (std::abs(pace) < 1e-4F) {
        last = start < least || start > most ? -1 : last;
        return;
    }
    const float enters = (least - start) / pace;
    const float leaves = (most - start) / pace;
    first = std::max(first, std::min(enters, leaves));
    last = std::min(last, std::max(enters, leaves));
}

using RimLanes = std::int16_t __attribute__((vector_size(16)));
constexpr int rim_lanes = 8;

// Part of one row of the disc that a pixel on the edge adds to the rim.
struct RimTap {
    RimLanes reach; // of 255, from a pixel that is only just covered
    int offset;
};

std::vector<RimTap> rim_taps(float width, int radius, int stride) {
    std::vector<RimTap> taps;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; x += rim_lanes) {
            RimTap& tap = taps.emplace_back(RimTap{{}, y * stride + x});
            for (int lane = 0; lane < rim_lanes; ++lane) {
                const float spare = width - length_of(Point{Spot{x + lane, y}});
                tap.reach[lane] = static_cast<std::int16_t>(std::clamp(spare, -1.0F, 1.0F) * 255);
            }
        }
    }
    return taps;
}

void spread_rim(std::int16_t* cover, const std::vector<RimTap>& taps, unsigned alpha) {
    const RimLanes covered = RimLanes{} + static_cast<std::int16_t>(alpha);
    for (const RimTap& tap : taps) {
        const auto before = lanes_at<RimLanes>(cover + tap.offset);
        const RimLanes amount = tap.reach + covered;
        const RimLanes most = amount > before ? amount : before;
        std::memcpy(cover + tap.offset, &most, sizeof most);
    }
}

// How much of the rim is behind each pixel, of 255 or more. Behind an opaque one it does not count.
std::vector<std::int16_t> rim_cover(const Image& image, float width) {
    constexpr unsigned solid_enough = 100; // a lamp's halo is fainter, and gets no rim
    const int radius = static_cast<int>(width) + 1;
    const int stride = image.width;
    const std::vector<RimTap> taps = rim_taps(width, radius, stride);
    std::vector<std::int16_t> cover(image.pixels.size() + rim_lanes);
    for (int y = radius; y < image.height - radius; ++y) {
        for (int x = radius; x < image.width - radius; ++x) {
            const Pixel* at = image.row(y) + x;
            if (x + 4 < image.width && (all_zero(lanes_at(at)) ||
                                        all_zero(~(lanes_at(at - 1) & lanes_at(at + 1) &
                                                   lanes_at(at - stride) & lanes_at(at + stride)) >>
                                                 24U))) {
                x += 3; // all four are clear, or deep inside
            } else if (*at >> 24U >= solid_enough) {
                std::int16_t* here = cover.data() + std::ptrdiff_t{y} * stride + x;
                *here = 255;
                if (std::min({at[-1], at[1], at[-stride], at[stride]}) >> 24U < solid_enough) {
                    spread_rim(here, taps, *at >> 24U);
                }
            }
        }
    }
    return cover;
}

} // namespace

Image::Image(Spot size, Spot anchor_at)
    : width(std::clamp(size.x, 0, largest_side)), height(std::clamp(size.y, 0, largest_side)),
      anchor(anchor_at),
      pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

Image image_around(Rect bounds) {
    const Spot least = nearest({bounds.x - 0.5F, bounds.y - 0.5F});
    const Spot most = nearest({bounds.right() + 0.5F, bounds.bottom() + 0.5F});
    return {most - least, -least};
}

void unpremultiply(const Pixel* from, Pixel* to, int count) {
    for (int index = 0; index < count; ++index) {
        const Pixel pixel = from[index];
        const unsigned alpha = pixel >> 24U;
        const auto plain = [&](unsigned shift) {
            return std::min(255U, (pixel >> shift & 255U) * 255 / std::max(alpha, 1U)) << shift;
        };
        to[index] = alpha << 24U | plain(16) | plain(8) | plain(0);
    }
}

Placing about_anchor(const Image& picture, float degrees, Point zoom) {
    return {.source = {0, 0, static_cast<float>(picture.width), static_cast<float>(picture.height)},
            .pivot = Point{picture.anchor},
            .place = {0, 0},
            .degrees = degrees,
            .zoom = zoom};
}

Path corners_of(const Placing& placing) {
    Path corners = box_path(placing.source);
    for (Point& corner : corners) {
        corner = placing.place + rotated((corner - placing.pivot) * placing.zoom, placing.degrees);
    }
    return corners;
}

void lay(Image& target, const Image& sheet, const Placing& placing) {
    // A sample reads one pixel right and down, so it must start short of the sheet's edges.
    const Rect source =
        intersection(placing.source, {0.1F, 0.1F, static_cast<float>(sheet.width) - 1.2F,
                                      static_cast<float>(sheet.height) - 1.2F});
    const Rect whole{0, 0, static_cast<float>(target.width), static_cast<float>(target.height)};
    const Rect box =
        intersection(bounds_of(moved(corners_of(placing), Point{target.anchor})), whole);
    if (source.width <= 0 || source.height <= 0 || box.width <= 0) {
        return;
    }
    const Point across = rotated({1, 0}, -placing.degrees) / placing.zoom;
    const Point down = rotated({0, 1}, -placing.degrees) / placing.zoom;
    const int left = static_cast<int>(box.x);
    const int bottom = std::min(target.height, static_cast<int>(box.bottom()) + 1);
    for (int y = static_cast<int>(box.y); y < bottom; ++y) {
        const Point offset = Point{Spot{left, y} - target.anchor} + 0.5F - placing.place;
        const Point start = placing.pivot + across * offset.x + down * offset.y - 0.5F;
        float first = 0;
        float last = std::min(box.width + 1, static_cast<float>(target.width - 1 - left));
        narrow(first, last, start.x, across.x, source.x, source.right());
        narrow(first, last, start.y, across.y, source.y, source.bottom());
        if (first > last) {
            continue;
        }
        first = std::ceil(first);
        lay_row(target.row(y) + left + static_cast<int>(first),
                static_cast<int>(last) - static_cast<int>(first) + 1, sheet,
                {fixed(start.x + across.x * first), fixed(start.y + across.y * first)},
                {fixed(across.x), fixed(across.y)});
    }
}

void mirror(Image& image) {
    for (int y = 0; y < image.height; ++y) {
        std::reverse(image.row(y), image.row(y) + image.width);
    }
    image.anchor.x = image.width - image.anchor.x;
}

void flash_with(Image& image, Rgba colour, Point centre, float radius) {
    const Pixel solid = premultiplied({colour.red, colour.green, colour.blue});
    const Spot least = nearest(centre - radius) + image.anchor;
    const Spot most = nearest(centre + radius) + image.anchor;
    for (int y = std::max(least.y, 0); y < std::min(most.y, image.height); ++y) {
        for (int x = std::max(least.x, 0); x < std::min(most.x, image.width); ++x) {
            Pixel& pixel = image.row(y)[x];
            if (pixel == 0) {
                continue;
            }
            const Point offset = (Point{Spot{x, y} - image.anchor} - centre) / radius;
            const float nearness = std::max(0.0F, 1 - offset.x * offset.x - offset.y * offset.y);
            pixel = blend_of(pixel, scaled(solid, (pixel >> 24U) + 1),
                             static_cast<unsigned>(nearness * static_cast<float>(colour.alpha)));
        }
    }
}

void cut_to_disc(Image& image, Point centre, float radius) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float spare =
                radius - length_of(Point{Spot{x, y} - image.anchor} + 0.5F - centre);
            Pixel& pixel = image.row(y)[x];
            pixel =
                scaled(pixel, static_cast<unsigned>(std::clamp(spare + 0.5F, 0.0F, 1.0F) * 256));
        }
    }
}

void add_rim(Image& image, float width, Rgba colour) {
    const std::vector<std::int16_t> cover = rim_cover(image, width);
    const Pixel rim = premultiplied(colour);
    Pixel* pixels = image.pixels.data();
    for (std::size_t index = 0, count = image.pixels.size(); index < count; ++index) {
        if (all_zero(lanes_at(&cover[index]))) {
            index += rim_lanes - 1;
        } else if (const auto amount = static_cast<unsigned>(cover[index]); amount > 0) {
            pixels[index] = over(pixels[index], scaled(rim, std::min(amount, 255U) + 1));
        }
    }
}

} // namespace riposte::render
