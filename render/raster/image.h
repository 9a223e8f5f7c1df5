// Pictures in memory. Colours are premultiplied by alpha, so they filter and stack without fringes.
#pragma once

#include "render/shapes.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace riposte::render {

using Pixel = std::uint32_t; // 0xAARRGGBB
using Spot = glm::ivec2;     // a place, or a size, in whole pixels

inline constexpr int pixel_bytes = sizeof(Pixel);

// Defined for any point, and small enough that a few results can be added up.
inline Spot nearest(Point point) {
    const auto whole = [](float value) {
        constexpr float farthest = 1e8F;
        return static_cast<int>(
            std::floor(value > -farthest ? std::min(value, farthest) + 0.5F : -farthest));
    };
    return {whole(point.x), whole(point.y)};
}

// A place in an image, with 16 fractional bits.
int fixed_point(float value);

struct Image {
    int width = 0;
    int height = 0;
    Spot anchor{0, 0}; // the pixel corner that goes where the picture is put
    std::vector<Pixel> pixels;
    bool opaque = false; // known to be, so that it can be copied instead of blended

    Image() = default;
    Image(Spot size, Spot anchor_at);

    [[nodiscard]] Pixel* row(int y) { return pixels.data() + std::ptrdiff_t{y} * width; }
    [[nodiscard]] const Pixel* row(int y) const {
        return pixels.data() + std::ptrdiff_t{y} * width;
    }
    [[nodiscard]] bool empty() const { return pixels.empty(); }
    [[nodiscard]] Spot size() const { return {width, height}; }
    [[nodiscard]] std::size_t bytes() const { return pixels.size() * sizeof(Pixel); }
};

// A clear image that holds `bounds`, given in pixels from its anchor.
Image image_around(Rect bounds);

// `share` runs from 0 to 256.
constexpr Pixel scaled(Pixel pixel, unsigned share) {
    return (((pixel & 0xff00ffU) * share >> 8U) & 0xff00ffU) |
           ((((pixel >> 8U) & 0xff00ffU) * share) & 0xff00ff00U);
}
constexpr Pixel blended(Pixel from, Pixel to, unsigned share) {
    const unsigned rest = 256 - share;
    const Pixel low = ((from & 0xff00ffU) * rest + (to & 0xff00ffU) * share) >> 8U;
    const Pixel high = ((from >> 8U) & 0xff00ffU) * rest + ((to >> 8U) & 0xff00ffU) * share;
    return (low & 0xff00ffU) | (high & 0xff00ff00U);
}
constexpr Pixel over(Pixel top, Pixel under) {
    return top + scaled(under, 256 - (top >> 24U));
}
constexpr Pixel premultiplied(Rgba colour) {
    const Pixel solid =
        0xff000000U | Pixel{colour.red} << 16U | Pixel{colour.green} << 8U | colour.blue;
    return scaled(solid, colour.alpha + 1U);
}
// For what wants plain colours, such as a window's icon.
void unpremultiply(const Pixel* from, Pixel* to, int count);

// Lays the `source` pixels of a sheet on `target`, filtered, with `pivot` landing on `place`.
struct Placing {
    Rect source;
    Point pivot;
    Point place;
    float degrees = 0;
    Point zoom{1, 1};
};
// All of a picture, turned and zoomed about its anchor, which lands on the target's.
Placing about_anchor(const Image& picture, float degrees, Point zoom);
Placing mirrored(Placing placing); // left for right, about the target's anchor
Path corners_of(const Placing& placing);
void lay(Image& target, const Image& sheet, const Placing& placing);

void mirror(Image& image);
// Moves colours toward `colour`, fully at `centre` and not at all at `radius`.
void flash_with(Image& image, Rgba colour, Point centre, float radius);
void cut_to_disc(Image& image, Point centre, float radius);
// Puts a rim of `width` pixels behind whatever is solid. The image needs that much clear margin.
void add_rim(Image& image, float width, Rgba colour);

} // namespace riposte::render
