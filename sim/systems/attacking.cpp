#include "sim/systems/attacking.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/ground.h"
#include "sim/systems/participation.h"
#include "sim/systems/pushes.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void time_combo(Context& c, Fighter& fighter) {
    const bool in_time = fighter.doing.activity == Activity::windup &&
                         fighter.doing.until - c.now <= c.tuning.combo_ticks;
    if (!in_time || fighter.traits.has(Trait::combo_pressed)) {
        fighter.combo = 0;
        fighter.traits.set(Trait::combo_spoiled, in_time);
    }
    fighter.traits.set(Trait::combo_pressed, in_time);
}

// The nearest foe that passes the test, among those whose edge is within `range`.
template <class Test>
Fighter* nearest_foe_in_reach(Context& c, const Fighter& fighter, Length range, Test test) {
    Fighter* nearest = nullptr;
    const auto apart = [&](const Fighter& foe) {
        return distance_squared(fighter.position, foe.position);
    };
    for_each_near(c, fighter.room, opposite(fighter.side), fighter.position, range + widest_body,
                  [&](Fighter& foe) {
                      if (can_be_hurt(foe) &&
                          (nearest == nullptr || apart(foe) < apart(*nearest)) &&
                          in_reach(c.rules, fighter, foe, range) && test(foe)) {
                          nearest = &foe;
                      }
                  });
    return nearest;
}

// Where a step toward the target would bring it into reach.
Vec2 step_toward(const Rules& rules, const Fighter& fighter, const Fighter& target) {
    const Length short_by =
        distance(fighter.position, target.position) - reach_of(rules, fighter) - target.radius / 2;
    return fighter.position +
           heading_to(fighter.position, target.position) * std::max(Length{}, short_by);
}

bool can_step_in(const Context& c, const Fighter& fighter, const Fighter& target) {
    const Room& room = room_of(c.rules, fighter);
    const Vec2 spot = step_toward(c.rules, fighter, target);
    return is_played(fighter) && !weapon_of(c.rules, fighter).ranged &&
           !is_rooted(c.rules, fighter) && c.now >= fighter.timers.shoved_until &&
           on_floor(room, spot) && can_walk(room, fighter.position, spot);
}

// Autoattack never walks a player into harm, nor against their own steering.
bool may_step_in_unasked(const Context& c, const Fighter& fighter, const Fighter& target) {
    if (fighter.controls.move ||
        !in_reach(c.rules, fighter, target, striking_range(c.rules, fighter, Payoff::none)) ||
        !can_step_in(c, fighter, target)) {
        return false;
    }
    const Room& room = room_of(c.rules, fighter);
    const Vec2 spot = step_toward(c.rules, fighter, target);
    const auto enters = [&](RoomId where, const Area& area) {
        return where == fighter.room && covers(room, area, spot) &&
               !covers(room, area, fighter.position);
    };
    return std::ranges::none_of(c.world.fighters,
                                [&](const Fighter& foe) {
                                    return foe.doing.activity == Activity::windup &&
                                           foe.side != fighter.side &&
                                           enters(foe.room, foe.doing.area);
                                }) &&
           std::ranges::none_of(c.world.zones,
                                [&](const Zone& zone) {
                                    return (zone.hazard || zone.statuses[0]) &&
                                           enters(zone.room, zone.area);
                                }) &&
           std::ranges::none_of(
               c.world.bursts,
               [&](const Burst& burst) { return enters(burst.room, burst.area); }) &&
           std::ranges::none_of(c.world.projectiles, [&](const Projectile& shot) {
               return enters(shot.missile.room, shot.path);
           });
}

void start_swing(Context& c, Fighter& fighter, Fighter* target, Payoff payoff, bool pressed) {
    const ManeuverId finisher =
        payoff == Payoff::finisher ? weapon_of(c.rules, fighter).finisher : ManeuverId{};
    const ManeuverId step = payoff == Payoff::none ? next_swing(c.rules, fighter) : finisher;
    if (step && is_stance(c.rules.maneuvers[step.index()])) {
        start_step(c, fighter, target, step);
        return;
    }
    start_tell(c, fighter, Action::attack, target, step, payoff).may_read = pressed;
    if (target != nullptr && !in_reach(c.rules, fighter, *target, reach_of(c.rules, fighter)) &&
        in_reach(c.rules, fighter, *target, striking_range(c.rules, fighter, payoff)) &&
        can_step_in(c, fighter, *target)) {
        send_sliding(c, fighter, heading_to(fighter.position, target->position),
                     distance(fighter.position, step_toward(c.rules, fighter, *target)));
    }
}

Payoff payoff_in_reach(const Context& c, const Fighter& fighter, const Fighter& foe,
                       bool may_read) {
    const Payoff payoff = payoff_against(c.tuning, fighter, foe, fighter.controls.pressed_at);
    const bool counts = may_read || payoff == Payoff::finisher;
    return counts && in_reach(c.rules, fighter, foe, striking_range(c.rules, fighter, payoff))
               ? payoff
               : Payoff::none;
}

// The selected foe. If that one is out of reach, a player turns to an opening or to whoever is
// near.
Fighter* foe_to_attack(Context& c, Fighter& fighter, bool may_read) {
    Fighter* selected = find_foe(c, fighter, fighter.target);
    const Length range = striking_range(c.rules, fighter, Payoff::none);
    if (selected != nullptr &&
        (!is_played(fighter) || in_reach(c.rules, fighter, *selected, range) ||
         payoff_in_reach(c, fighter, *selected, may_read) != Payoff::none)) {
        return selected;
    }
    Fighter* target = nearest_foe_in_reach(
        c, fighter, striking_range(c.rules, fighter, Payoff::finisher), [&](const Fighter& foe) {
            return payoff_in_reach(c, fighter, foe, may_read) != Payoff::none;
        });
    target = target != nullptr ? target : selected;
    target = target != nullptr ? target : nearest_foe_in_reach(c, fighter, range, can_be_hurt);
    return target != nullptr ? target : nearest_foe(c, fighter, any_distance);
}

bool awaits_a_wave(const World& world, const Fighter& fighter) {
    return std::ranges::any_of(world.arrivals, [&](const Arrival& wave) {
        return wave.side != fighter.side && wave.room == fighter.room;
    });
}

} // namespace

Payoff payoff_against(const Tuning& tuning, const Fighter& fighter, const Fighter& foe,
                      Ticks pressed_at) {
    if (is_played(fighter) && is_finishable(foe)) {
        return Payoff::finisher;
    }
    return reads_stance(tuning, foe, Activity::brace, pressed_at) ? Payoff::strike_brace
                                                                  : Payoff::none;
}

Length striking_range(const Rules& rules, const Fighter& fighter, Payoff payoff) {
    const Length step =
        payoff == Payoff::finisher ? rules.tuning.lunge_distance : rules.tuning.step_in_distance;
    return reach_of(rules, fighter) +
           (weapon_of(rules, fighter).ranged || is_rooted(rules, fighter) ? Length{} : step);
}

void order_attack(Context& c, Fighter& fighter, bool may_read) {
    Fighter* target = foe_to_attack(c, fighter, may_read);
    Payoff payoff = Payoff::none;
    if (target != nullptr) {
        select_target(c, fighter, *target);
        take_part(c, fighter, Participation::engaged);
        fighter.traits.set(Trait::autoattacks, is_played(fighter));
        payoff = payoff_in_reach(c, fighter, *target, may_read);
    }
    const Doing& doing = fighter.doing;
    const bool winding_up = doing.activity == Activity::windup;
    if (winding_up && doing.payoff != Payoff::none) {
        return; // a second press does not spoil what the first has earned
    }
    if (payoff != Payoff::none && (is_played(fighter) || c.now >= fighter.timers.swing_at)) {
        start_swing(c, fighter, target, payoff, true);
        return;
    }
    if (winding_up) {
        fighter.doing.target = fighter.target;
        fighter.doing.may_read = true;
    } else if (c.now >= fighter.timers.swing_at) {
        start_swing(c, fighter, target, Payoff::none, true);
    } else if (doing.activity != Activity::idle) {
        stand_idle(c, fighter);
    }
    time_combo(c, fighter);
}

void run_autoattack(Context& c, Fighter& fighter) {
    if (!faces_foes(c, fighter) && !awaits_a_wave(c.world, fighter)) {
        stop_autoattack(c, fighter);
        return;
    }
    Fighter* target = find_foe(c, fighter, fighter.target);
    if (target == nullptr) {
        // With its target gone, it carries on with whoever is already near.
        target = nearest_foe_in_reach(c, fighter, striking_range(c.rules, fighter, Payoff::none),
                                      can_be_hurt);
        if (target != nullptr) {
            select_target(c, fighter, *target);
        }
    }
    const Doing& doing = fighter.doing;
    const bool waits = target != nullptr && target->states.has(State::guarded);
    if (waits && doing.activity == Activity::windup && doing.action == Action::attack &&
        !doing.may_read && !doing.interrupts) {
        stand_idle(c, fighter);
    }
    const bool can_swing =
        target != nullptr && !waits && !is_helpless(c.rules, fighter) &&
        (in_reach(c.rules, fighter, *target, reach_of(c.rules, fighter)) ||
         may_step_in_unasked(c, fighter, *target) ||
         (doing.activity == Activity::windup && fighter.autoattack == Autoattack::attacking));
    show_autoattack(c, fighter, can_swing ? Autoattack::attacking : Autoattack::paused);
    if (can_swing && doing.activity == Activity::idle && c.now >= fighter.timers.swing_at &&
        !is_in_string(c.rules, fighter)) {
        start_swing(c, fighter, target, Payoff::none, false);
    }
}

} // namespace riposte::sim
