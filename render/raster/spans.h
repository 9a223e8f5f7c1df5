// The loops that touch every pixel, on spans: runs of pixels along a row. They do eight at a time.
// Pixman does the same work, but takes four times as long to stretch and to tint.
#pragma once

#include "render/raster/image.h"

#include <array>

namespace riposte::render {

inline constexpr Pixel no_tint = 0xffffffffU; // a tint multiplies each channel by its own

inline constexpr int octet_lanes = 8;
inline constexpr float full_cover = 256.5F; // with a half to spare for rounding

// How much of each pixel a shape covers, of 256.
struct Cover {
    unsigned even = 256;
    const Pixel* each = nullptr; // along an edge, where it differs from pixel to pixel

    [[nodiscard]] Cover after(int pixels) const {
        return {even, each != nullptr ? each + pixels : nullptr};
    }
};
// Makes covers of the running sum of `changes`, which it clears. It takes whole octets, and returns
// the sum at their end.
float sum_span(Pixel* covers, int count, float* changes, float sum);

void cover_span(Pixel* onto, int count, Pixel colour, Cover cover = {});
void lay_span(Pixel* onto, int count, const Pixel* top, Pixel tint);
void tint_span(Pixel* pixels, int count, Pixel tint);
// `share` runs from 0, which gives `from`, to 256.
void mix_spans(Pixel* mixed, int count, const Pixel* from, const Pixel* to, unsigned share);

// These two filter a sample from `at`, then one from `pace` further on, and so on. Both have 16
// fractional bits. A sample also reads the next pixel to the right, and from a sheet the next row.
void stretch_span(Pixel* stretched, int count, const Pixel* source, int at, int pace);
void lay_samples(Pixel* onto, int count, const Image& sheet, Spot at, Spot pace);

// The colours of a gradient, and a way through them: pixel x is at the share a x² + b x + c.
using Ramp = std::array<Pixel, 128>;
struct Parabola {
    float a = 0;
    float b = 0;
    float c = 0;
};
void shade_span(Pixel* onto, int count, const Ramp& ramp, Parabola share, Cover cover);
// Moves each pixel that share of the way to `colour`, and keeps its opacity.
void flash_span(Pixel* pixels, int count, Pixel colour, Parabola share);

} // namespace riposte::render
