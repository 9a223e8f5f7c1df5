// Decides what each actor holds and wears, which move it makes, whom it faces and where it gives
// room.
#include "render/art/art.h"
#include "render/art/sprite_sheet.h"
#include "render/fight/scene_state.h"
#include "support/qualified.h"

#include <cmath>
#include <utility>

namespace riposte::render {
namespace {

using sim::TellKind;

constexpr float notice_reach = 330; // a foe this near is faced, though it is not the target
constexpr float clinch_depth = 76;  // bodies nearer than this up the screen overlap
constexpr float most_aside = 28;    // for one of the usual girth

bool knows_move(const Model& model, std::string_view move) {
    return model.moves.contains(move) || (model.sprites && model.sprites->clip(move) != nullptr);
}

// The one that the pack names, if the figure can make it.
std::string named_move(const SceneState& scene, const Actor& actor, sim::ManeuverId maneuver) {
    const std::string_view name = local_part(row_or_blank(scene.stage.maneuvers, maneuver).pose);
    return std::string{knows_move(*actor.model, name) ? name : ""};
}

std::string in_turn(const std::vector<std::string>& moves, int step) {
    return moves.empty() ? "strike" : moves[static_cast<std::size_t>(step) % moves.size()];
}

std::string move_over(const sim::Area& area, const Actor& actor) {
    if (area.shape == sim::Shape::line) {
        return "lunge";
    }
    const bool round = area.shape == sim::Shape::circle || area.shape == sim::Shape::ring;
    if (round && !sim::within(area.origin, actor.figure.position, actor.figure.radius)) {
        return "slam";
    }
    return round ? "spin" : "sweep";
}

// Each kind of tell has moves of its own, and each step of a string takes the next of them.
std::string usual_move(const SceneState& scene, const Actor& actor, const sim::Telegraph& tell) {
    const sim::ManeuverLook& look = row_or_blank(scene.stage.maneuvers, tell.maneuver);
    const int step =
        std::max(0, look.string.empty() && actor.figure.player ? actor.swings : look.step);
    switch (tell.kind) {
    case TellKind::support:
        return "cast";
    case TellKind::outflank:
        return in_turn({"slip", "spring"}, step);
    case TellKind::shove:
        return in_turn({"barge", "kick", "push"}, step);
    case TellKind::shot:
        return in_turn({"shoot", "snap_shot", "kneeling_shot"}, step);
    case TellKind::unguardable:
        return actor.ranged ? "kneeling_shot" : move_over(tell.area, actor);
    default:
        return actor.ranged ? "shoot" : in_turn(actor.model->swings, step);
    }
}

std::string move_for(const SceneState& scene, const Actor& actor, const sim::Telegraph& tell) {
    const std::string named = named_move(scene, actor, tell.maneuver);
    const Actor* target = scene.actor(tell.target);
    if (actor.figure.player && actor.figure.action == sim::Action::attack && target != nullptr) {
        if (target->figure.finishable && named.empty()) {
            return actor.ranged ? "parting_shot" : "finisher";
        }
        if (target->figure.braced && target->figure.readable) {
            return actor.ranged ? "kneeling_shot" : "cleave";
        }
    }
    return named.empty() ? usual_move(scene, actor, tell) : named;
}

// The read or the finisher that the cue's source has brought off, or null.
const char* flourish_for(const sim::Cue& cue, bool ranged) {
    const auto* read = cue.if_is<sim::cue::Read>();
    const sim::Flags<sim::Mark> marks = marks_of(cue);
    if (read != nullptr && read->feat == sim::Feat::stand_firm) {
        return "stand_firm";
    }
    if ((read != nullptr && read->feat == sim::Feat::riposte) ||
        (marks.has(sim::Mark::reply) && !ranged)) {
        return ranged ? "kneeling_shot" : "riposte";
    }
    if (marks.has(sim::Mark::ranged) || marks.has(sim::Mark::riposte)) {
        return nullptr;
    }
    if (marks.has(sim::Mark::finisher)) {
        return ranged ? "parting_shot" : "finisher";
    }
    if (marks.has(sim::Mark::backstab)) {
        return ranged ? "snap_shot" : "backstab";
    }
    return marks.has(sim::Mark::strike_brace) && !ranged ? "cleave" : nullptr;
}

// Whoever is about to hit a player who is waiting for it; else its target; else the nearest foe.
const Actor* foe_of(const SceneState& scene, const Actor& actor) {
    const sim::Figure& figure = actor.figure;
    const auto is_foe = [&](const Actor* other) {
        return other != nullptr && other->fighting() && other->figure.side != figure.side;
    };
    const Actor* foe = scene.actor(figure.target);
    const bool waits = figure.activity == sim::Activity::guard || figure.braced;
    int soonest = long_past;
    for (std::size_t next = 0; figure.player && waits && next < scene.now.telegraphs.size();
         ++next) {
        const sim::Telegraph& tell = scene.now.telegraphs[next];
        const int left = (tell.length - tell.elapsed).value;
        if (tell.target == figure.id && is_foe(scene.actor(tell.source)) && left < soonest) {
            foe = scene.actor(tell.source);
            soonest = left;
        }
    }
    if (is_foe(foe) || (scene.crowded && !figure.player)) {
        return is_foe(foe) ? foe : nullptr;
    }
    foe = nullptr;
    float nearest = notice_reach;
    for (const auto& [number, other] : scene.actors) {
        const float distance = length_of((other.place - actor.place) / round_on_floor(1));
        if (is_foe(&other) && distance < nearest) {
            foe = &other;
            nearest = distance;
        }
    }
    return foe;
}

// Figures are wider than the bodies that the rules keep apart, so one that no player controls
// leans out of a clinch. A player is always drawn on the true spot.
float room_to_give(const SceneState& scene, const Actor& actor) {
    float aside = 0;
    for (const auto& [number, other] : scene.actors) {
        if (&other == &actor || !other.fighting() ||
            (!other.figure.player && other.figure.side == actor.figure.side)) {
            continue;
        }
        const Point gap = on_plane(actor.figure.position) - on_plane(other.figure.position);
        const float overlap =
            (actor.towers_over(other) ? 1.15F : 0.9F) * (actor.girth() + other.girth()) -
            std::abs(gap.x);
        const float share = std::clamp(2 - 2 * std::abs(gap.y) / clinch_depth, 0.0F, 1.0F);
        if (overlap <= 0 || share == 0) {
            continue;
        }
        if (other.figure.activity == sim::Activity::dash) {
            return actor.aside;
        }
        const float side = std::abs(gap.x) < 10 && actor.aside != 0 ? actor.aside : gap.x;
        aside += std::copysign(overlap * share * (other.figure.player ? 1 : 0.5F), side);
    }
    const float most = std::max(most_aside, 0.7F * actor.girth());
    return std::clamp(aside, -most, most);
}

} // namespace

void dress(Actor& actor, const sim::Stage& stage, const sim::Figure& figure, Art& art) {
    const sim::Figure before = std::exchange(actor.figure, figure);
    const bool recast = !actor.model || before.entity != figure.entity;
    if (!recast && before.weapon == figure.weapon && before.armor == figure.armor &&
        before.phase == figure.phase && before.disarmed == figure.disarmed) {
        return;
    }
    const sim::ActorLook& look = row_or_blank(stage.actors, figure.entity);
    const sim::WeaponLook& weapon = row_or_blank(stage.weapons, figure.weapon);
    const Outfit outfit{weapon.held, row_or_blank(stage.armor, figure.armor).worn, figure.phase,
                        figure.disarmed};
    actor.ranged = weapon.ranged;
    actor.model = art.model(look, outfit);
    actor.zoom = zoom_of(*actor.model, look);
    actor.tint = tint_of(look);
    actor.death =
        actor.model->death.value_or(is_boss(stage, figure) ? Death::grand : Death::topple);
    if (figure.side == sim::Side::party && actor.death >= Death::shatter) {
        actor.death = Death::crumple; // a friend may be raised again, so the body stays
    }
    if (recast) {
        cut_to(actor);
    }
}

void act_out(SceneState& scene, const sim::Cue& cue) {
    Actor* actor = scene.actor(cue.source);
    if (actor == nullptr) {
        return;
    }
    const auto* swing = cue.if_is<sim::cue::Swing>();
    if (const char* flourish = flourish_for(cue, actor->ranged)) {
        // A weapon's own riposte or finisher may name another.
        const sim::ManeuverLook& look = row_or_blank(scene.stage.maneuvers, cue.maneuver);
        const std::string named = named_move(scene, *actor, cue.maneuver);
        actor->move = look.of_weapon && look.string.empty() && !named.empty() ? named : flourish;
        actor->flourishes = true;
        actor->struck_ago = 0;
        actor->flourished_at = cue.direction;
        actor->flourished_ago = 0;
    } else if (swing != nullptr && swing->kind != TellKind::hazard) {
        if (actor->flourished_ago > 0) {
            const std::string named = named_move(scene, *actor, cue.maneuver);
            actor->move = actor->motion == Motion::windup ? actor->coming_move
                          : !named.empty()                ? named
                                           : usual_move(scene, *actor, {.kind = swing->kind});
            actor->flourishes = false;
        }
        actor->swings = (actor->swings + 1) % long_past;
    }
}

void direct_actors(SceneState& scene) {
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        Actor* actor = tell.kind == TellKind::hazard ? nullptr : scene.actor(tell.source);
        if (actor == nullptr) {
            continue;
        }
        if (std::string move = move_for(scene, *actor, tell); move != actor->coming_move) {
            actor->coming_move = std::move(move);
            if (actor->motion == Motion::windup) { // a feint has turned
                actor->faded_from = actor->pose;
                actor->motion_ticks = 0;
            }
        }
    }
    constexpr float shuffle = 2; // a tick
    for (auto& [number, actor] : scene.actors) {
        if (!actor.fighting()) {
            continue;
        }
        const Actor* foe = foe_of(scene, actor);
        actor.to_foe = foe == nullptr
                           ? std::nullopt
                           : std::optional{on_plane(foe->figure.position).x + foe->aside -
                                           on_plane(actor.figure.position).x - actor.aside};
        const float wanted = actor.figure.player || scene.crowded ? 0 : room_to_give(scene, actor);
        actor.aside += std::clamp(wanted - actor.aside, -shuffle, shuffle);
    }
}

} // namespace riposte::render
