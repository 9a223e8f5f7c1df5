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

constexpr int flinch_ticks = 13;
constexpr int sidestep_ticks = 14;
constexpr int rest_ticks = 4;        // between holds: the time it takes to catch up
constexpr float running_step = 2.7F; // a tick; anything slower is a walk
constexpr float steepest_aim = 52;   // degrees
constexpr float fastest_step = 22;   // a longer one is a shove or a correction, and is slid over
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
    // A stance that was up before the read does not hide it, and neither does the end of its dash.
    const bool shows_off = actor.flourishes && actor.struck_ago < strike_ticks &&
                           deliberate != Motion::windup &&
                           figure.activity_elapsed.value + 1 >= actor.struck_ago + actor.hold.spent;
    const int follows_through = actor.flourishes && !actor.walks() ? flourish_ticks : strike_ticks;
    const std::array<std::pair<bool, Motion>, 15> by_precedence{{
        {figure.presence == sim::Presence::down, Motion::fall},
        {figure.presence == sim::Presence::yielded, Motion::yield},
        {shows_off && actor.struck_ago <= actor.hurt_ago, Motion::strike},
        {deliberate != Motion::idle, deliberate},
        {figure.broken, Motion::reel},
        {actor.blocked_ago < flinch_ticks &&
             actor.blocked_ago < std::min(actor.hurt_ago, actor.struck_ago),
         Motion::guard},
        {actor.struck_ago < follows_through && actor.struck_ago <= actor.hurt_ago, Motion::strike},
        {actor.hurt_ago < flinch_ticks || figure.activity == Activity::flinch, Motion::flinch},
        {actor.dodged_ago < sidestep_ticks, Motion::sidestep},
        {figure.states.has(State::staggered), Motion::staggered},
        {figure.states.has(State::off_balance), Motion::off_balance},
        {figure.states.has(State::pinned), Motion::pinned},
        {figure.states.has(State::fleeing), Motion::flee},
        {actor.walks() && actor.runs && figure.moving, Motion::run},
        {mood.won && figure.side == sim::Side::party && !actor.walks(), Motion::cheer},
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
    case Motion::reel:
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

sim::Heading heading_of(const Actor& actor) {
    return actor.motion == Motion::strike && actor.flourishes ? actor.flourished_at
                                                              : actor.figure.facing;
}

// How far across the screen it should look, where 1 is straight along it.
float way_to_look(const Actor& actor) {
    const float facing = static_cast<float>(heading_of(actor).x) / sim::Heading::unit;
    const float at_foe = actor.to_foe ? *actor.to_foe / 80 : facing;
    const float going = unit(actor.step).x;
    switch (actor.motion) {
    case Motion::run:
    case Motion::flee:
        return actor.walks() && std::abs(going) > 0.3F ? going : at_foe;
    case Motion::dash:
    case Motion::windup:
    case Motion::strike:
        return std::abs(facing) > 0.3F ? facing : at_foe;
    case Motion::guard:
        return actor.blocked_ago < flinch_ticks ? -actor.knocked.x : at_foe;
    case Motion::flinch:
    case Motion::off_balance:
    case Motion::staggered:
    case Motion::reel:
    case Motion::fall:
        return actor.ticks_seen == 0 ? facing : 0; // whoever has been got round stays turned away
    default:
        return at_foe;
    }
}

void turn(Actor& actor) {
    // It turns once for a blow, and follows that through.
    if (actor.motion == Motion::strike && actor.struck_ago > 0 && actor.ticks_seen > 0) {
        return;
    }
    if (const float way = way_to_look(actor); std::abs(way) > 0.13F) {
        actor.faces_left = way < 0;
    }
    // In a few steps, so that its pictures are reused.
    const float down = static_cast<float>(heading_of(actor).y) / sim::Heading::unit;
    actor.aim = steepest_aim * std::round(3 * down * std::abs(down)) / 3;
}

void note_step(Actor& actor) {
    constexpr float least_step = 0.35F;
    const Point ground = on_plane(actor.figure.position) + Point{actor.aside, 0};
    const Point step = (ground - actor.ground) / round_on_floor(1);
    const float length = length_of(step);
    actor.ground = ground;
    actor.stepped_ago = std::min(actor.stepped_ago + 1, long_past);
    if (length > least_step && length < fastest_step) {
        actor.step = step;
        actor.stepped_ago = 0;
        actor.runs = length > (actor.runs ? 0.85F : 1) * running_step;
    }
}

// The legs go by the ground that the figure is seen to cover, and backward when it backs away.
void move_legs(Actor& actor) {
    const Point step = (actor.place - actor.place_before) / round_on_floor(1);
    const bool backs = std::abs(unit(step).x) > 0.3F && (step.x < 0) != actor.faces_left;
    const float cycle = cycle_length(*actor.model, actor.runs ? running_gait : walking_gait);
    actor.stride =
        fraction(actor.stride + (backs ? -1.0F : 1.0F) * length_of(step) / (cycle * actor.zoom));
    actor.walked = std::fmod(actor.walked + length_of(step), 1e5F);
}

void follow(Actor& actor, bool held) {
    const Point truth = actor.ground;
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
    move_legs(actor);
    const bool first_motion = actor.motion_ticks >= actor.ticks_seen;
    const bool frozen = actor.hold.spent == 1 && motion != Motion::windup; // so it cannot fade
    const float fade = first_motion || frozen || (mood.crowded && !actor.figure.player)
                           ? 1
                           : progress_of(actor.motion_ticks + 1, fade_ticks(motion));
    const Pose wanted = wanted_pose(actor, mood);
    actor.pose = fade < 1 && !actor.model->sprites
                     ? blended(actor.faded_from, wanted, eased_out(fade))
                     : wanted;
    actor.pose = with_feet_planted(actor, actor.pose, mood);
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
    actor.place = actor.place_before = actor.ground = on_plane(figure.position);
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
    note_step(actor);
    const Motion motion = motion_of(actor, mood);
    const bool held = spend_hold(actor, motion);
    follow(actor, held && motion != Motion::dash && motion != Motion::retreat);
    fly(actor);
    count(actor.flashed_ago);
    count(actor.feinted_ago);
    count(actor.flourished_ago);
    if (actor.plunged_ago) {
        count(*actor.plunged_ago);
    }
    actor.speech.ticks_left = std::max(0, actor.speech.ticks_left - 1);
    count(actor.dashed_ago);
    actor.dashed_ago = motion == Motion::dash && !actor.figure.airborne ? 0 : actor.dashed_ago;
    // The first tick of a hold strikes the pose that the rest keep.
    if (!held || actor.hold.spent == 1 || (actor.flourishes && actor.struck_ago == 0) ||
        motion == Motion::windup) {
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

Path swing_path(const Actor& actor) {
    const Move move = actor.model->move(actor.move);
    Path path;
    for (const float share : steps(0, 1.15F, 0.1F)) {
        const Pose pose = blended(move.windup, move.release, share);
        path.push_back(weapon_tip(actor, aimed(*actor.model, pose, actor.aim)));
    }
    return path;
}

} // namespace riposte::render
