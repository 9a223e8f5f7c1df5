#include "sim/systems/movement.h"

#include "sim/paths.h"
#include "sim/systems/dashes.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool is_travelling(const Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    return activity == Activity::dash || activity == Activity::retreat ||
           activity == Activity::intercept;
}

int pace_percent(const Context& c, const Fighter& fighter) {
    if (fighter.states.has(State::pinned)) {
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
bool is_held_back(const Context& c, const Fighter& fighter, Vec2 to) {
    return std::ranges::any_of(c.scratch.blockers, [&](const Fighter* blocker) {
        if (!can_target(fighter, *blocker) || blocker->doing.activity != Activity::brace ||
            !within(to, blocker->position, c.tuning.chokepoint_block_range)) {
            return false;
        }
        const Length before = along(fighter.position - blocker->position, blocker->facing);
        const Length after = along(to - blocker->position, blocker->facing);
        return fighter.terrain.has(Terrain::chokepoint)
                   ? before.value > 0 && after < before && after < fighter.radius + blocker->radius
                   : false;
    });
}

void displace(Context& c, Fighter& fighter, Vec2 offset) {
    const Vec2 to = slide(room_of(c.rules, fighter), fighter.position, offset);
    if (c.scratch.blockers.empty() || !is_held_back(c, fighter, to)) {
        fighter.position = to;
    }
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

void move_one(Context& c, Fighter& fighter) {
    Vec2 offset = walk(c, fighter);
    if (is_travelling(fighter)) {
        const Ticks elapsed = c.now - fighter.doing.since;
        const bool late = fighter.doing.activity == Activity::intercept ||
                          (!fighter.player && fighter.doing.circling);
        // Those begun after this tick's movement take their first step on the next.
        const Ticks step = late ? elapsed : elapsed + Ticks{1};
        offset += travelled_to(fighter.doing, step) - travelled_to(fighter.doing, step - Ticks{1});
    }
    if (c.now < fighter.timers.shoved_until) {
        offset += fighter.shove;
    }
    if (offset != Vec2{}) {
        displace(c, fighter, offset);
    }
}

// How hard a fighter is to jostle. A crowd must not carry a player off, nor slide a locked tell.
int footing(const Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    if (activity == Activity::brace || fighter.states.has(State::pinned) ||
        (!fighter.player && activity == Activity::windup)) {
        return 2;
    }
    return fighter.player && !fighter.traits.has(Trait::walking) ? 1 : 0;
}

// Comrades under the AI also keep elbow room, or their figures would hide one another.
Length least_gap(const Fighter& a, const Fighter& b) {
    const Length bodies = a.radius + b.radius;
    return a.side == b.side && !a.player && !b.player ? bodies * 4 / 3 : bodies;
}

// Above 0, `a` gives way; below 0, `b` does; at 0 they share it.
int who_gives_way(const Fighter& a, const Fighter& b) {
    const int lean = footing(b) - footing(a);
    const bool both_walk = a.traits.has(Trait::walking) && b.traits.has(Trait::walking);
    // Comrades who shared it would jam at a corner for ever, so initiative gives right of way.
    if (lean == 0 && both_walk && a.side == b.side && !a.player && !b.player) {
        return &a < &b ? -1 : 1;
    }
    return lean;
}

void part(Context& c, Fighter& a, Fighter& b) {
    const Length apart = distance(a.position, b.position);
    const Length overlap = std::min(least_gap(a, b) - apart, a.radius / 2);
    // Two on the very same spot part along a line that differs from pair to pair.
    const Heading away = apart.value == 0 ? heading_at({a.id.slot * 47 + b.id.slot * 101})
                                          : heading_to(b.position, a.position);
    const int lean = who_gives_way(a, b);
    const Length share = lean == 0 ? overlap / 2 : (lean > 0 ? overlap : Length{});
    if (share.value > 0) {
        displace(c, a, away * share);
    }
    if (share < overlap) {
        displace(c, b, -away * (overlap - share));
    }
}

void separate(Context& c, Fighter& fighter) {
    Fighter* fighters = c.world.fighters.data();
    for (const Crowd& crowd : c.scratch.crowds) {
        // The wider body of a pair deals with it, so nobody looks farther than its own width.
        crowd.for_candidates(fighter.position, least_gap(fighter, fighter), [&](std::size_t place) {
            Fighter& other = fighters[place];
            const bool leads = other.radius < fighter.radius ||
                               (other.radius == fighter.radius && &other > &fighter);
            if (leads &&
                distance_squared(fighter.position, other.position) <
                    squared(least_gap(fighter, other)) &&
                other.room == fighter.room && is_fighting(other) && !is_travelling(other)) {
                part(c, fighter, other);
            }
        });
    }
}

} // namespace

Length walking_stride(const Rules& rules, const Fighter& fighter) {
    const int a_second =
        percent_of(rules.tuning.walk_speed.value, entity_of(rules, fighter).speed_percent);
    return {(a_second + ticks_per_second / 2) / ticks_per_second};
}

void move_fighters(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (is_fighting(fighter)) {
            move_one(c, fighter);
        }
    }
    for (Fighter& fighter : c.world.fighters) {
        if (is_fighting(fighter) && !is_travelling(fighter)) {
            separate(c, fighter);
        }
    }
}

} // namespace riposte::sim
