// Signals on the floor: faint fill, crisp edge, dark keyline, bright moving front.
#include "render/dice.h"
#include "render/fight/show.h"

namespace riposte::render {
namespace {

void keyed_stroke(Painter& paint, const Path& line, float width, Rgba colour) {
    paint.stroke(line, width + 2.2F, faded(palette::ink, static_cast<float>(colour.alpha) / 330));
    paint.stroke(line, width, colour);
}

void keyed_shape(Painter& paint, const Path& edge, Rgba fill, Rgba rim, float width) {
    paint.fill(edge, fill);
    paint.outline(edge, width + 2.2F, faded(palette::ink, 0.75F));
    paint.outline(edge, width, rim);
}

// It tapers from nothing to an arrowhead, bowing round whoever stands between its ends.
Path curved_arrow(const Path& spine, float share) {
    const auto last = std::max<std::size_t>(
        2, static_cast<std::size_t>(static_cast<float>(spine.size() - 1) * share));
    Path left;
    Path right;
    for (std::size_t index = 0; index < last; ++index) {
        const Point along = unit(spine[index + 1] - spine[index]);
        const Point side = Point{-along.y, along.x} *
                           (1 + 6 * static_cast<float>(index) / static_cast<float>(spine.size()));
        left.push_back(spine[index] + side);
        right.push_back(spine[index] - side);
    }
    if (share >= 1) {
        const Point neck = spine[last - 1];
        const Point along = unit(spine[last] - neck);
        const Point side = Point{-along.y, along.x} * 15.0F;
        left.insert(left.end(), {neck + side, neck + along * 22.0F, neck - side});
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return left;
}

void paint_outflank(Painter& paint, const Show& show, const sim::Telegraph& tell, float share) {
    const Rgba colour = colour_of(show.signals(), tell);
    const Point from = on_plane(tell.area.origin);
    const Point to = on_plane(tell.landing);
    Point bow = unit({from.y - to.y, to.x - from.x}) * Point{120, 96};
    // It passes in front of its target, where it can be seen, unless the target is clearly that
    // side.
    const Actor* target = show.actor(tell.target);
    const Point aside = target != nullptr ? (from + to) / 2.0F - target->place : Point{0, 0};
    const Point away = length_of(aside) > 30 ? aside : Point{0, 1};
    bow *= bow.x * away.x + bow.y * away.y < 0 ? -1 : 1;
    Path spine = curve_path(from, (from + to) / 2.0F + bow, to);
    spine.resize(spine.size() - 2);
    keyed_shape(paint, curved_arrow(spine, 1), faded(colour, 0.25F),
                tell.readable ? palette::white : colour, tell.readable ? 2.8F : 1.8F);
    paint.fill(curved_arrow(spine, std::min(share, 0.99F)), faded(colour, 0.7F));
}

void paint_area(Painter& paint, const sim::Telegraph& tell, float share, Rgba colour, bool faint) {
    const Path edge = outline_of(tell.area);
    const Path filled = outline_of(tell.area, share);
    if (faint) {
        paint.fill(filled, faded(colour, 0.1F));
        paint.outline(edge, 1.2F, faded(colour, tell.side == sim::Side::enemies ? 0.8F : 0.42F));
        return;
    }
    const bool hatched =
        tell.kind == sim::TellKind::unguardable || tell.kind == sim::TellKind::hazard;
    paint.fill(edge,
               faded(hatched ? mixed(colour, palette::ink, 0.5F) : colour, hatched ? 0.4F : 0.13F));
    if (hatched) {
        paint.hatch(edge, 15, faded(colour, 0.24F));
        paint.hatch(filled, 15, faded(colour, 0.72F));
    } else {
        paint.fill(filled, faded(colour, tell.readable ? 0.42F : 0.27F));
    }
    // The edge turns white and thick for as long as an answer would be a read.
    const bool readable = tell.readable && !hatched;
    const float width = readable ? 3.2F : tell.locked || hatched ? 2.2F : 1.4F;
    paint.outline(edge, width + 2.2F, faded(palette::ink, 0.7F));
    paint.outline(edge, width, readable ? palette::white : colour);
    paint.stroke(front_of(tell.area, share), 2.2F, mixed(colour, palette::white, 0.7F));
    if (tell.kind == sim::TellKind::shot && tell.area.shape == sim::Shape::line) {
        const Path end = front_of(tell.area, 1);
        const Point tip = (end.front() + end.back()) / 2.0F;
        const Point back = on_plane(tell.area.heading) * -16.0F;
        paint.stroke({end.front() + back, tip, end.back() + back}, 2, colour);
    }
}

void guard_arc(Painter& paint, Point feet, float radius, float toward, Rgba colour, bool readable) {
    for (const float plate : {-1.0F, 0.0F, 1.0F}) {
        const float from = toward + plate * 44 - 19;
        Path edge = arc_path(feet, round_on_floor(radius + 13), from, 38);
        const Path inner = arc_path(feet, round_on_floor(radius), from + 38, -38);
        edge.insert(edge.end(), inner.begin(), inner.end());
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

void paint_stance(Painter& paint, const Frame& frame, const Show& show, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    const Point feet = frame.place_of(actor);
    const float radius = actor.girth() + 6;
    if (figure.player) {
        const Path ring = ellipse_path(feet, Point{1, 0.45F} * radius);
        keyed_shape(paint, ring, faded(player_colour(figure.player), 0.08F),
                    figure.invulnerable ? show.signals().reposition : player_colour(figure.player),
                    2);
    }
    if (figure.braced || figure.activity == sim::Activity::brace) {
        brace_ring(paint, feet, radius, show.signals().brace, figure.readable && !figure.player);
    }
    if (figure.states.has(sim::State::guarded)) {
        guard_arc(paint, feet, radius + 4, degrees_of({figure.facing.x, figure.facing.y}),
                  show.signals().guard, figure.readable && !figure.player);
    }
    if (figure.states.has(sim::State::pinned)) {
        stakes(paint, feet, radius);
    }
    if (figure.activity == sim::Activity::retreat ||
        (figure.states.has(sim::State::fleeing) && figure.moving && !show.crowded)) {
        const sim::Heading way = figure.moving ? figure.moving : -figure.facing;
        chevrons(paint, feet, radius, unit({way.x, way.y}), frame, show.signals().disengage);
    }
}

} // namespace

Rgba colour_of(const Signals& signals, const sim::Telegraph& tell) {
    if (tell.kind == sim::TellKind::support) {
        return signals.party;
    }
    if (tell.side == sim::Side::party && tell.source) {
        return palette::ivory;
    }
    switch (tell.kind) {
    case sim::TellKind::unguardable:
    case sim::TellKind::hazard:
        return signals.unguardable;
    case sim::TellKind::outflank:
        return signals.reposition;
    default:
        return signals.attack;
    }
}

void paint_stances(Painter& paint, const Frame& frame, const Show& show) {
    for (const auto& [number, actor] : show.actors) {
        if (actor.fighting() && frame.sees(actor.place, 120)) {
            paint_stance(paint, frame, show, actor);
        }
    }
    for (const auto& [number, actor] : show.actors) {
        const Actor* target = show.is_local(actor.figure.player) && actor.fighting()
                                  ? show.actor(actor.figure.target)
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
                         2.2F, player_colour(actor.figure.player));
        }
    }
}

void paint_tells(Painter& paint, const Frame& frame, const Show& show) {
    // Threats are painted last, so that nothing friendly covers one.
    for (const bool threats : {false, true}) {
        for (const sim::Telegraph& tell : show.now.telegraphs) {
            const bool threat = (tell.side == sim::Side::enemies || !tell.source) &&
                                tell.kind != sim::TellKind::support;
            if (tell.room != show.room || threat != threats) {
                continue;
            }
            const float share = std::clamp((static_cast<float>(tell.elapsed.value) + frame.blend) /
                                               static_cast<float>(std::max(1, tell.length.value)),
                                           0.0F, 1.0F);
            if (tell.kind == sim::TellKind::outflank) {
                paint_outflank(paint, show, tell, share);
            } else {
                const bool one_of_many =
                    show.now.telegraphs.size() > 12 && tell.kind == sim::TellKind::attack;
                paint_area(paint, tell, share, colour_of(show.signals(), tell),
                           !threat || one_of_many);
            }
        }
    }
}

void paint_glints(Painter& paint, const Frame& frame, const Show& show) {
    constexpr int most_glints = 6;
    int glints = 0;
    for (const sim::Telegraph& tell : show.now.telegraphs) {
        const Actor* source = show.actor(tell.source);
        const Actor* target = show.actor(tell.target);
        // A ghost of its edge shows through the bodies of a melee.
        if (!show.crowded && target != nullptr && show.is_local(target->figure.player) &&
            tell.side == sim::Side::enemies && tell.kind != sim::TellKind::shot) {
            paint.outline(
                outline_of(tell.area), 1.4F,
                faded(tell.readable ? palette::white : colour_of(show.signals(), tell), 0.4F));
        }
        if (source != nullptr && target != nullptr && tell.readable && glints < most_glints &&
            show.is_local(target->figure.player) && tell.kind != sim::TellKind::unguardable &&
            tell.side == sim::Side::enemies) {
            const Point tip = frame.place_of(*source) + weapon_tip(*source, source->pose);
            ++glints;
            paint.glow(tip, {22, 22}, faded(colour_of(show.signals(), tell), 0.7F));
            paint.fill(star_path(tip, 20, 3, 4, frame.seconds * 240), palette::white);
        }
    }
    for (const auto& [number, actor] : show.actors) {
        if (!actor.fighting() || !actor.figure.states.has(sim::State::staggered)) {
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
