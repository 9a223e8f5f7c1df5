#include "sim/systems/movement.h"

#include "sim/paths.h"
#include "sim/systems/dashes.h"
#include "sim/systems/pushes.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

int pace_percent(const Context& c, const Fighter& fighter) {
    if (is_rooted(c.rules, fighter)) {
        return 0;
    }
    const int busy = fighter.player ? c.tuning.busy_speed_percent : 0;
    switch (fighter.doing.activity) {
    case Activity::idle:
        return fighter.states.has(State::fleeing) ? c.tuning.flee_speed_percent : 100;
    case Activity::windup: // the AI closes in until its aim locks
        return fighter.player || is_locked(c.tuning, fighter, c.now) ? busy : 100;
    case Activity::recovery:
    case Activity::flinch:
    case Activity::guard:
        return busy;
    default:
        return 0;
    }
}

// In a chokepoint, nobody crosses the line that a braced enemy holds.
[[gnu::noinline]] bool is_held_back(const Context& c, const Fighter& fighter, Vec2 to) {
    return std::ranges::any_of(c.scratch.blockers, [&](const Fighter* blocker) {
        if (!can_target(fighter, *blocker) || blocker->doing.activity != Activity::brace ||
            !within(to, blocker->position, c.tuning.chokepoint_block_range) ||
            !has_line_of_effect(c.rules, *blocker, fighter)) {
            return false;
        }
        const Length before = along(fighter.position - blocker->position, blocker->facing);
        const Length after = along(to - blocker->position, blocker->facing);
        return fighter.terrain.has(Terrain::chokepoint)
                   ? before.value > 0 && after < before && after < fighter.radius + blocker->radius
                   : false;
    });
}

Vec2 walk(Context& c, Fighter& fighter) {
    const Heading move = fighter.controls.move;
    const int pace = move ? pace_percent(c, fighter) : 0;
    fighter.traits.set(Trait::walking, pace > 0);
    if (pace == 0) {
        return {};
    }
    if (fighter.doing.activity == Activity::idle && is_played(fighter)) {
        fighter.facing = normalised(move);
    }
    return move * Length{percent_of(walking_stride(c.rules, fighter).value, pace)};
}

// The end of a leap's wind-up. It passes over everything, and comes down as the blow lands.
void fly_to_landing(Context& c, Fighter& fighter) {
    Doing& doing = fighter.doing;
    doing.airborne = true;
    fighter.traits.set(Trait::walking, false);
    fighter.position +=
        (doing.landing - fighter.position) / std::max(1, (doing.until - c.now).value + 1);
}

void move_one(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    if (doing.motion == Motion::leap && doing.until - c.now < leap_ticks(c.tuning)) {
        fly_to_landing(c, fighter);
        return;
    }
    Vec2 offset = walk(c, fighter) + fighter.jostle;
    if (is_travelling(fighter)) {
        const Ticks elapsed = c.now - doing.since;
        // Those begun after this tick's movement, as at the end of a tell, take their first step on
        // the next.
        const Ticks step =
            doing.activity == Activity::intercept || doing.blow ? elapsed : elapsed + Ticks{1};
        offset += travelled_to(doing, step) - travelled_to(doing, step - Ticks{1});
    }
    if (offset != Vec2{}) {
        displace(c, fighter, offset);
    }
    if (c.now < fighter.timers.shoved_until) {
        slide_on(c, fighter);
    }
}

} // namespace

Length walking_stride(const Rules& rules, const Fighter& fighter) {
    constexpr int fastest = 30'000;
    int a_second =
        percent_of(rules.tuning.walk_speed.value, entity_of(rules, fighter).speed_percent);
    if (fighter.measures.has(Measure::walk_speed)) {
        a_second = std::min(fastest, modified(rules, fighter, Measure::walk_speed, a_second));
    }
    return {(a_second + ticks_per_second / 2) / ticks_per_second};
}

void displace(Context& c, Fighter& fighter, Vec2 offset) {
    const Vec2 to = slide(room_of(c.rules, fighter), fighter.position, offset);
    if (c.scratch.blockers.empty() || !is_held_back(c, fighter, to)) {
        fighter.position = to;
    }
}

[[gnu::flatten]] void move_fighters(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (is_fighting(fighter)) {
            move_one(c, fighter);
        }
    }
}

} // namespace riposte::sim
