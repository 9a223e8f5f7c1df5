// Shapes, wraps and rasterises text in any script, with Pango. Text is never read as markup, may
// be broken UTF-8, and is laid out only as far as its first 2,000 letters, more than any box holds.
#pragma once

#include "render/canvas.h"
#include "render/raster/image.h"

namespace riposte::render {

// Canvas says what `measure`, `wrap` and `shorten` do. Their results are cached, within a bound.
class Typesetter {
public:
    Typesetter(); // throws BadInput without the fonts
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    float measure(std::string_view words, const TextStyle& style);
    WrappedText wrap(std::span<const TextRun> runs, float size, float width);
    std::string shorten(std::string_view words, float width, const TextStyle& style);
    // Anchored at the left end of the line, halfway up a capital letter.
    Image rasterise(std::string_view words, const TextStyle& style, float scale);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::render
