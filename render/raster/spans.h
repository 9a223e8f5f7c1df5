// The loops that touch every pixel, on spans: runs of pixels along a row. They do eight at a time.
// Pixman does the same work, but takes four times as long to stretch and to tint.
#pragma once

#include "render/raster/image.h"

#include <array>

namespace riposte::render {

inline constexpr Pixel no_tint = 0xffffffffU; // a tint multiplies each channel by its own

void cover_span(Pixel* onto, int count, Pixel colour);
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
void shade_span(Pixel* onto, int count, const Ramp& ramp, Parabola share, unsigned cover);

} // namespace riposte::render
