#include "render/raster/png.h"

#include "render/raster/owned.h"
#include "support/error.h"

#include <algorithm>
#include <cairo.h>
#include <stb/stb_image.h>
#include <unordered_set>

namespace riposte::render {
namespace {

using PixelSurface = Owned<cairo_surface_t, cairo_surface_destroy>;

PixelSurface surface_over(const Pixel* corner, Spot size, int stride) {
    // Cairo asks for pixels that it may change even when it only reads them.
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<Pixel*>(corner));
    return PixelSurface{cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, size.x,
                                                            size.y, stride * pixel_bytes)};
}

} // namespace

Image decode_png(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG")) {
        throw BadInput("is not a PNG picture: {}",
                       bytes.empty() ? "it is empty" : "export it as one, rather than renaming it");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Spot size{0, 0};
    if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0) {
        throw BadInput("is a damaged PNG picture, or one far over {} pixels a side",
                       largest_png_side);
    }
    if (std::max(size.x, size.y) > largest_png_side) {
        throw BadInput("is {} by {} pixels, and a PNG picture may be {} a side", size.x, size.y,
                       largest_png_side);
    }
    const Owned<stbi_uc, stbi_image_free> decoded{
        stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, STBI_rgb_alpha)};
    if (!decoded) {
        throw BadInput("is a damaged PNG picture: it may have been cut short");
    }
    Image image{size, {0, 0}};
    const stbi_uc* next = decoded.get();
    for (Pixel& pixel : image.pixels) {
        pixel = premultiplied({next[0], next[1], next[2], next[3]});
        next += STBI_rgb_alpha;
    }
    return image;
}

bool is_pixel_art(const Image& image) {
    constexpr std::size_t palette_size = 256;
    std::unordered_set<Pixel> colours;
    Pixel last = 0;
    for (const Pixel pixel : image.pixels) {
        if (pixel != last && colours.insert(pixel).second && colours.size() > palette_size) {
            return false;
        }
        last = pixel;
    }
    return true;
}

Image resized(const Image& image, Rect source, Spot size, bool crisp) {
    const Point whole{image.size()};
    source = intersection(source, {0, 0, whole.x, whole.y});
    const Spot corner = nearest(source.corner());
    const Spot from = nearest(source.size());
    Image result{size, {0, 0}};
    if (result.empty() || from.x <= 0 || from.y <= 0) {
        return result;
    }
    const PixelSurface target = surface_over(result.row(0), result.size(), result.width);
    const PixelSurface picture = surface_over(image.row(corner.y) + corner.x, from, image.width);
    const Owned<cairo_t, cairo_destroy> context{cairo_create(target.get())};
    const glm::dvec2 zoom = glm::dvec2{result.size()} / glm::dvec2{from};
    cairo_scale(context.get(), zoom.x, zoom.y);
    cairo_set_source_surface(context.get(), picture.get(), 0, 0);
    cairo_pattern_t* pattern = cairo_get_source(context.get());
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(pattern,
                             crisp && zoom.x >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(context.get());
    return result;
}

} // namespace riposte::render
