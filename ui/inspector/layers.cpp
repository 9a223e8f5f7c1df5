// What the inspector draws over the scene.
#include "render/raster/textures.h"
#include "sim/paths.h"
#include "sim/state/world.h"
#include "sim/systems/reactions.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr std::size_t crowd = 24; // above this many, only the selected fighter is annotated

struct Label {
    render::Rect box; // in pixels
    std::string words;
    ImU32 colour = tint::text;
};

struct Overlay {
    Context& context;
    const render::Scene& scene;
    const render::Canvas& canvas;
    render::Painter paint; // far cheaper for long lines than ImGui's triangles are without a GPU
    std::vector<Label> labels; // drawn last, over all the lines

    // The scene's logical units in one of the panels'.
    [[nodiscard]] float unit() const { return context.pen.scale() / canvas.scale(); }
    void line(const render::Path& points, ImU32 colour, float width) {
        paint.stroke(points, width * unit(), rgba_of(colour));
    }
    void outline(const sim::Area& area, ImU32 colour) {
        paint.outline(scene.to_screen(area), unit(), rgba_of(colour));
    }
    void ring(sim::Vec2 centre, sim::Length radius, ImU32 colour) {
        outline(
            {.origin = centre, .heading = sim::east, .reach = radius, .shape = sim::Shape::circle},
            colour);
    }
    void arrow(sim::Vec2 from, sim::Vec2 to, ImU32 colour, float width);
    void label(render::Point place, std::string_view words, ImU32 colour);
};

void Overlay::arrow(sim::Vec2 from, sim::Vec2 to, ImU32 colour, float width) {
    const render::Point tail = scene.to_screen(from);
    const render::Point tip = scene.to_screen(to);
    if (render::length_of(tail - tip) < 2 * unit()) {
        return;
    }
    const render::Point back = render::unit(tail - tip) * 8.0F * unit();
    line({tail, tip}, colour, width);
    line({tip + render::rotated(back, 25), tip, tip + render::rotated(back, -25)}, colour, width);
}

void Overlay::label(render::Point place, std::string_view words, ImU32 colour) {
    const render::Point middle = canvas.to_pixel(place);
    const float scale = context.pen.scale();
    const float width = (context.pen.measure(words, Face::small) + 6) * scale;
    render::Rect box{middle.x - width / 2, middle.y - 6 * scale, width, 12 * scale};
    const auto is_taken = [&] {
        return std::any_of(labels.begin(), labels.end(),
                           [&](const Label& other) { return other.box.overlaps(box); });
    };
    for (int tries = 0; tries < 2 && is_taken(); ++tries) {
        box.y += 13 * scale;
    }
    if (is_taken()) {
        return; // in a scrum, the fighters matter more than one more label
    }
    labels.push_back({box, std::string(words), colour});
}

void draw_zones(Overlay& overlay) {
    const Context& context = overlay.context;
    const sim::RoomId room = overlay.scene.room();
    for (const sim::Obstacle& obstacle : context.stage.rooms[room.index()].obstacles) {
        overlay.outline(sim::rectangle_area(obstacle.box), tint::quiet);
    }
    for (const sim::Zone& zone : zones_in(context, room)) {
        overlay.outline(zone.area, tint::violet);
        const render::Point middle = render::bounds_of(overlay.scene.to_screen(zone.area)).centre();
        overlay.label(middle, words_of(zone.tags), tint::violet);
    }
}

void draw_bands(Overlay& overlay, const sim::Figure& figure, const sim::Tuning& tuning) {
    for (const auto& [name, range] :
         {std::pair{"engaged", tuning.engaged_range}, std::pair{"near", tuning.near_range}}) {
        overlay.ring(figure.position, range, tint::blue);
        overlay.label(overlay.scene.to_screen(figure.position + sim::Vec2{{}, range}),
                      fmt::format("{} {} m", name, metres_text(range)), tint::blue);
    }
}

void draw_hit_areas(Overlay& overlay) {
    const Context& context = overlay.context;
    for (const sim::Telegraph& tell : context.now.telegraphs) {
        if (tell.room != overlay.scene.room() || tell.area.shape == sim::Shape::none) {
            continue;
        }
        overlay.outline(tell.area, tint::pink);
        if (tell.source == context.picks.fighter || tell.target == context.picks.fighter ||
            tell.kind == sim::TellKind::unguardable) {
            const render::Rect bounds = render::bounds_of(overlay.scene.to_screen(tell.area));
            overlay.label({bounds.centre().x, bounds.bottom()},
                          fmt::format("{} in {}t",
                                      tell.maneuver ? maneuver_name(context, tell.maneuver)
                                                    : words_of(tell.kind),
                                      (tell.length - tell.elapsed).value),
                          tint::pink);
        }
    }
    for (const sim::Missile& missile : context.now.missiles) {
        if (missile.room == overlay.scene.room()) {
            overlay.outline({missile.position, missile.heading, missile.range_left, missile.width,
                             sim::Shape::line},
                            tint::pink);
        }
    }
}

void draw_path(Overlay& overlay, const sim::Fighter& fighter) {
    const Context& context = overlay.context;
    const sim::Fighter* const goal =
        fighter_of(context, sim::is_played(fighter) ? fighter.target : fighter.mind.focus);
    if (goal == nullptr || goal->room != fighter.room) {
        return;
    }
    sim::Vec2 from = fighter.position;
    for (std::size_t leg = 0; leg < sim::max_obstacles && from != goal->position; ++leg) {
        const std::optional<sim::Vec2> next =
            sim::next_waypoint(*context.view.rules, fighter.room, from, goal->position);
        if (!next || *next == from) {
            break;
        }
        overlay.arrow(from, *next, tint::teal, 1);
        from = *next;
    }
}

// The label stands nearer the first fighter, so that two who face each other do not share a spot.
void draw_link(Overlay& overlay, sim::Vec2 from, sim::Vec2 to, std::string_view words,
               ImU32 colour) {
    overlay.arrow(from, to, colour, 1.5F);
    overlay.label(overlay.scene.to_screen(from + (to - from) / 3), words, colour);
}

void draw_grudges(Overlay& overlay, const sim::Fighter& fighter) {
    for (const sim::Grudge& grudge : fighter.mind.grudges) {
        const sim::Fighter* const foe = fighter_of(overlay.context, grudge.against);
        if (foe != nullptr && foe->room == fighter.room && grudge.threat > 0) {
            draw_link(overlay, fighter.position, foe->position,
                      fmt::format("threat {}", grudge.threat), tint::bad);
        }
    }
}

// Those who could step in front of this fighter on the next tick.
void draw_cover(Overlay& overlay, const sim::Fighter& fighter) {
    const Context& context = overlay.context;
    const sim::Length range = context.view.rules->tuning.intercept_range;
    if (fighter.id == context.picks.fighter) {
        overlay.ring(fighter.position, range, tint::good);
    }
    for (const sim::Fighter& ally : context.view.world->fighters) {
        const int chance = sim::step_in_chance(*context.view.rules, ally, fighter,
                                               context.now.tick + sim::Ticks{1});
        if (chance > 0) {
            draw_link(overlay, ally.position, fighter.position, fmt::format("covers {}%", chance),
                      tint::good);
        }
    }
}

void draw_brackets(Overlay& overlay, render::Rect body) {
    const float arm = 7 * overlay.unit();
    for (const auto& [x, inward_x] : {std::pair{body.x - 6, arm}, {body.right() + 6, -arm}}) {
        for (const auto& [y, inward_y] : {std::pair{body.y - 4, arm}, {body.bottom() + 8, -arm}}) {
            overlay.line({{x + inward_x, y}, {x, y}, {x, y + inward_y}}, tint::gold, 1.5F);
        }
    }
}

void draw_name_tag(Overlay& overlay, const sim::Figure& figure) {
    const Context& context = overlay.context;
    const sim::Flags<Layer> layers = context.picks.layers;
    const bool selected = figure.id == context.picks.fighter;
    std::string words = fmt::format("#{}", figure.id.number());
    if (layers.has(Layer::bodies)) {
        overlay.ring(figure.position, figure.radius, tint::good);
    }
    if ((selected || layers.has(Layer::intents)) && !figure.player) {
        words += " " + words_of(figure.intent);
        if (const Choice* const choice = selected ? choice_on_show(context) : nullptr) {
            words += fmt::format(" {}", choice->options[sim::index_of(choice->chosen)].score);
        }
    }
    if (layers.has(Layer::bodies) || layers.has(Layer::intents)) {
        overlay.label(overlay.scene.to_screen(figure.position + sim::Vec2{{}, figure.radius}) +
                          render::Point{0, 9 * overlay.unit()},
                      words, selected ? tint::gold : tint::good);
    }
}

void draw_links(Overlay& overlay, const sim::Figure& figure) {
    const Context& context = overlay.context;
    const sim::Flags<Layer> layers = context.picks.layers;
    const sim::Fighter* const fighter = fighter_of(context, figure.id);
    if (fighter == nullptr) {
        return;
    }
    if (layers.has(Layer::bands) && figure.id == context.picks.fighter) {
        draw_bands(overlay, figure, context.view.rules->tuning);
    }
    if (layers.has(Layer::paths)) {
        draw_path(overlay, *fighter);
    }
    if (layers.has(Layer::threat) && !sim::is_played(*fighter)) {
        draw_grudges(overlay, *fighter);
    }
    if (layers.has(Layer::interception)) {
        draw_cover(overlay, *fighter);
    }
}

// The selected fighter comes first, so that its labels are never the ones left out.
std::vector<const sim::Figure*> annotated_in(const Context& context, sim::RoomId room) {
    auto standing = rows_where(context.now.figures, [room](const sim::Figure& figure) {
        return figure.room == room && figure.presence == sim::Presence::fighting;
    });
    const auto others =
        std::stable_partition(standing.begin(), standing.end(), [&](const sim::Figure* figure) {
            return figure->id == context.picks.fighter;
        });
    if (standing.size() > crowd) {
        standing.erase(others, standing.end());
    }
    return standing;
}

} // namespace

void draw_layers(Context& context, const render::Scene& scene, render::Canvas& canvas) {
    if (context.view.under_menu || scene.room().index() >= context.stage.rooms.size()) {
        return;
    }
    Overlay overlay{context, scene, canvas, canvas.textures().layer({0, 0})};
    for (const sim::Figure* const figure : annotated_in(context, scene.room())) {
        draw_name_tag(overlay, *figure);
        draw_links(overlay, *figure);
    }
    if (context.picks.layers.has(Layer::zones)) {
        draw_zones(overlay);
    }
    if (context.picks.layers.has(Layer::hit_areas)) {
        draw_hit_areas(overlay);
    }
    if (const std::optional<render::Rect> body = scene.body_of(context.picks.fighter)) {
        draw_brackets(overlay, *body);
    }
    canvas.textures().show_layer();
    for (const Label& label : overlay.labels) {
        const Row plate = context.pen.row_at(label.box);
        plate.fill(with_alpha(tint::ink, 220));
        plate.centred(label.words, {label.colour, Face::small});
    }
}

} // namespace riposte::ui::inspector
