#include "sim/systems/aiming.h"

#include "sim/paths.h"
#include "sim/systems/dashes.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr Degrees single_target_arc{40};
constexpr Length marker_radius{700}; // the ring under an ally who is about to be helped

Area wedge_from(const Fighter& fighter, Length reach, Degrees arc) {
    return {.origin = fighter.position,
            .heading = fighter.facing,
            .reach = reach,
            .shape = Shape::wedge,
            .stops_at_walls = true,
            .arc_degrees = static_cast<std::int16_t>(arc.value)};
}

Area line_from(const Fighter& fighter, Length reach, Length width) {
    return {.origin = fighter.position,
            .heading = fighter.facing,
            .reach = reach,
            .width = width,
            .shape = Shape::line,
            .stops_at_walls = true};
}

Area circle_at(const Fighter& fighter, Vec2 centre, Length radius) {
    Area circle = burst_at(centre, radius);
    circle.heading = fighter.facing;
    return circle;
}

// The target's feet, or as far toward them as the range and the walls allow.
Vec2 aimed_spot(const Rules& rules, const Fighter& fighter, const Fighter* target, Length range) {
    if (target == nullptr) {
        return fighter.position;
    }
    if (in_reach(rules, fighter, *target, range)) {
        return target->position;
    }
    const Length wanted = std::min(range, distance(fighter.position, target->position));
    return fighter.position + fighter.facing * clear_range(room_of(rules, fighter),
                                                           fighter.position, fighter.facing,
                                                           wanted);
}

// Stretches the AI's swing far enough to catch a target that only walks away from it.
Length lunging_reach(const Context& c, const Fighter& fighter, const Fighter* target,
                     Length reach) {
    if (!can_lunge(c.rules, fighter) || target == nullptr) {
        return reach;
    }
    const Length walked =
        c.tuning.walk_speed * (c.tuning.aim_lock_ticks.value + 1) / ticks_per_second;
    // A player could wait for the lock and then step back, which would beat guarding for free.
    const bool may_step_back = target->player && !fighter.doing.unguardable;
    const Length lead = may_step_back || target->traits.has(Trait::walking) ? walked : Length{};
    const Length needed = distance(fighter.position, target->position) + lead + target->radius / 4;
    return std::clamp(needed, reach, reach + c.tuning.lunge_distance);
}

// A heading is coarser than a line of effect, so it can clip a corner that the line to the target
// clears. The shot then still flies as far as the target.
Length shot_range(const Rules& rules, const Fighter& shooter, const Fighter* target, Length reach) {
    const Length clear =
        clear_range(room_of(rules, shooter), shooter.position, shooter.facing, reach);
    if (target == nullptr || !in_reach(rules, shooter, *target, reach) ||
        shooter.facing != heading_to(shooter.position, target->position)) {
        return clear;
    }
    return std::max(
        clear, std::min(reach, distance(shooter.position, target->position) + target->radius / 4));
}

Area swing_area(const Context& c, const Fighter& fighter, const Fighter* target) {
    const Weapon& weapon = weapon_of(c.rules, fighter);
    const Length reach = reach_of(c.rules, fighter);
    if (weapon.ranged) {
        return line_from(fighter, shot_range(c.rules, fighter, target, reach),
                         c.tuning.missile_width);
    }
    if (bends(c.rules, fighter, Bend::whirlwind)) {
        return circle_at(fighter, fighter.position, reach * 3 / 2);
    }
    return wedge_from(fighter, lunging_reach(c, fighter, target, reach),
                      weapon.arc.value_or(Degrees{c.tuning.swing_arc_degrees}));
}

Area maneuver_area(const Rules& rules, const Fighter& fighter, const Fighter* target,
                   const Maneuver& maneuver) {
    switch (maneuver.shape) {
    case Shape::wedge:
        return wedge_from(fighter, maneuver.range, maneuver.arc);
    case Shape::line:
        return line_from(fighter, maneuver.range, maneuver.width);
    case Shape::circle:
        return circle_at(fighter,
                         aimed_spot(rules, fighter,
                                    maneuver.anchor == Anchor::target ? target : nullptr,
                                    maneuver.range),
                         maneuver.radius);
    case Shape::none:
        break;
    }
    if (maneuver.aim == Aim::enemy) {
        return wedge_from(fighter, maneuver.range, single_target_arc);
    }
    return circle_at(fighter, aimed_spot(rules, fighter, target, any_distance), marker_radius);
}

} // namespace

Fighter* tell_target(Context& c, const Fighter& fighter) {
    Fighter* target = find_fighter(c.world, fighter.doing.target);
    return target != nullptr && is_fighting(*target) && target->room == fighter.room ? target
                                                                                     : nullptr;
}

void aim_tell(Context& c, Fighter& fighter) {
    Doing& doing = fighter.doing;
    const Fighter* target = tell_target(c, fighter);
    if (target != nullptr) {
        fighter.facing = heading_to(fighter.position, target->position, fighter.facing);
    }
    if (doing.action == Action::reposition) {
        doing.area = {.origin = fighter.position, .heading = fighter.facing};
        doing.landing = target != nullptr ? flank_of(c.rules, fighter, *target) : fighter.position;
    } else if (doing.maneuver) {
        doing.area =
            maneuver_area(c.rules, fighter, target, c.rules.maneuvers[doing.maneuver.index()]);
    } else {
        doing.area = swing_area(c, fighter, target);
    }
}

} // namespace riposte::sim
