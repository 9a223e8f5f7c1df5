// Tells on the floor: faint fill, crisp edge, dark keyline, bright moving front.
#include "render/fight/frame.h"
#include "render/fight/wall_shadows.h"

namespace riposte::render {
namespace {

// With more threats than this in the room, plain attacks are drawn faint.
constexpr std::ptrdiff_t most_bold_threats = 12;

// A hazard's side is the one that it spares, or the enemies' if it spares nobody.
bool is_threat(const sim::Telegraph& tell) {
    return tell.side == sim::Side::enemies && tell.kind != sim::TellKind::support;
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

void paint_outflank(Painter& paint, const SceneState& scene, const sim::Telegraph& tell,
                    float share) {
    const Rgba colour = colour_of(scene.signals(), tell);
    const Point from = on_plane(tell.area.origin);
    const Point to = on_plane(tell.landing);
    Point bow = unit({from.y - to.y, to.x - from.x}) * Point{120, 96};
    // It passes in front of its target, where it can be seen, unless the target is clearly that
    // side.
    const Actor* target = scene.actor(tell.target);
    const Point aside = target != nullptr ? (from + to) / 2.0F - target->place : Point{0, 0};
    const Point away = length_of(aside) > 30 ? aside : Point{0, 1};
    bow *= bow.x * away.x + bow.y * away.y < 0 ? -1 : 1;
    Path spine = curve_path(from, (from + to) / 2.0F + bow, to);
    spine.resize(spine.size() - 2);
    const bool readable = calls_for_a_read(tell);
    keyed_shape(paint, curved_arrow(spine, 1), faded(colour, 0.25F),
                readable ? palette::white : colour, readable ? 2.8F : 1.8F);
    paint.fill(curved_arrow(spine, std::min(share, 0.99F)), faded(colour, 0.7F));
}

void paint_area(Painter& paint, const sim::Room& room, const sim::Telegraph& tell, float share,
                Rgba colour, bool faint) {
    const Path edge = outline_in(room, tell.area);
    const Path filled = outline_in(room, tell.area, share);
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
    paint.stroke(front_in(room, tell.area, share), 2.2F, mixed(colour, palette::white, 0.7F));
    if (tell.kind == sim::TellKind::shot && tell.area.shape == sim::Shape::line) {
        const Path end = front_of(tell.area, 1);
        const Point tip = (end.front() + end.back()) / 2.0F;
        const Point back = on_plane(tell.area.heading) * -16.0F;
        paint.stroke({end.front() + back, tip, end.back() + back}, 2, colour);
    }
}

} // namespace

Rgba colour_of(const Signals& signals, const sim::Telegraph& tell) {
    if (tell.kind == sim::TellKind::support) {
        return signals.party;
    }
    if (tell.side == sim::Side::party) {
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

void paint_tells(Painter& paint, const Frame& frame, const SceneState& scene) {
    const bool many = std::ranges::count_if(scene.now.telegraphs, [&](const sim::Telegraph& tell) {
                          return tell.room == scene.room && is_threat(tell);
                      }) > most_bold_threats;
    // Threats are painted last, so that nothing friendly covers one.
    for (const bool threats : {false, true}) {
        for (const sim::Telegraph& tell : scene.now.telegraphs) {
            const bool threat = is_threat(tell);
            if (tell.room != scene.room || threat != threats) {
                continue;
            }
            const float share = std::clamp((static_cast<float>(tell.elapsed.value) + frame.blend) /
                                               static_cast<float>(std::max(1, tell.length.value)),
                                           0.0F, 1.0F);
            if (tell.kind == sim::TellKind::outflank) {
                paint_outflank(paint, scene, tell, share);
            } else {
                const bool one_of_many = many && tell.kind == sim::TellKind::attack;
                paint_area(paint, row_or_blank(scene.stage.rooms, tell.room), tell, share,
                           colour_of(scene.signals(), tell), !threat || one_of_many);
            }
        }
    }
}

void paint_glints(Painter& paint, const Frame& frame, const SceneState& scene) {
    constexpr int most_glints = 6;
    int glints = 0;
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        const Actor* source = scene.actor(tell.source);
        const Actor* target = scene.actor(tell.target);
        // A ghost of its edge shows through the bodies of a melee.
        if (!scene.crowded && target != nullptr && scene.is_local(target->figure.player) &&
            tell.side == sim::Side::enemies && tell.kind != sim::TellKind::shot) {
            paint.outline(
                outline_in(row_or_blank(scene.stage.rooms, tell.room), tell.area), 1.4F,
                faded(tell.readable ? palette::white : colour_of(scene.signals(), tell), 0.4F));
        }
        if (source != nullptr && target != nullptr && calls_for_a_read(tell) &&
            glints < most_glints && scene.is_local(target->figure.player)) {
            const Point tip = frame.place_of(*source) + weapon_tip(*source, source->pose);
            ++glints;
            paint.glow(tip, {22, 22}, faded(colour_of(scene.signals(), tell), 0.7F));
            paint.fill(star_path(tip, 20, 3, 4, frame.seconds * 240), palette::white);
        }
    }
}

} // namespace riposte::render
