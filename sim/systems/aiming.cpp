#include "sim/systems/aiming.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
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

// Stretches the AI's swing far enough to catch a target that only walks away from it, and a blow
// that a read has earned far enough to land.
Length lunging_reach(const Context& c, const Fighter& fighter, const Fighter* target,
                     Length reach) {
    const Doing& doing = fighter.doing;
    if (target == nullptr ||
        (doing.payoff == Payoff::none && (fighter.player || !can_lunge(c.rules, fighter)))) {
        return reach;
    }
    const Ticks unaimed = fighter.player ? Ticks{2} : c.tuning.aim_lock_ticks + Ticks{1};
    const Length walked = c.tuning.walk_speed * unaimed.value / ticks_per_second;
    // A player could wait for the lock and then step back, which would beat an answer for free.
    const bool may_step_back = target->player && doing.answer != Answer::dash;
    const Length lead = may_step_back || target->traits.has(Trait::walking) ? walked : Length{};
    const Length needed = distance(fighter.position, target->position) + lead + target->radius / 4;
    return std::clamp(needed, reach,
                      reach + c.tuning.lunge_distance +
                          (doing.payoff != Payoff::none ? c.tuning.step_in_distance : Length{}));
}

// A heading is coarser than a line of effect, so it can clip a corner that the line to the target
// clears. The shot then still flies as far as the target.
Length shot_range(const Rules& rules, const Fighter& shooter, const Fighter* target, Length reach) {
    const Length clear = clear_range(room_of(rules, shooter), shooter.position, shooter.facing,
                                     target != nullptr ? reach + target->radius : reach);
    if (target == nullptr || !in_reach(rules, shooter, *target, reach) ||
        shooter.facing != heading_to(shooter.position, target->position)) {
        return clear;
    }
    return std::max(clear,
                    std::min(reach + target->radius,
                             distance(shooter.position, target->position) + target->radius / 4));
}

// An area holds whoever's feet are in it, so one that is to reach a body's edge goes that much
// farther.
Length to_edge_of(const Fighter* target, Length reach) {
    return target != nullptr ? reach + target->radius : reach;
}

Area shot_area(const Context& c, const Fighter& fighter, const Fighter* target, Length range) {
    return line_from(fighter, shot_range(c.rules, fighter, target, range), c.tuning.missile_width);
}

[[gnu::flatten]] Area swing_area(const Context& c, const Fighter& fighter, const Fighter* target) {
    const Length reach = swing_reach(c.rules, fighter, fighter.doing.maneuver);
    if (shots_of(c.rules, fighter, fighter.doing.maneuver) > 0) {
        return shot_area(c, fighter, target, reach);
    }
    const Length stretched = lunging_reach(c, fighter, target, to_edge_of(target, reach));
    if (has_flag(c.rules, fighter, Capability::sweeps)) {
        return circle_at(fighter, fighter.position, std::max(stretched, reach * 3 / 2));
    }
    return wedge_from(
        fighter, stretched,
        weapon_of(c.rules, fighter).arc.value_or(Degrees{c.tuning.swing_arc_degrees}));
}

// Short of the target, on floor that no wall cuts off.
void aim_leap(const Context& c, Fighter& fighter, const Fighter* target, const Maneuver& maneuver) {
    const Room& room = room_of(c.rules, fighter);
    if (target == nullptr && fighter.controls.move) {
        fighter.facing = normalised(fighter.controls.move);
    }
    const Vec2 spot =
        target != nullptr
            ? aimed_spot(c.rules, fighter, target, maneuver.range)
            : fighter.position + fighter.facing * clear_range(room, fighter.position,
                                                              fighter.facing, maneuver.range);
    const Length short_by = target != nullptr ? std::min(fighter.radius + target->radius * 2,
                                                         distance(fighter.position, spot))
                                              : Length{};
    const Vec2 before = spot - fighter.facing * short_by;
    const Vec2 landing = on_floor(room, before) ? before : nearest_floor(room, spot);
    const bool can_go =
        on_floor(room, landing) && has_line_of_effect(room, fighter.position, landing);
    fighter.doing.landing = can_go ? landing : fighter.position;
    fighter.doing.area =
        circle_at(fighter, spot, maneuver.aim == Aim::enemy ? maneuver.radius : marker_radius);
}

Area maneuver_area(const Context& c, const Fighter& fighter, const Fighter* target,
                   const Maneuver& maneuver) {
    if (shots_of(c.rules, fighter, fighter.doing.maneuver) > 0) {
        return shot_area(c, fighter, target, maneuver.range);
    }
    const Length reach = to_edge_of(target, maneuver.range);
    const auto centre = [&] {
        return aimed_spot(c.rules, fighter, maneuver.anchor == Anchor::target ? target : nullptr,
                          maneuver.range);
    };
    switch (maneuver.shape) {
    case Shape::wedge:
        return wedge_from(fighter, reach, maneuver.arc);
    case Shape::line:
        return line_from(fighter, reach, maneuver.width);
    case Shape::circle:
        return circle_at(fighter, centre(), maneuver.radius);
    case Shape::ring:
        return {centre(), fighter.facing, maneuver.radius, maneuver.width, Shape::ring, true};
    case Shape::none:
        break;
    }
    if (maneuver.aim == Aim::enemy) {
        return wedge_from(fighter, reach, single_target_arc);
    }
    return circle_at(fighter, aimed_spot(c.rules, fighter, target, any_distance), marker_radius);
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
    const Maneuver* step = step_row(c.rules, doing.maneuver);
    if (doing.motion == Motion::outflank) {
        doing.area = {.origin = fighter.position, .heading = fighter.facing};
        doing.landing = target != nullptr ? flank_of(c.rules, fighter, *target) : fighter.position;
    } else if (step != nullptr && step->motion == Motion::leap) {
        aim_leap(c, fighter, target, *step);
    } else if (step != nullptr && !step->swings) {
        doing.area = maneuver_area(c, fighter, target, *step);
    } else {
        doing.area = swing_area(c, fighter, target);
    }
}

Area path_of_shot(const Rules& rules, const Fighter& shooter, int shot, int shots) {
    Area path = shooter.doing.area;
    const Maneuver* step = step_row(rules, shooter.doing.maneuver);
    if (step != nullptr && shots > 1 && 2 * shot != shots - 1) {
        path.heading =
            turned(path.heading, step->spread * (2 * shot - (shots - 1)) / (2 * (shots - 1)));
        path.reach = clear_range(room_of(rules, shooter), path.origin, path.heading,
                                 step->swings ? reach_of(rules, shooter) : step->range);
    }
    return path;
}

Length swing_reach(const Rules& rules, const Fighter& fighter, ManeuverId step) {
    const bool by_hand =
        step && weapon_of(rules, fighter).ranged && shots_of(rules, fighter, step) == 0;
    return by_hand ? rules.tuning.melee_reach : reach_of(rules, fighter);
}

} // namespace riposte::sim
