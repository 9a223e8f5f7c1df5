// Tells on the floor: faint fill, crisp edge, dark keyline, bright moving front.
#include "render/fight/frame.h"
#include "render/fight/wall_shadows.h"

namespace riposte::render {
namespace {

// With more threats than this in the room, only the plain attacks that land soonest have an edge.
constexpr std::size_t most_bold_threats = 6;
constexpr std::size_t bold_among_many = 2;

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
    const bool readable = calls_for_a_read(scene, tell);
    keyed_shape(paint, curved_arrow(spine, 1), faded(colour, 0.25F),
                readable ? palette::white : colour, readable ? 2.8F : 1.8F);
    paint.fill(curved_arrow(spine, std::min(share, 0.99F)), faded(colour, 0.7F));
}

// Chevrons that run the way a shove will throw, so that it is not told by its colour alone.
void paint_shove_marks(Painter& paint, const sim::Room& room, const sim::Area& area, float share,
                       Rgba colour) {
    const bool all_round = area.shape == sim::Shape::circle || area.shape == sim::Shape::ring;
    const sim::Length from = area.shape == sim::Shape::ring ? area.reach : sim::Length{};
    const sim::Length length = area.shape == sim::Shape::ring ? area.width : area.reach;
    for (int turn = 0; turn < (all_round ? 360 : 1); turn += 60) {
        const sim::Heading way = all_round ? sim::heading_at({turn}) : area.heading;
        const Point along = on_plane(way) * 11.0F;
        const Point side = on_plane(sim::quarter_turn(way)) * 13.0F;
        for (const int percent : {45, 65, 85}) {
            const sim::Vec2 tip = area.origin + way * (from + length / 100 * percent);
            if (sim::covers(room, area, tip)) {
                const Point at = on_plane(tip);
                keyed_stroke(
                    paint, {at - along + side, at, at - along - side}, 3,
                    mixed(colour, palette::white, share > from_percent(percent) ? 0.6F : 0));
            }
        }
    }
}

// A foe that stands in its own side's crimson has a crimson ring, since it will be hit too.
void paint_bystanders(Painter& paint, const Frame& frame, const SceneState& scene,
                      const sim::Telegraph& tell) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, tell.room);
    for (const auto& [number, actor] : scene.actors) {
        const sim::Figure& figure = actor.figure;
        if (actor.fighting() && figure.side == tell.side && figure.id != tell.source &&
            sim::covers(room, tell.area, figure.position)) {
            const Rgba colour = scene.signals().unguardable;
            keyed_shape(paint,
                        ellipse_path(frame.place_of(actor), Point{1, 0.45F} * (actor.girth() + 4)),
                        faded(colour, 0.55F), mixed(colour, palette::white, 0.6F), 2.4F);
        }
    }
}

void paint_area(Painter paint, const SceneState& scene, const sim::Telegraph& tell, float share,
                bool faint) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, tell.room);
    if (const std::optional<Rect> clip = clip_for(room, tell.area)) {
        paint = paint.clipped(*clip);
    }
    const Rgba colour = colour_of(scene.signals(), tell);
    const std::vector<Path> rims = edges_in(room, tell.area);
    const auto line = [&](float width, Rgba ink) {
        for (const Path& rim : rims) {
            paint.outline(rim, width, ink);
        }
    };
    const Path edge = rims.size() == 1 ? rims.front() : outline_in(room, tell.area);
    const Path filled = outline_in(room, tell.area, share);
    if (faint) {
        paint.fill(filled, faded(colour, 0.1F));
        if (is_threat(tell)) { // edges would knot, where fills run together
            paint.fill(edge, faded(colour, 0.1F));
        } else {
            line(1.2F, faded(colour, 0.42F));
        }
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
    const bool readable = calls_for_a_read(scene, tell);
    const float width = readable ? 3.2F : tell.locked || hatched ? 2.2F : 1.4F;
    if (tell.gathered) { // a double edge
        line(width + 9, faded(palette::ink, 0.7F));
        line(width + 7, colour);
    }
    line(width + 2.2F, faded(palette::ink, tell.gathered ? 1 : 0.7F));
    line(width, readable ? palette::white : colour);
    paint.stroke(front_in(room, tell.area, share), 2.2F, mixed(colour, palette::white, 0.7F));
    if (tell.kind == sim::TellKind::shove) {
        paint_shove_marks(paint, room, tell.area, share, colour);
    }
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
    case sim::TellKind::shove:
        return signals.reposition;
    default:
        return signals.attack;
    }
}

const sim::Telegraph* crimson_round(const SceneState& scene, const sim::Figure& foe) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, foe.room);
    const auto catches_a_player = [&](const sim::Telegraph& tell) {
        return std::ranges::any_of(scene.now.players, [&](const sim::PlayerPanel& panel) {
            const Actor* player =
                scene.is_local(panel.player) ? scene.actor(panel.fighter) : nullptr;
            return player != nullptr && sim::threatens(room, tell, player->figure);
        });
    };
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        if (is_threat(tell) &&
            (tell.kind == sim::TellKind::unguardable || tell.kind == sim::TellKind::hazard) &&
            (tell.source == foe.id ||
             (sim::covers(room, tell.area, foe.position) && catches_a_player(tell)))) {
            return &tell;
        }
    }
    return nullptr;
}

void paint_tells(Painter& paint, const Frame& frame, const SceneState& scene) {
    std::vector<const sim::Telegraph*> soonest;
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        if (is_threat(tell)) {
            soonest.push_back(&tell);
        }
    }
    const bool many = soonest.size() > most_bold_threats;
    std::ranges::stable_sort(soonest, {}, [](const sim::Telegraph* tell) {
        return tell->length.value - tell->elapsed.value;
    });
    soonest.resize(std::min(soonest.size(), bold_among_many));
    // Threats are painted last, so that nothing friendly covers one.
    for (const bool threats : {false, true}) {
        for (const sim::Telegraph& tell : scene.now.telegraphs) {
            const bool threat = is_threat(tell);
            if (threat != threats) {
                continue;
            }
            const float share = std::clamp((static_cast<float>(tell.elapsed.value) + frame.blend) /
                                               static_cast<float>(std::max(1, tell.length.value)),
                                           0.0F, 1.0F);
            if (tell.kind == sim::TellKind::outflank) {
                paint_outflank(paint, scene, tell, share);
            } else {
                const bool one_of_many = many && tell.kind == sim::TellKind::attack &&
                                         !tell.gathered &&
                                         std::ranges::find(soonest, &tell) == soonest.end();
                paint_area(paint, scene, tell, share, !threat || one_of_many);
            }
            if (tell.hits_own_side && !many) {
                paint_bystanders(paint, frame, scene, tell);
            }
        }
    }
}

void paint_glints(Painter& paint, const Frame& frame, const SceneState& scene) {
    constexpr int most_glints = 6;
    int glints = 0;
    const Actor* glinted = nullptr; // a spread has a tell for each shot
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        const Actor* source = scene.actor(tell.source);
        const Actor* target = scene.actor(tell.target);
        // A ghost of its edge shows through the bodies of a melee.
        if (!scene.crowded && target != nullptr && scene.is_local(target->figure.player) &&
            tell.side == sim::Side::enemies && tell.kind != sim::TellKind::shot &&
            tell.area.shape != sim::Shape::ring) {
            paint.outline(outline_in(row_or_blank(scene.stage.rooms, tell.room), tell.area), 1.4F,
                          faded(calls_for_a_read(scene, tell) ? palette::white
                                                              : colour_of(scene.signals(), tell),
                                0.4F));
        }
        if (source != nullptr && target != nullptr && calls_for_a_read(scene, tell) &&
            source != glinted && glints < most_glints && scene.is_local(target->figure.player)) {
            const Point tip = frame.feet_of(*source) + weapon_tip(*source, source->pose);
            glinted = source;
            ++glints;
            paint.glow(tip, {22, 22}, faded(colour_of(scene.signals(), tell), 0.7F));
            paint.fill(star_path(tip, 20, 3, 4, frame.seconds * 240), palette::white);
        }
    }
}

} // namespace riposte::render
