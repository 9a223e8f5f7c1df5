#include "render/raster/image.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr int largest_side = 8192;

Pixel blend_of(Pixel from, Pixel to, unsigned share) {
    const unsigned rest = 256 - share;
    const Pixel low = ((from & 0xff00ffU) * rest + (to & 0xff00ffU) * share) >> 8U;
    const Pixel high = ((from >> 8U) & 0xff00ffU) * rest + ((to >> 8U) & 0xff00ffU) * share;
    return (low & 0xff00ffU) | (high & 0xff00ff00U);
}

// `x` and `y` have 16 fractional bits.
Pixel sample(const Image& sheet, int x, int y) {
    const Pixel* upper = sheet.row(y >> 16) + (x >> 16);
    const Pixel* lower = upper + sheet.width;
    if ((upper[0] | upper[1] | lower[0] | lower[1]) == 0) {
        return 0;
    }
    const unsigned across = static_cast<unsigned>(x >> 8) & 255U;
    return blend_of(blend_of(upper[0], upper[1], across), blend_of(lower[0], lower[1], across),
                    static_cast<unsigned>(y >> 8) & 255U);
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

struct RimTap {
    int offset;
    int reach; // of 255, at the tap, from a pixel that is only just covered
};

std::vector<RimTap> rim_taps(float width, int radius, int stride) {
    std::vector<RimTap> taps;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const float spare = width - length_of(Point{Spot{x, y}});
            if (spare > -1) {
                taps.push_back({y * stride + x, static_cast<int>(spare * 255)});
            }
        }
    }
    return taps;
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
        Spot at{fixed(start.x + across.x * first), fixed(start.y + across.y * first)};
        const Spot pace{fixed(across.x), fixed(across.y)};
        Pixel* row = target.row(y) + left;
        for (int x = static_cast<int>(first); x <= static_cast<int>(last); ++x, at += pace) {
            const bool inside = at.x >= 0 && at.y >= 0 && (at.x >> 16) < sheet.width - 1 &&
                                (at.y >> 16) < sheet.height - 1;
            if (const Pixel pixel = inside ? sample(sheet, at.x, at.y) : 0; pixel != 0) {
                row[x] = over(pixel, row[x]);
            }
        }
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
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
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
    constexpr unsigned solid_enough = 100; // a lamp's halo is fainter, and gets no rim
    const int radius = static_cast<int>(width) + 1;
    const std::vector<RimTap> taps = rim_taps(width, radius, image.width);
    std::vector<std::uint8_t> cover(image.pixels.size());
    for (int y = radius; y < image.height - radius; ++y) {
        const Pixel* row = image.row(y);
        for (int x = radius; x < image.width - radius; ++x) {
            const unsigned alpha = row[x] >> 24U;
            if (alpha < solid_enough) {
                continue;
            }
            std::uint8_t* here = cover.data() + std::ptrdiff_t{y} * image.width + x;
            *here = 255;
            if (std::min({row[x - 1], row[x + 1], row[x - image.width], row[x + image.width]}) >>
                24U >= solid_enough) {
                continue;
            }
            for (const RimTap tap : taps) {
                const int amount = std::min(255, tap.reach + static_cast<int>(alpha));
                here[tap.offset] =
                    static_cast<std::uint8_t>(std::max<int>(here[tap.offset], amount));
            }
        }
    }
    const Pixel rim = premultiplied(colour);
    for (std::size_t index = 0; index < cover.size(); ++index) {
        if (cover[index] != 0) {
            image.pixels[index] = over(image.pixels[index], scaled(rim, cover[index] + 1U));
        }
    }
}

} // namespace riposte::render
