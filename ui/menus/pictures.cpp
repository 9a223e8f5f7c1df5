#include "ui/menus/pictures.h"

#include "render/art/art.h"
#include "render/outfit.h"
#include "sim/narration/glossary.h"
#include "ui/kit/phrases.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace riposte::ui {
namespace {

// The tallest figures are about this tall and wide at zoom 1.
constexpr Point figure_bounds{150, 150};

void draw_beats_arrow(const Pen& pen, Point from, Point to, Point middle, Rgba ink) {
    const Point outward = glm::normalize((from + to) / 2.F - middle);
    const Point way = glm::normalize(to - from);
    const Point start = from + way * 46.F + outward * 10.F;
    const Point end = to - way * 50.F + outward * 10.F;
    const Point bend = (start + end) / 2.F + outward * 22.F;
    const Point along = glm::normalize(end - bend);
    const Point side{-along.y, along.x};
    pen.canvas.stroke(render::curve_path(start, bend, end), 3.5F, ink);
    pen.canvas.fill(render::Path{end + along * 11.F, end - along * 4.F + side * 8.F,
                                 end - along * 4.F - side * 8.F},
                    ink);
    write(pen, {plain("beats", ink)}, bend + outward * (14 + 8 * pen.zoom),
          {13, 70, Align::centre});
}

void draw_gear_picture(const Pen& pen, const GearOption& option, Point centre) {
    if (option.look) {
        draw_medallion(pen, *option.look, centre, 22);
    } else if (option.kind == GearKind::maneuver) {
        draw_maneuver_icon(pen, option.icon, centre, 50);
    } else if (!pen.canvas.icon(option.icon, centre, 52)) {
        pen.canvas.icon(option.kind == GearKind::armor ? "action_guard" : "action_attack", centre,
                        48);
    }
}

void draw_light_pool(const Pen& pen, Point ground, float zoom) {
    pen.canvas.glow(ground - Point{0, 48 * zoom}, Point{58, 66} * zoom, faded(rgb(0xff9942), 0.2F));
    pen.canvas.glow(ground, Point{44, 13} * zoom, faded(colour::night, 0.9F));
}

} // namespace

void draw_gear(const Pen& pen, const GearOption& option, Rect box) {
    const float y = box.centre().y;
    draw_gear_picture(pen, option, {box.x + 26, y});
    const float width = box.width - 66;
    const float name_row = line_height(pen, 18);
    const Line detail{quiet(option.detail + (option.reach.empty() ? "" : ", " + option.reach))};
    const float words =
        std::min(box.height - name_row - 6, paragraph_height(pen, detail, {13, width}));
    const float top = y - (name_row + words) / 2;
    const float name =
        write(pen, {named(option.name)}, {box.x + 64, top + name_row / 2}, {21, width - 70});
    if (option.is_new) {
        write_caption(pen, "New", {box.x + 76 + name, top + name_row / 2}, {11, 58}, colour::gold);
    }
    write_paragraph(pen, detail, {box.x + 64, top + name_row, width, words}, {13});
}

Line counted_name(const CastMember& foe) {
    return {plain(foe.count > 1 ? fmt::format("{}× ", foe.count) : "", colour::gold),
            named(foe.look.name)};
}

float zoom_to_fit(const sim::ActorLook& actor, float zoom) {
    return zoom * 100 / real(std::max(100, actor.scale_percent));
}

float height_of(const Pen& pen, const sim::ActorLook& actor) {
    const auto model = pen.canvas.art().model(actor);
    return std::max(1.F, model->height * render::zoom_of(*model, actor));
}

float zoom_within(const Pen& pen, const sim::ActorLook& actor, float zoom, float tallest) {
    return std::min(zoom, tallest / height_of(pen, actor));
}

sim::ActorLook in_shade(sim::ActorLook look, bool shaded) {
    const auto dim = [shaded](std::uint8_t& level, int percent) {
        level = static_cast<std::uint8_t>(level * (shaded ? percent : 100) / 100);
    };
    dim(look.tint.red, 48);
    dim(look.tint.green, 48);
    dim(look.tint.blue, 62);
    return look;
}

void draw_dressed(const Pen& pen, const Dressed& figure, Point ground, float zoom,
                  std::string_view pose) {
    draw_light_pool(pen, ground, zoom);
    render::draw_figure(pen.canvas, figure.look, {.held = figure.held, .worn = figure.worn}, ground,
                        zoom, pose, Facing::right);
}

void draw_standing(const Pen& pen, const sim::ActorLook& actor, Point ground, float zoom,
                   std::string_view pose, Facing facing) {
    draw_light_pool(pen, ground, zoom);
    pen.canvas.figure(actor, ground, zoom, pose, facing);
}

void draw_cast(const Pen& pen, const std::vector<CastMember>& foes, Rect box) {
    const auto room = static_cast<std::size_t>(std::max(1.F, box.width / 105));
    const std::size_t shown = std::min(foes.size(), room);
    if (shown == 0) {
        return;
    }
    const float step = std::min(shown == 1 ? box.width : 270.F, box.width / real(shown));
    const float name_row = line_height(pen, 18);
    const float type_row = line_height(pen, 13);
    const float words = name_row + type_row + 12;
    const float zoom =
        std::min({2.2F, step * 1.15F / figure_bounds.x, (box.height - words) / figure_bounds.y});
    const float ground =
        box.bottom() - words - (box.height - words - zoom * figure_bounds.y) * 0.2F;
    float x = box.centre().x - step * real(shown - 1) / 2;
    for (std::size_t index = 0; index < shown; ++index, x += step) {
        const CastMember& foe = foes[index];
        const float tamed =
            zoom_within(pen, foe.look, zoom, zoom * figure_bounds.y * 0.82F); // room for a hat
        // A band of one kind has room to stand three abreast.
        for (int flank = 0; flank < std::min(foe.count - 1, 2) && shown == 1; ++flank) {
            draw_standing(pen, foe.look, {x + step * (flank == 0 ? 0.27F : -0.27F), ground - 22},
                          tamed * 0.85F, "idle", Facing::left);
        }
        draw_standing(pen, foe.look, {x, ground}, tamed, "idle", Facing::left);
        write(pen, counted_name(foe), {x, ground + 12 + name_row / 2},
              {19, step - 8, Align::centre});
        write(pen, {quiet(spaced(foe.damage_type))}, {x, ground + words - type_row / 2},
              {13, step - 8, Align::centre});
    }
    if (shown < foes.size()) {
        write(pen, {quiet(fmt::format("and {} more", foes.size() - shown))},
              {box.right(), box.y + type_row / 2}, {12, 200, Align::right});
    }
}

void draw_road_dot(const Pen& pen, Point at) {
    at = {std::round(at.x), std::round(at.y)};
    draw_disc(pen, at, 3.6F, colour::ink);
    draw_disc(pen, at, 2.2F, rgb(0xcfc8e6));
}

void draw_tick(const Pen& pen, Point centre, float radius) {
    draw_disc(pen, centre, radius + 2, colour::ink);
    draw_disc(pen, centre, radius, road_gold);
    pen.canvas.stroke({centre + Point{-0.5F, 0} * radius, centre + Point{-0.1F, 0.4F} * radius,
                       centre + Point{0.5F, -0.4F} * radius},
                      radius / 4, colour::ink);
}

void draw_counter_cycle(const Pen& pen, Rect box, const Prompts& prompts) {
    using sim::Action;
    // Clockwise from the top; each beats the next.
    constexpr std::array cycle{Action::guard, Action::attack, Action::brace, Action::reposition};
    const float label = line_height(pen, 16);
    const Point radii{std::min(box.width / 2 - 130 * pen.zoom, 170.F),
                      std::min(box.height / 2 - 44 - label, 150.F)};
    const auto place = [&](std::size_t index) {
        return box.centre() + render::direction_at(-90 + 90 * real(index)) * radii;
    };
    for (std::size_t index = 0; index < cycle.size(); ++index) {
        const Action action = cycle[index];
        const Point at = place(index);
        const Rgba ink = action_colour(pen, action);
        draw_beats_arrow(pen, at, place(index + 1), box.centre(), ink);
        pen.canvas.glow(at, {62, 62}, faded(ink, 0.3F));
        pen.canvas.icon(icon_of(action), at, 68);
        const Line name{strong(std::string(sim::label_of(action)), ink)};
        const Span key = key_span(prompts.of(control_of(action)));
        if (index % 2 == 0) {
            const float y = at.y + (index == 0 ? -1.F : 1.F) * (40 + label / 2);
            write(pen, {name[0], plain("  "), key}, {at.x, y}, {16, 260, Align::centre});
            continue;
        }
        const float side = index == 1 ? 1 : -1;
        const Type type{16, box.width / 2 - radii.x - 48, index == 1 ? Align::left : Align::right};
        write(pen, name, at + Point{side * 42, -label / 2}, type);
        write(pen, {key}, at + Point{side * 42, label / 2 + 2}, type);
    }
}

} // namespace riposte::ui
