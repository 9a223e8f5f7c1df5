#include "sim/ai/steering.h"

#include "sim/ai/stations.h"
#include "sim/paths.h"
#include "sim/systems/actions.h"
#include "sim/systems/aiming.h"
#include "sim/systems/doors.h"
#include "sim/systems/movement.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool is_time_to_steer(const Context& c, const Fighter& fighter) {
    return c.now >= fighter.mind.steer_at;
}

// Eased off for the last step, so that it ends on the spot.
Heading stick_toward(Vec2 from, Vec2 to, Length stride) {
    if (!within(from, to, stride)) {
        return heading_to(from, to);
    }
    // Rounded outward, since a step is rounded inward and would stop a millimetre short.
    const auto push = [stride](Length offset) {
        const int extra = offset.value < 0 ? 1 - stride.value : stride.value - 1;
        return (offset.value * Heading::unit + extra) / stride.value;
    };
    return Heading::of(push(to.x - from.x), push(to.y - from.y));
}

// Beside the other rather than above or below it, where figures would hide each other, and ahead
// of where it is going, to cut it off.
Vec2 striking_spot(const Context& c, const Fighter& fighter, const Fighter& other, Length gap) {
    const Vec2 offset = fighter.position - other.position;
    const Heading side = heading_to({}, {offset.x * 2, offset.y});
    Vec2 spot = other.position + side * gap;
    if (other.traits.has(Trait::walking)) {
        spot += other.controls.move * std::min(distance({}, offset) / 3, c.tuning.engaged_range);
    }
    return can_walk(room_of(c.rules, fighter), other.position, spot) ? spot : other.position;
}

void pursue(Context& c, Fighter& fighter, const Fighter& quarry) {
    const Door* door = is_fighting(quarry) && quarry.room != fighter.room
                           ? door_toward(c.rules, encounter_of(c.rules, c.world), fighter.room,
                                         quarry.room, fighter.position)
                           : nullptr;
    const Room& room = room_of(c.rules, fighter);
    const Flags<Terrain> beyond =
        door != nullptr ? c.rules.rooms[door->to.index()].tags : Flags<Terrain>{};
    const bool may_follow = door != nullptr && !is_locked(c.world, fighter.room, *door) &&
                            !beyond.has(Terrain::safe) && !beyond.has(Terrain::no_pursuit) &&
                            has_pursuit_left(c, fighter);
    if (!may_follow || !walk_to(c, fighter, doorstep(room, *door))) {
        emit(c, cue::PursuitEnded{}, &fighter, &quarry);
        fighter.mind.quarry = {};
        halt(fighter);
    } else if (within(fighter.position, doorstep(room, *door), c.tuning.interact_range / 2)) {
        pass_door(c, fighter, *door);
    }
}

void follow_leader(Context& c, Fighter& fighter) {
    const auto leader = std::ranges::find_if(c.scratch.players, [&](const Fighter* player) {
        return player->side == fighter.side && player->room == fighter.room &&
               is_fighting(*player) && is_played(*player);
    });
    if (leader != c.scratch.players.end() && !fighter.mind.is_puppet) {
        approach(c, fighter, **leader, c.tuning.near_range / 2);
    } else {
        halt(fighter);
    }
}

} // namespace

[[gnu::noinline, gnu::flatten]] bool walk_to(Context& c, Fighter& fighter, Vec2 goal) {
    if (!is_time_to_steer(c, fighter)) {
        return true;
    }
    const std::optional<Vec2> next = next_waypoint(c.rules, fighter.room, fighter.position, goal);
    const Length stride = std::max(Length{1}, walking_stride(c.rules, fighter));
    const int ticks_away = next ? distance(fighter.position, *next).value / stride.value : 0;
    fighter.controls.move = next ? stick_toward(fighter.position, *next, stride) : Heading{};
    fighter.facing = ticks_away > 0 && fighter.doing.activity == Activity::idle
                         ? fighter.controls.move
                         : fighter.facing;
    fighter.mind.steer_at =
        c.now + Ticks{next ? std::clamp(ticks_away, 1, steer_period.value) : steer_period.value};
    return next.has_value();
}

[[gnu::flatten]] void approach(Context& c, Fighter& fighter, const Fighter& other, Length reach) {
    const Length gap = std::max((reach + other.radius) * 3 / 4, fighter.radius + other.radius);
    if (in_reach(c.rules, fighter, other, gap + wall_clearance / 4 - other.radius)) {
        halt(fighter);
        if (fighter.doing.activity == Activity::idle && is_time_to_steer(c, fighter)) {
            fighter.facing = heading_to(fighter.position, other.position, fighter.facing);
            fighter.mind.steer_at = c.now + steer_period;
        }
    } else if (is_time_to_steer(c, fighter)) {
        walk_to(c, fighter,
                reach > c.tuning.near_range / 2
                    ? other.position
                    : striking_spot(c, fighter, other, gap - wall_clearance / 4));
    }
}

void confront(Context& c, Fighter& fighter, const Fighter& foe, Length reach, bool has_turn) {
    const bool uses_station = foe.player && reach <= c.tuning.near_range * 2 / 3;
    if (!uses_station || !keep_station(c, fighter, foe, reach, has_turn)) {
        fighter.mind.station = no_station;
        approach(c, fighter, foe, reach);
    }
}

Heading roomiest_escape(const Rules& rules, const Fighter& fighter, Vec2 danger, Length length) {
    const Heading away = heading_to(danger, fighter.position, -fighter.facing);
    Heading best = away;
    std::int64_t farthest = -1;
    for (const Heading heading : {away, turned(away, {50}), turned(away, {-50}),
                                  turned(away, {100}), turned(away, {-100})}) {
        const std::int64_t apart = distance_squared(
            slide(room_of(rules, fighter), fighter.position, heading * length), danger);
        if (apart > farthest) {
            farthest = apart;
            best = heading;
        }
    }
    return best;
}

void back_away(Context& c, Fighter& fighter, const Fighter& foe) {
    if (!is_time_to_steer(c, fighter)) {
        return;
    }
    const Heading way = roomiest_escape(c.rules, fighter, foe.position, c.tuning.engaged_range);
    const int pace = std::min(100, c.tuning.ai_backpedal_percent);
    fighter.controls.move = Heading::of(percent_of(way.x, pace), percent_of(way.y, pace));
    fighter.facing = heading_to(fighter.position, foe.position, fighter.facing);
    fighter.mind.steer_at = c.now + steer_period * 2;
}

void keep_away(Context& c, Fighter& fighter) {
    const Fighter* foe = nearest_foe(c, fighter, c.tuning.near_range * 2);
    if (foe == nullptr) {
        halt(fighter);
    } else if (is_time_to_steer(c, fighter)) {
        fighter.facing = roomiest_escape(c.rules, fighter, foe->position, c.tuning.engaged_range);
        fighter.controls.move = fighter.facing;
        fighter.mind.steer_at = c.now + steer_period * 2;
    }
}

void close_in(Context& c, Fighter& fighter) {
    const Doing& doing = fighter.doing;
    const Fighter* target = find_foe(c, fighter, doing.target);
    const Maneuver* step = step_row(c.rules, doing.maneuver);
    if (target != nullptr && doing.motion == Motion::outflank) {
        confront(c, fighter, *target, c.tuning.melee_reach);
    } else if (target != nullptr && doing.area.shape == Shape::wedge &&
               (step == nullptr || step->swings)) {
        confront(c, fighter, *target, swing_reach(c.rules, fighter, doing.maneuver));
    } else {
        halt(fighter);
    }
}

void roam(Context& c, Fighter& fighter) {
    fighter.mind.focus = {};
    fighter.mind.think_at = std::max(fighter.mind.think_at, c.now + fighter.mind.delay);
    const Fighter* quarry = find_fighter(c.world, fighter.mind.quarry);
    if (quarry == nullptr) {
        fighter.mind.quarry = {};
        follow_leader(c, fighter);
    } else if (is_time_to_steer(c, fighter)) {
        pursue(c, fighter, *quarry);
    }
}

} // namespace riposte::sim
