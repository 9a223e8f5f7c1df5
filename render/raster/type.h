// Sets UTF-8 text in the system's Inter and EB Garamond.
#pragma once

#include "render/canvas.h"
#include "render/raster/image.h"

namespace riposte::render {

// Where the face is installed. Throws std::runtime_error, naming the file, if it is not.
std::string font_path(Font font);

class Typesetter {
public:
    Typesetter(); // throws std::runtime_error without the fonts
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    float measure(std::string_view words, const TextStyle& style);
    // How many bytes of whole letters fit in `width`.
    std::size_t fitting(std::string_view words, float width, const TextStyle& style);
    std::vector<std::string> wrap(std::string_view words, float width, const TextStyle& style);
    std::string shorten(std::string_view words, float width, const TextStyle& style);
    // Anchored at the start of the line, halfway up a capital letter.
    Image set(std::string_view words, const TextStyle& style, float scale);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

} // namespace riposte::render
