// Turns SVG and PNG files into pixels. SVG is drawn as a browser draws it, but a picture can refer
// to no other file and no address.
#pragma once

#include "render/raster/image.h"

#include <map>
#include <string>
#include <string_view>

namespace riposte::render {

// A few bytes of a picture can ask for hours of work, so a stranger's is drawn in a confined
// process.
enum class Author : std::uint8_t { game, stranger };

enum class PictureFormat : std::uint8_t { svg, png };
PictureFormat format_of(const std::string& path); // by its extension

inline constexpr std::size_t most_picture_bytes = 4U << 20U;

// Asks for a PNG pixel for pixel.
inline constexpr Spot own_size{-1, -1};

// As large as fits in `size` pixels. Throws BadInput, naming the file and the cause.
Image load_picture(const std::string& path, Spot size, Author author = Author::stranger);

// Why a stranger's picture of `size` cannot be drawn, is blank, or is blank in the box of a named
// part: a phrase to follow the file's name. Empty if all is well.
std::string picture_problem(std::string_view bytes, Point size,
                            const std::map<std::string, Rect>& parts = {},
                            PictureFormat format = PictureFormat::svg);

} // namespace riposte::render
