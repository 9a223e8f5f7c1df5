// Blends whole pictures on the processor.
#pragma once

#include "render/raster/image.h"

namespace riposte::render {

// Pixels that something else owns. Only those from `least` up to `most` are changed.
struct Target {
    Pixel* pixels = nullptr;
    int stride = 0; // pixels a row
    Spot least{0, 0};
    Spot most{0, 0};

    [[nodiscard]] Pixel* row(int y) const { return pixels + std::ptrdiff_t{y} * stride; }
    [[nodiscard]] Target within(Spot from, Spot to) const;
};
Target target_of(Image& image);

// Lays the picture over the target, multiplied by `tint`, with its top left at `corner`.
void blend(Target target, const Image& picture, Spot corner, Rgba tint = {});
// The same, filtered, with each of its pixels `stretch` wide.
void blend_stretched(Target target, const Image& picture, Point corner, float stretch,
                     Rgba tint = {});
void blend(Target target, Rgba colour);

void multiply(Image& image, Rgba colour);
void make_silhouette(Image& image, Rgba colour);
void cut_out(Image& image, const Image& shape); // which is of the same size, or empty

} // namespace riposte::render
