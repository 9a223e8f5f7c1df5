#include "render/badge.h"

#include "render/art/art.h"
#include "render/easing.h"
#include "render/palette.h"
#include "render/raster/textures.h"
#include "render/rows.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

Image emblem_picture(Canvas& canvas, const sim::StatusLook& look, float size) {
    const float scale = canvas.scale();
    const float radius = size / 2 - 0.5F;
    const Rgba colour = rgba_of(look.colour);
    Image image = image_around(box_around({0, 0}, Point{size * 0.75F}).scaled(scale));
    Painter paint{image, scale};
    if (look.harmful) {
        const Path point{
            {-radius * 0.5F, radius * 0.8F}, {radius * 0.5F, radius * 0.8F}, {0, radius * 1.36F}};
        paint.outline(point, 1.6F, palette::ink);
        paint.fill(point, usual_signals.foe);
    }
    paint.fill(ellipse_path({0, 0}, Point{radius + 0.8F}), palette::ink);
    paint.fill(ellipse_path({0, 0}, Point{radius - 1}),
               {mixed(colour, palette::panel, 0.5F), mixed(colour, palette::panel, 0.85F)});
    paint.outline(ellipse_path({0, 0}, Point{radius - 1}), std::max(1.0F, size / 22), colour);
    const int pixels = 2 * std::max(1, static_cast<int>(std::lround(size * scale * 0.41F)));
    const Image own = canvas.art().icon(look.icon, pixels);
    paint.stamp(own.empty() ? canvas.art().icon("status_generic", pixels) : own, {0, 0});
    return image;
}

} // namespace

void draw_emblem(Canvas& canvas, const sim::StatusLook& look, Point centre, float size) {
    Textures& textures = canvas.textures();
    const Key key = Key::of("emblem", look.icon, rgba_of(look.colour), look.harmful, size);
    textures.draw(textures.sprite(key, [&] { return emblem_picture(canvas, look, size); }), centre);
}

void draw_badge(Canvas& canvas, const sim::Stage& stage, const sim::Badge& badge, sim::Ticks now,
                Point centre, float size, float glow) {
    const sim::StatusLook& look = row_or_blank(stage.statuses, badge.status);
    centre = canvas.textures().snap(centre);
    if (glow > 0) {
        const float opacity = canvas.opacity();
        canvas.set_opacity(opacity * glow);
        canvas.glow(centre, Point{size * 1.1F}, mixed(rgba_of(look.colour), palette::white, 0.5F));
        canvas.set_opacity(opacity);
    }
    // Sizes and arcs come in a few steps, so that their pictures are found again.
    const float swollen = glow > 0.8F ? std::round(size * 1.25F) : size;
    draw_emblem(canvas, look, centre, swollen);
    if (is_timed(badge)) {
        const auto span = [&badge](sim::Ticks from) {
            return static_cast<float>(badge.until.value) - static_cast<float>(from.value);
        };
        const float left = std::clamp(span(now) / std::max(1.0F, span(badge.since)), 0.01F, 1.0F);
        const Point radii{swollen / 2 - 1.5F};
        const float width = std::max(1.8F, size / 13);
        canvas.outline(ellipse_path(centre, radii), width, faded(palette::ink, 0.75F));
        canvas.stroke(arc_path(centre, radii, -90, std::ceil(left * 24) * 15), width,
                      mixed(rgba_of(look.colour), palette::white, 0.45F));
    }
    if (badge.stacks > 1) {
        canvas.text(std::to_string(badge.stacks), centre + Point{0.56F, 0.32F} * size,
                    {.size = std::clamp(size * 0.44F, 11.0F, 16.0F),
                     .colour = palette::white,
                     .font = Font::bold,
                     .align = Align::right,
                     .outline = 1.8F});
    }
}

} // namespace riposte::render
