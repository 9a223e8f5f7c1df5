// What a fighter's stance, states and target look like on the floor round it.
#include "render/dice.h"
#include "render/fight/frame.h"

namespace riposte::render {
namespace {

void guard_arc(Painter& paint, Point feet, float radius, float toward, Rgba colour, bool readable,
               float plates_a_side) {
    for (const float plate : steps(-plates_a_side, plates_a_side + 1, 1)) {
        const float from = toward + plate * 44 - 19;
        const Path edge = chained({arc_path(feet, round_on_floor(radius + 13), from, 38),
                                   arc_path(feet, round_on_floor(radius), from + 38, -38)});
        keyed_shape(paint, edge, faded(colour, 0.85F),
                    readable ? palette::white : mixed(colour, palette::white, 0.45F),
                    readable ? 2.4F : 1.2F);
    }
}

void brace_ring(Painter& paint, Point feet, float radius, Rgba colour, bool readable) {
    Path spikes;
    for (const float degrees : steps(0, 360, 30)) {
        spikes.insert(spikes.end(), {feet + direction_at(degrees - 7) * round_on_floor(radius),
                                     feet + direction_at(degrees) * round_on_floor(radius + 14),
                                     feet + direction_at(degrees + 7) * round_on_floor(radius)});
    }
    const Rgba bright = mixed(colour, rgb(0xffe0b0), 0.45F);
    keyed_shape(paint, spikes, faded(colour, 0.42F), readable ? palette::white : bright,
                readable ? 2.4F : 1.5F);
    paint.outline(ellipse_path(feet, round_on_floor(radius - 4)), 3.4F, bright);
}

// The brace's ring fills as it gathers.
void gathering_arc(Painter& paint, Point feet, float radius, float share, Rgba colour) {
    keyed_stroke(paint, arc_path(feet, round_on_floor(radius + 20), 90 - 180 * share, 360 * share),
                 4, colour);
}

// Its nerve lies round it in pieces.
void broken_ring(Painter& paint, Point feet, float radius) {
    Dice dice{7};
    for (const float degrees : steps(0, 360, 36)) {
        const float out = radius + dice.between(0, 9);
        const auto at = [&](float turn, float reach) {
            return feet + direction_at(degrees + turn) * round_on_floor(out + reach);
        };
        const Path shard{at(0, 2), at(9, 9), at(dice.between(18, 27), 5), at(15, -3)};
        paint.outline(shard, 2.2F, palette::ink);
        paint.fill(shard, palette::morale);
    }
}

// In a crowd, marks on everybody would hide them all.
bool stands_out(const SceneState& scene, const Actor& actor) {
    return !scene.crowded || actor.figure.player || scene.targeter_of(actor);
}

bool keeps_its_guard(const SceneState& scene, const Actor& actor) {
    return std::ranges::any_of(actor.badges, [&scene](const sim::Badge& badge) {
        return row_or_blank(scene.stage.statuses, badge.status)
            .flags.has(sim::Capability::keeps_guard);
    });
}

void chevrons(Painter& paint, Point feet, float radius, Point way, const Frame& frame,
              Rgba colour) {
    const Point along = way * round_on_floor(1);
    const Point side = Point{-way.y, way.x} * round_on_floor(14);
    for (const float step : {0.0F, 1.0F, 2.0F}) {
        const Point tip = feet + along * (radius + 18 + step * 17);
        keyed_stroke(paint, {tip - along * 13.0F + side, tip, tip - along * 13.0F - side}, 4,
                     faded(colour, 0.65F + 0.35F * frame.pulse(2, -step / 4)));
    }
}

void stakes(Painter& paint, Point feet, float radius) {
    const Rgba iron = rgb(0xc0b0f0);
    for (const float degrees : {35.0F, 145.0F, 215.0F, 325.0F}) {
        const Point stake = feet + direction_at(degrees) * round_on_floor(radius);
        keyed_stroke(paint, {feet, stake}, 1.6F, iron);
        keyed_shape(paint, {stake, stake + Point{-4, -13}, stake + Point{4, -13}}, iron, iron,
                    0.6F);
    }
}

void paint_stance(Painter& paint, const Frame& frame, const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    const Point feet = frame.place_of(actor);
    const float radius = actor.girth() + 6;
    if (figure.player) {
        const Path ring = ellipse_path(feet, Point{1, 0.45F} * radius);
        keyed_shape(paint, ring, faded(scene.player_colour(figure.player), 0.08F),
                    figure.invulnerable ? scene.signals().reposition
                                        : scene.player_colour(figure.player),
                    2);
    }
    // A brace asks for a blow, and crimson for a dash: only the one that cannot wait is shown.
    if ((figure.braced || figure.activity == sim::Activity::brace) &&
        (figure.side == sim::Side::party || crimson_round(scene, figure) == nullptr)) {
        brace_ring(paint, feet, radius, scene.signals().brace,
                   figure.activity == sim::Activity::brace &&
                       calls_for_a_read(scene, figure, sim::Action::attack));
    }
    if (figure.activity == sim::Activity::brace && figure.gathered_percent > 0) {
        gathering_arc(paint, feet, radius, from_percent(figure.gathered_percent),
                      scene.signals().attack);
    }
    if (figure.broken && stands_out(scene, actor)) {
        broken_ring(paint, feet, radius + 6);
    }
    if (figure.states.has(sim::State::guarded)) {
        guard_arc(paint, feet, radius + 4, degrees_of({figure.facing.x, figure.facing.y}),
                  scene.signals().guard, calls_for_a_read(scene, figure, sim::Action::reposition),
                  keeps_its_guard(scene, actor) ? 2 : 1);
    }
    if (figure.states.has(sim::State::pinned)) {
        stakes(paint, feet, radius);
    }
    if (figure.activity == sim::Activity::retreat ||
        (figure.states.has(sim::State::fleeing) && figure.moving && !scene.crowded)) {
        const sim::Heading way = figure.moving ? figure.moving : -figure.facing;
        chevrons(paint, feet, radius, unit({way.x, way.y}), frame, scene.signals().disengage);
    }
}

} // namespace

void paint_stances(Painter& paint, const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (actor.fighting() && frame.sees(actor.place, 120)) {
            paint_stance(paint, frame, scene, actor);
        }
    }
    for (const auto& [number, actor] : scene.actors) {
        const Actor* target = scene.is_local(actor.figure.player) && actor.fighting()
                                  ? scene.actor(actor.figure.target)
                                  : nullptr;
        if (target == nullptr || !target->fighting()) {
            continue;
        }
        const auto seat = static_cast<float>(actor.figure.player.index() % sim::max_players);
        for (const float degrees : steps(0, 360, 90)) {
            keyed_stroke(paint,
                         arc_path(frame.place_of(*target),
                                  Point{1, 0.45F} * (target->girth() + 8 + seat * 4),
                                  degrees + frame.seconds * 40 + seat * 22, 52),
                         2.2F, scene.player_colour(actor.figure.player));
        }
    }
}

void paint_dizziness(Painter& paint, const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (!actor.fighting() || !actor.figure.states.has(sim::State::staggered) ||
            !stands_out(scene, actor)) {
            continue;
        }
        for (const float degrees : {0.0F, 120.0F, 240.0F}) {
            const Point orbit = direction_at(degrees + frame.seconds * 300) * Point{20, 6};
            paint.fill(star_path(frame.place_of(actor) - Point{0, actor.height() * 0.86F} + orbit,
                                 6, 2.6F, 5, -90),
                       rgb(0xffe070));
        }
    }
}

} // namespace riposte::render
