#include "render/raster/image.h"

#include "render/raster/spans.h"

#include <algorithm>
#include <glm/common.hpp>

namespace riposte::render {
namespace {

constexpr int largest_side = 8192;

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
    lay_samples(row + first, count - first, sheet, at + pace * first, pace);
}

// A turned part is read across the sheet's rows, which the processor cannot foresee. Reading it
// once in order first brings it into the cache, and halves the time in all.
void bring_into_cache(const Image& sheet, Rect box) {
    constexpr int pixels_a_cache_line = 16;
    const Spot least{box.corner()};
    const Spot most{box.far_corner()};
    for (int y = least.y; y <= most.y; ++y) {
        const volatile Pixel* row = sheet.row(y);
        for (int x = least.x; x <= most.x; x += pixels_a_cache_line) {
            [[maybe_unused]] const Pixel read = row[x];
        }
    }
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

} // namespace

Image::Image(Spot size, Spot anchor_at)
    : width(std::clamp(size.x, 0, largest_side)), height(std::clamp(size.y, 0, largest_side)),
      anchor(anchor_at),
      pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

int fixed_point(float value) {
    constexpr float farthest = largest_side; // twice this still fits
    return static_cast<int>(std::clamp(value, -farthest, farthest) * 65536);
}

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

Placing mirrored(Placing placing) {
    placing.place.x = -placing.place.x;
    placing.degrees = -placing.degrees;
    placing.zoom.x = -placing.zoom.x;
    return placing;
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
    bring_into_cache(sheet, source);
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
                {fixed_point(start.x + across.x * first), fixed_point(start.y + across.y * first)},
                {fixed_point(across.x), fixed_point(across.y)});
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
    const Spot least = glm::max(nearest(centre - radius) + image.anchor, 0);
    const Spot most = glm::min(nearest(centre + radius) + image.anchor, image.size());
    const float strength = static_cast<float>(colour.alpha) / 256;
    for (int y = least.y; y < most.y && least.x < most.x; ++y) {
        const Point offset = (Point{Spot{least.x, y} - image.anchor} - centre) / radius;
        flash_span(image.row(y) + least.x, most.x - least.x, solid,
                   {-strength / (radius * radius), -2 * strength * offset.x / radius,
                    strength * (1 - offset.x * offset.x - offset.y * offset.y)});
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

} // namespace riposte::render
