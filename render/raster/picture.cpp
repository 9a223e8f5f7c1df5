#include "render/raster/picture.h"

#include "render/raster/owned.h"
#include "render/raster/png.h"
#include "support/error.h"
#include "support/files.h"
#include "support/platform.h"
#include "support/spelling.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <fmt/format.h>
#include <librsvg/rsvg.h>

namespace riposte::render {
namespace {

constexpr Allowance picture_allowance{.processor_seconds = 3, .bytes = std::size_t{512} << 20U};

struct DrawnPicture {
    Image image;         // empty if there is a problem
    std::string problem; // a phrase to follow the file's name
};

DrawnPicture svg_refusal(GError* error) {
    std::string reason = error != nullptr ? g_strstrip(error->message) : "no reason is given";
    g_clear_error(&error);
    std::ranges::replace(reason, '\n', ' ');
    return {{}, "is not an SVG picture: " + reason};
}

DrawnPicture draw_svg(std::string_view bytes, Spot size) {
    if (bytes.empty()) {
        return {{}, "is not an SVG picture: it is empty"};
    }
    size = {std::max(size.x, 1), std::max(size.y, 1)};
    GError* error = nullptr;
    // With no base address, librsvg follows no reference but a `data:` one.
    const Owned<RsvgHandle, g_object_unref> svg{rsvg_handle_new_from_data(
        reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error)};
    if (!svg) {
        return svg_refusal(error);
    }
    rsvg_handle_set_dpi(svg.get(), 96); // as in CSS
    glm::dvec2 fitted{size};
    glm::dvec2 own{0, 0};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &own.x, &own.y) != 0 &&
        std::isnormal(own.x) && std::isnormal(own.y)) {
        fitted = own * std::min(fitted.x / own.x, fitted.y / own.y);
    }
    Image image{Spot{fitted + 0.999}, {0, 0}};
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(image.pixels.data()), CAIRO_FORMAT_ARGB32, image.width,
        image.height, image.width * pixel_bytes);
    cairo_t* context = cairo_create(surface);
    const RsvgRectangle viewport{0, 0, fitted.x, fitted.y};
    const bool drawn = rsvg_handle_render_document(svg.get(), context, &viewport, &error) != 0;
    cairo_destroy(context);
    cairo_surface_destroy(surface);
    return drawn ? DrawnPicture{std::move(image), {}} : svg_refusal(error);
}

DrawnPicture draw_png(std::string_view bytes, Spot size) try {
    Image image = decode_png(bytes);
    if (size == own_size) {
        return {std::move(image), {}};
    }
    const Point own{image.size()};
    const Point share = Point{size} / own;
    const Spot fitted = nearest(own * std::min(share.x, share.y));
    return {resized(image, {0, 0, own.x, own.y}, {std::max(fitted.x, 1), std::max(fitted.y, 1)},
                    is_pixel_art(image)),
            {}};
} catch (const BadInput& failure) {
    return {{}, failure.what()};
}

// The image's size, its pixels and then the problem.
std::string packed(const DrawnPicture& drawn) {
    const Spot size = drawn.image.size();
    return std::string{reinterpret_cast<const char*>(&size), sizeof size}
        .append(reinterpret_cast<const char*>(drawn.image.pixels.data()), drawn.image.bytes())
        .append(drawn.problem);
}

DrawnPicture unpacked(std::string_view bytes) {
    std::array<int, 2> size{};
    std::memcpy(size.data(), bytes.data(), sizeof size);
    Image image{{size[0], size[1]}, {0, 0}};
    bytes.remove_prefix(sizeof size);
    std::copy_n(bytes.data(), image.bytes(), reinterpret_cast<char*>(image.pixels.data()));
    bytes.remove_prefix(image.bytes());
    return {std::move(image), std::string{bytes}};
}

bool is_blank(const Image& image, Rect box) {
    const Point size{image.size()};
    box = intersection(box, {0, 0, size.x, size.y});
    const Spot least = nearest(box.corner());
    const Spot most = nearest(box.far_corner());
    for (int y = least.y; y < most.y && least.x < most.x; ++y) {
        if (*std::max_element(image.row(y) + least.x, image.row(y) + most.x) != 0) {
            return false;
        }
    }
    return true;
}

DrawnPicture draw_picture(std::string_view bytes, PictureFormat format, Spot size, Author author) {
    const auto draw = format == PictureFormat::png ? draw_png : draw_svg;
    if (author == Author::game) {
        return draw(bytes, size);
    }
    const std::optional<std::string> result =
        run_confined(picture_allowance, [&] { return packed(draw(bytes, size)); });
    return result ? unpacked(*result)
                  : DrawnPicture{{},
                                 fmt::format("cannot be drawn within {} seconds and {} MiB",
                                             picture_allowance.processor_seconds,
                                             picture_allowance.bytes >> 20U)};
}

} // namespace

PictureFormat format_of(const std::string& path) {
    return canonical_id(std::filesystem::path(path).extension().string()) == ".png"
               ? PictureFormat::png
               : PictureFormat::svg;
}

Image load_picture(const std::string& path, Spot size, Author author) {
    std::error_code unreadable;
    DrawnPicture drawn =
        std::filesystem::is_regular_file(path, unreadable) // a pipe might never end
            ? draw_picture(read_file(path, most_picture_bytes), format_of(path), size, author)
            : DrawnPicture{{}, "is missing, or is not a plain file"};
    if (!drawn.problem.empty()) {
        throw BadInput(path + ": " + drawn.problem);
    }
    return std::move(drawn.image);
}

std::string picture_problem(std::string_view bytes, Point size,
                            const std::map<std::string, Rect>& parts, PictureFormat format) {
    const auto [image, problem] = draw_picture(bytes, format, nearest(size), Author::stranger);
    if (!problem.empty()) {
        return problem;
    }
    if (is_blank(image, {0, 0, size.x, size.y})) {
        return "draws nothing";
    }
    for (const auto& [name, box] : parts) {
        if (is_blank(image, box)) {
            return fmt::format("draws nothing in the rect of part '{}'", name);
        }
    }
    return {};
}

} // namespace riposte::render
