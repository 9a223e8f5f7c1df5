// Decodes PNG, and changes the size of pixels that have no drawing behind them.
#pragma once

#include "render/raster/image.h"

#include <string_view>

namespace riposte::render {

inline constexpr int largest_png_side = 4096;

// Its size is checked before it is decoded. Throws BadInput with a phrase to follow the file's
// name.
Image decode_png(std::string_view bytes);

// It has no more colours than a palette holds.
bool is_pixel_art(const Image& image);

// The `source` pixels at another size. A `crisp` picture grows in hard squares.
Image resized(const Image& image, Rect source, Spot size, bool crisp);

} // namespace riposte::render
