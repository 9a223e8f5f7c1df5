#include "sim/systems/actions.h"

#include "sim/systems/dashes.h"
#include "sim/systems/disengaging.h"
#include "sim/systems/maneuvers.h"
#include "sim/systems/participation.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool is_recovering(const Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    return activity == Activity::recovery || activity == Activity::flinch ||
           activity == Activity::intercept;
}

// Whether a blow or shot is about to land on this fighter, so that an answer now would be a read.
bool is_time_to_answer(const Context& c, const Fighter& fighter) {
    const Ticks window = read_window(c.tuning, fighter);
    const Room& room = room_of(c.rules, fighter);
    const auto lands_soon = [&](const Fighter& foe) {
        const Doing& tell = foe.doing;
        return tell.activity == Activity::windup && tell.until - c.now < window &&
               can_target(foe, fighter) &&
               (tell.target == fighter.id || covers(room, tell.area, fighter.position));
    };
    const auto hits_soon = [&](const Projectile& shot) {
        const Missile& missile = shot.missile;
        return missile.side != fighter.side && missile.room == fighter.room &&
               covers(room, shot.path, fighter.position) &&
               within(missile.position, fighter.position, missile.speed * window.value);
    };
    return std::ranges::any_of(c.world.fighters, lands_soon) ||
           std::ranges::any_of(c.world.projectiles, hits_soon);
}

bool is_free_for(const Context& c, const Fighter& fighter, Action action) {
    switch (fighter.doing.activity) {
    case Activity::idle:
    case Activity::guard:
    case Activity::brace:
        return true;
    case Activity::windup:
        return fighter.doing.action == Action::attack;
    case Activity::recovery:
    case Activity::flinch: {
        // Otherwise an automatic swing's follow-through could swallow a well-timed answer.
        const bool answers =
            action == Action::guard || action == Action::brace || action == Action::reposition;
        return answers && is_played(fighter) && !fighter.states.has(State::staggered) &&
               is_time_to_answer(c, fighter);
    }
    default:
        return false;
    }
}

Refusal refusal_of(Context& c, Fighter& fighter) {
    const Action action = fighter.controls.pressed;
    if (!is_free_for(c, fighter, action)) {
        return Refusal::busy;
    }
    if ((action == Action::reposition || action == Action::disengage) &&
        fighter.states.has(State::pinned)) {
        return Refusal::pinned;
    }
    if (action == Action::maneuver) {
        return maneuver_refusal(c, fighter, fighter.controls.maneuver_slot);
    }
    return can_afford(c.rules, fighter, stamina_cost(c.tuning, action)) ? Refusal::none
                                                                        : Refusal::stamina;
}

bool presses_deliberately(const Fighter& fighter) {
    return is_played(fighter) || fighter.mind.may_read;
}

void raise_stance(Context& c, Fighter& fighter, Action action) {
    const bool guards = action == Action::guard;
    // A tap holds the stance for the whole read window, so that tapping is as good as holding.
    Doing& doing = begin(c, fighter, guards ? Activity::guard : Activity::brace, action,
                         std::max(Ticks{1}, read_window(c.tuning, fighter)));
    doing.may_read =
        presses_deliberately(fighter) && !just_dropped(c.tuning, fighter, action, c.now);
    if (const Fighter* foe = nearest_foe(c, fighter, c.tuning.near_range * 2)) {
        fighter.facing = heading_to(fighter.position, foe->position, fighter.facing);
    }
    if (guards) {
        inflict(c, nullptr, fighter, State::guarded, forever);
    }
}

void time_combo(Context& c, Fighter& fighter) {
    const bool in_time = fighter.doing.activity == Activity::windup &&
                         fighter.doing.until - c.now <= c.tuning.combo_ticks;
    if (!in_time || fighter.traits.has(Trait::combo_pressed)) {
        fighter.combo = 0;
        fighter.traits.set(Trait::combo_spoiled, in_time);
    }
    fighter.traits.set(Trait::combo_pressed, in_time);
}

Fighter* nearest_foe_in_reach(Context& c, const Fighter& fighter) {
    Fighter* nearest = nullptr;
    const auto apart = [&](const Fighter& foe) {
        return distance_squared(fighter.position, foe.position);
    };
    for_each_in_reach(
        c, fighter, opposite(fighter.side), reach_of(c.rules, fighter), [&](Fighter& foe) {
            if (can_be_hurt(foe) && (nearest == nullptr || apart(foe) < apart(*nearest))) {
                nearest = &foe;
            }
        });
    return nearest;
}

void order_attack(Context& c, Fighter& fighter) {
    Fighter* target = find_foe(c, fighter, fighter.target);
    target = target != nullptr ? target : nearest_foe_in_reach(c, fighter);
    target = target != nullptr ? target : nearest_foe(c, fighter, any_distance);
    if (target != nullptr) {
        select_target(c, fighter, *target);
        take_part(c, fighter, Participation::engaged);
        fighter.traits.set(Trait::autoattacks, is_played(fighter));
        if (presses_deliberately(fighter) &&
            reads_stance(c.tuning, *target, Activity::brace, fighter.controls.pressed_at)) {
            fighter.sure_hit = target->id;
        }
    }
    if (fighter.doing.activity == Activity::windup) {
        fighter.doing.target = fighter.target;
    } else if (c.now >= fighter.timers.swing_at) {
        start_tell(c, fighter, Action::attack, target).may_read = true;
    } else if (fighter.doing.activity != Activity::idle) {
        stand_idle(c, fighter);
    }
    time_combo(c, fighter);
}

void fire(Context& c, Fighter& fighter, Action action) {
    const std::size_t slot = fighter.controls.maneuver_slot;
    emit(c, cue::Acted{action}, &fighter, nullptr, {},
         action == Action::maneuver ? fighter.maneuvers[slot] : ManeuverId{});
    spend_stamina(c, fighter, stamina_cost(c.tuning, action));
    switch (action) {
    case Action::attack:
        order_attack(c, fighter);
        break;
    case Action::guard:
    case Action::brace:
        raise_stance(c, fighter, action);
        break;
    case Action::reposition:
        start_reposition(c, fighter, presses_deliberately(fighter));
        break;
    case Action::disengage:
        try_disengage(c, fighter);
        break;
    case Action::maneuver:
        start_maneuver(c, fighter, slot);
        break;
    case Action::none:
        break;
    }
}

void run_buffer(Context& c, Fighter& fighter) {
    Controls& controls = fighter.controls;
    const Action action = controls.pressed;
    const Refusal refusal = refusal_of(c, fighter);
    if (refusal == Refusal::none) {
        controls.pressed = Action::none;
        fire(c, fighter, action);
    } else if (is_recovering(fighter)) {
        return; // the press does not age while a blow's impact holds the fighter
    } else if (controls.press_waited >= c.tuning.buffer_ticks) {
        controls.pressed = Action::none;
        refuse(c, fighter, action, refusal);
    } else {
        controls.press_waited += Ticks{1};
    }
}

void end_finished_activity(Context& c, Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    if (activity == Activity::idle || activity == Activity::windup || c.now < fighter.doing.until) {
        return;
    }
    const bool held = (activity == Activity::guard && fighter.controls.holds_guard) ||
                      (activity == Activity::brace && fighter.controls.holds_brace);
    if (held) {
        return;
    }
    if (fighter.participation == Participation::disengaging) {
        fighter.participation = Participation::observing;
    }
    stand_idle(c, fighter);
}

void shed_off_balance(Context& c, Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    if ((activity == Activity::guard || activity == Activity::brace) &&
        c.now - fighter.timers.off_balance_since >= c.tuning.off_balance_lock_ticks) {
        clear_state(c, fighter, State::off_balance);
    }
}

bool awaits_a_wave(const World& world, const Fighter& fighter) {
    return std::ranges::any_of(world.arrivals, [&](const Arrival& wave) {
        return wave.side != fighter.side && wave.room == fighter.room;
    });
}

void run_autoattack(Context& c, Fighter& fighter) {
    if (!faces_foes(c, fighter) && !awaits_a_wave(c.world, fighter)) {
        stop_autoattack(c, fighter);
        return;
    }
    Fighter* target = find_foe(c, fighter, fighter.target);
    if (target == nullptr) {
        // With its target gone, it carries on with whoever is already in reach.
        target = nearest_foe_in_reach(c, fighter);
        if (target != nullptr) {
            select_target(c, fighter, *target);
        }
    }
    const bool reachable =
        target != nullptr && in_reach(c.rules, fighter, *target, reach_of(c.rules, fighter));
    show_autoattack(c, fighter, reachable ? Autoattack::attacking : Autoattack::paused);
    if (reachable && fighter.doing.activity == Activity::idle && c.now >= fighter.timers.swing_at) {
        start_tell(c, fighter, Action::attack, target);
    }
}

} // namespace

void press(Context& c, Fighter& fighter, Action action, std::size_t maneuver_slot, Heading aim) {
    Controls& controls = fighter.controls;
    if (controls.pressed != Action::none) {
        // Two presses between ticks each get their turn, if the first can go at once.
        run_buffer(c, fighter);
    }
    if (controls.pressed != Action::none) {
        refuse(c, fighter, controls.pressed, refusal_of(c, fighter));
    }
    controls.pressed = action;
    controls.pressed_at = c.now;
    controls.press_waited = {};
    controls.maneuver_slot = static_cast<std::uint8_t>(maneuver_slot);
    controls.aim = aim;
    controls.holds_guard = controls.holds_guard || action == Action::guard;
    controls.holds_brace = controls.holds_brace || action == Action::brace;
}

void refuse(Context& c, const Fighter& fighter, Action action, Refusal why) {
    emit(c, cue::Refused{action, why}, &fighter, nullptr);
}

void act(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (!is_fighting(fighter)) {
            continue;
        }
        end_finished_activity(c, fighter);
        if (fighter.controls.pressed != Action::none) {
            run_buffer(c, fighter);
        }
        if (fighter.states.has(State::off_balance)) {
            shed_off_balance(c, fighter);
        }
        if (fighter.traits.has(Trait::autoattacks)) {
            run_autoattack(c, fighter);
        }
    }
}

bool just_dropped(const Tuning& tuning, const Fighter& fighter, Action stance, Ticks now) {
    const Timers& timers = fighter.timers;
    return now - (stance == Action::guard ? timers.guard_dropped : timers.brace_dropped) <
           tuning.restance_ticks;
}

} // namespace riposte::sim
