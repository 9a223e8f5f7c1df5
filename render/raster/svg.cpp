#include "render/raster/svg.h"

#include "render/raster/owned.h"
#include "support/error.h"
#include "support/files.h"
#include "support/platform.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <fmt/core.h>
#include <librsvg/rsvg.h>

namespace riposte::render {
namespace {

constexpr Allowance svg_allowance{.processor_seconds = 3, .bytes = std::size_t{512} << 20U};

struct DrawnSvg {
    Image image;         // empty if there is a problem
    std::string problem; // a phrase to follow the file's name
};

DrawnSvg svg_refusal(GError* error) {
    std::string reason = error != nullptr ? g_strstrip(error->message) : "no reason is given";
    g_clear_error(&error);
    std::ranges::replace(reason, '\n', ' ');
    return {{}, "is not an SVG picture: " + reason};
}

DrawnSvg draw_with_librsvg(std::string_view bytes, Spot size) {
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
    return drawn ? DrawnSvg{std::move(image), {}} : svg_refusal(error);
}

// The image's size, its pixels and then the problem.
std::string packed(const DrawnSvg& drawn) {
    const Spot size = drawn.image.size();
    return std::string{reinterpret_cast<const char*>(&size), sizeof size}
        .append(reinterpret_cast<const char*>(drawn.image.pixels.data()), drawn.image.bytes())
        .append(drawn.problem);
}

DrawnSvg unpacked(std::string_view bytes) {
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

DrawnSvg draw_svg(std::string_view bytes, Spot size, Author author) {
    if (bytes.empty()) {
        return {{}, "is not an SVG picture: it is empty"};
    }
    size = {std::max(size.x, 1), std::max(size.y, 1)};
    if (author == Author::game) {
        return draw_with_librsvg(bytes, size);
    }
    const std::optional<std::string> result =
        run_confined(svg_allowance, [&] { return packed(draw_with_librsvg(bytes, size)); });
    return result
               ? unpacked(*result)
               : DrawnSvg{{},
                          fmt::format("cannot be drawn within {} seconds and {} MiB",
                                      svg_allowance.processor_seconds, svg_allowance.bytes >> 20U)};
}

} // namespace

Image load_svg(const std::string& path, Spot size, Author author) {
    std::error_code unreadable;
    DrawnSvg drawn = std::filesystem::is_regular_file(path, unreadable) // a pipe might never end
                         ? draw_svg(read_file(path, most_svg_bytes), size, author)
                         : DrawnSvg{{}, "is missing, or is not a plain file"};
    if (!drawn.problem.empty()) {
        throw BadInput(path + ": " + drawn.problem);
    }
    return std::move(drawn.image);
}

std::string svg_problem(std::string_view bytes, Point size,
                        const std::map<std::string, Rect>& parts) {
    const auto [image, problem] = draw_svg(bytes, nearest(size), Author::stranger);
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
