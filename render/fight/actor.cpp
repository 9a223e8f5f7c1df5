#include "render/fight/actor.h"

#include "render/plane.h"
#include "render/rows.h"
#include "sim/stage.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

using sim::Activity;
using sim::State;

constexpr int strike_ticks = 15;
constexpr int flinch_ticks = 13;
constexpr int sidestep_ticks = 14;
constexpr int rest_ticks = 4;      // between holds: the time it takes to catch up
constexpr float usual_step = 3.8F; // a tick, at which the run cycle plays at its own speed
constexpr float fastest_step = 22; // a longer one is a shove or a correction, and is slid over
constexpr float farthest_lag = 260;

// Idle for an activity that is not the fighter's own choice.
Motion deliberate_motion(const sim::Figure& figure) {
    using enum Motion;
    constexpr sim::EnumTable<Activity, Motion> motions{idle,  windup, idle,    idle, guard,
                                                       brace, dash,   retreat, dash};
    return row_or_first(motions, figure.activity);
}

Motion motion_of(const Actor& actor, const Mood& mood) {
    const sim::Figure& figure = actor.figure;
    const Motion deliberate = deliberate_motion(figure);
    const std::array<std::pair<bool, Motion>, 13> by_precedence{{
        {figure.presence == sim::Presence::down, Motion::fall},
        {figure.presence == sim::Presence::yielded, Motion::yield},
        {deliberate != Motion::idle, deliberate},
        {actor.blocked_ago < flinch_ticks &&
             actor.blocked_ago < std::min(actor.hurt_ago, actor.struck_ago),
         Motion::guard},
        {actor.struck_ago < strike_ticks && actor.struck_ago <= actor.hurt_ago, Motion::strike},
        {actor.hurt_ago < flinch_ticks || figure.activity == Activity::flinch, Motion::flinch},
        {actor.dodged_ago < sidestep_ticks, Motion::sidestep},
        {figure.states.has(State::staggered) || figure.broken, Motion::staggered},
        {figure.states.has(State::off_balance), Motion::off_balance},
        {figure.states.has(State::pinned), Motion::pinned},
        {mood.won && figure.side == sim::Side::party, Motion::cheer},
        {figure.states.has(State::fleeing), Motion::flee},
        {static_cast<bool>(figure.moving), Motion::run},
    }};
    for (const auto& [applies, motion] : by_precedence) {
        if (applies) {
            return motion;
        }
    }
    return Motion::idle;
}

// Impacts and answers snap; everything else settles.
int fade_ticks(Motion motion) {
    switch (motion) {
    case Motion::strike:
    case Motion::flinch:
    case Motion::fall:
        return 1;
    case Motion::guard:
    case Motion::brace:
    case Motion::dash:
    case Motion::sidestep:
        return 3;
    case Motion::windup:
    case Motion::run:
        return 5;
    default:
        return 9;
    }
}

void turn(Actor& actor) {
    const sim::Figure& figure = actor.figure;
    const bool travels =
        actor.motion == Motion::run || actor.motion == Motion::flee || actor.motion == Motion::dash;
    const bool blocks = actor.motion == Motion::guard && actor.blocked_ago < flinch_ticks;
    const int toward = blocks ? static_cast<int>(actor.knocked.x * -sim::Heading::unit)
                       : travels && std::abs(figure.moving.x) > 300 ? figure.moving.x
                                                                    : figure.facing.x;
    if (std::abs(toward) > 130 && (actor.motion != Motion::fall || actor.ticks_seen == 0)) {
        actor.faces_left = toward < 0;
    }
}

void follow(Actor& actor, bool held) {
    const Point truth = on_plane(actor.figure.position);
    if (held) {
        actor.lag = actor.place - truth;
    } else if (length_of(truth + actor.lag - actor.place) > fastest_step) {
        actor.lag = (actor.place - truth) * 0.55F;
    } else {
        actor.lag *= length_of(actor.lag) < 0.5F ? 0 : 0.5F;
    }
    actor.place_before = actor.place;
    if (length_of(actor.lag) > farthest_lag) {
        actor.lag = {0, 0};
        actor.place_before = truth;
    }
    actor.place = truth + actor.lag;
    std::shift_right(actor.footsteps.begin(), actor.footsteps.end(), 1);
    actor.footsteps.front() = actor.place;
}

// A leap lands as its activity ends, and a longer one goes higher.
void fly(Actor& actor) {
    const sim::Figure& figure = actor.figure;
    actor.air_ticks = figure.airborne ? std::min(actor.air_ticks + 1, long_past) : 0;
    const int length = actor.air_ticks + std::clamp(figure.activity_length.value, 0, long_past) -
                       std::clamp(figure.activity_elapsed.value, 0, long_past);
    const float share = progress_of(actor.air_ticks, length);
    actor.lift = 4 * share * (1 - share) * static_cast<float>(std::clamp(5 * length, 60, 120));
}

void count(int& ago) {
    ago = std::min(ago + 1, long_past);
}

// Whether a hit-stop holds it on this tick. One never hides a new action or a new tell.
bool spend_hold(Actor& actor, Motion motion) {
    Hold& state = actor.hold;
    const bool interrupted = state.spent > 0 && motion != actor.motion &&
                             deliberate_motion(actor.figure) != Motion::idle;
    if (state.length > 0 && (state.left() == 0 || interrupted)) {
        state = {.rest = rest_ticks};
    }
    state.rest = std::max(0, state.rest - 1);
    const bool held = state.left() > 0;
    state.spent += held ? 1 : 0;
    return held;
}

void advance_pose(Actor& actor, Motion motion, const Mood& mood) {
    if (motion != actor.motion) {
        actor.motion = motion;
        actor.motion_ticks = 0;
        actor.faded_from = actor.pose;
    }
    turn(actor);
    const Point step = (actor.place - actor.place_before) / round_on_floor(1);
    const float pace = std::clamp(length_of(step) / usual_step, 0.55F, 1.3F);
    actor.stride = std::fmod(actor.stride + pace, float{run_cycle_ticks});
    const bool first_motion = actor.motion_ticks >= actor.ticks_seen;
    const float fade = first_motion || (mood.crowded && !actor.figure.player)
                           ? 1
                           : progress_of(actor.motion_ticks + 1, fade_ticks(motion));
    const Pose wanted = wanted_pose(actor, mood);
    actor.pose = fade < 1 ? blended(actor.faded_from, wanted, eased_out(fade)) : wanted;
    ++actor.motion_ticks;
    count(actor.struck_ago);
    count(actor.hurt_ago);
    count(actor.blocked_ago);
    count(actor.dodged_ago);
}

void drain_health(Actor& actor) {
    constexpr int ticks_kept = 24;
    constexpr float ticks_to_empty = 50;
    const float drain = actor.flashed_ago < ticks_kept
                            ? 0
                            : static_cast<float>(actor.figure.max_hp) / ticks_to_empty;
    actor.draining_hp = std::max(static_cast<float>(actor.figure.hp), actor.draining_hp - drain);
}

} // namespace

void cut_to(Actor& actor) {
    const sim::Figure& figure = actor.figure;
    actor.place = actor.place_before = on_plane(figure.position);
    actor.footsteps.fill(actor.place);
    actor.draining_hp = static_cast<float>(figure.hp);
    const int elapsed = std::clamp(figure.activity_elapsed.value, 0, long_past);
    if (figure.activity == Activity::recovery) {
        actor.struck_ago = elapsed;
    }
    actor.motion = motion_of(actor, {});
    actor.motion_ticks = elapsed;
    actor.pose = actor.faded_from = wanted_pose(actor, {});
    turn(actor);
}

void hold(Actor& actor, int ticks) {
    Hold& state = actor.hold;
    if (ticks > 0 && state.rest == 0) {
        state.length = std::max(state.length, std::min(ticks, sim::max_hit_stop.value));
    }
}

void animate(Actor& actor, const Mood& mood) {
    const Motion motion = motion_of(actor, mood);
    const bool held = spend_hold(actor, motion);
    follow(actor, held && motion != Motion::dash && motion != Motion::retreat);
    fly(actor);
    count(actor.flashed_ago);
    count(actor.feinted_ago);
    if (actor.plunged_ago) {
        count(*actor.plunged_ago);
    }
    actor.speech.ticks_left = std::max(0, actor.speech.ticks_left - 1);
    count(actor.dashed_ago);
    actor.dashed_ago = motion == Motion::dash && !actor.figure.airborne ? 0 : actor.dashed_ago;
    // The first tick of a hold strikes the pose that the rest keep.
    if (!held || actor.hold.spent == 1 || motion == Motion::windup) {
        advance_pose(actor, motion, mood);
    }
    drain_health(actor);
    count(actor.ticks_seen);
}

Point weapon_tip(const Actor& actor, const Pose& pose) {
    const Model& model = *actor.model;
    const auto& tip = (actor.ranged || !model.blade) && model.muzzle ? model.muzzle : model.blade;
    const Point offset = tip ? point_of(joints_of(model, pose), *tip)
                             : Point{model.shadow * 0.9F, -model.height * 0.45F};
    return offset * Point{actor.faces_left ? -1 : 1, 1} * actor.zoom;
}

} // namespace riposte::render
