// Turns SVG into pixels as a browser does. A picture can refer to no other file and no address.
#pragma once

#include "render/raster/image.h"

#include <map>
#include <string>
#include <string_view>

namespace riposte::render {

// A few bytes of SVG can ask for hours of work, so a stranger's is drawn in a confined process.
enum class Author : std::uint8_t { game, stranger };

inline constexpr std::size_t most_svg_bytes = 4U << 20U;

// As large as fits in `size` pixels. Throws BadInput, naming the file and the cause.
Image load_svg(const std::string& path, Spot size, Author author = Author::stranger);

// Why a stranger's picture of `size` cannot be drawn, is blank, or is blank in the box of a named
// part: a phrase to follow the file's name. Empty if all is well.
std::string svg_problem(std::string_view bytes, Point size,
                        const std::map<std::string, Rect>& parts = {});

} // namespace riposte::render
