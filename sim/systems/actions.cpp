#include "sim/systems/actions.h"

#include "sim/systems/attacking.h"
#include "sim/systems/dashes.h"
#include "sim/systems/disengaging.h"
#include "sim/systems/exchanges.h"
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
    const Ticks window = read_window(c.rules, fighter);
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
        return fighter.doing.action == Action::attack && !fighter.doing.airborne;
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
    const bool moves = action == Action::reposition || action == Action::disengage;
    if (moves && is_rooted(c.rules, fighter)) {
        return Refusal::pinned;
    }
    if (!moves && is_helpless(c.rules, fighter)) {
        return Refusal::cannot_act;
    }
    if (action == Action::maneuver) {
        return maneuver_refusal(c, fighter, fighter.controls.maneuver_slot);
    }
    return can_afford(c.rules, fighter, action) ? Refusal::none : Refusal::stamina;
}

// Whether this press can be a read, should there be anything to read.
bool may_be_a_read(const Context& c, const Fighter& fighter, Action action) {
    if (!is_played(fighter)) {
        return fighter.mind.may_read;
    }
    return !fighter.states.has(State::off_balance) && !is_mashing(c.tuning, fighter, action, c.now);
}

// Each press fades the old habits and feeds its own, up to about 128.
void form_habit(Fighter& player, Action action) {
    const std::size_t which = index_of(action) - index_of(Action::attack);
    for (std::size_t index = 0; index < habit_count && which < habit_count; ++index) {
        player.habits[index] =
            static_cast<std::uint8_t>(player.habits[index] * 7 / 8 + (index == which ? 16 : 0));
    }
}

void raise_stance(Context& c, Fighter& fighter, Action action, bool may_read) {
    const bool guards = action == Action::guard;
    // A tap holds the stance for the whole read window, so that tapping is as good as holding.
    Doing& doing = begin(c, fighter, guards ? Activity::guard : Activity::brace, action,
                         std::max(Ticks{1}, read_window(c.rules, fighter)));
    doing.may_read = may_read && !is_mashing(c.tuning, fighter, action, c.now);
    if (const Fighter* foe = nearest_foe(c, fighter, c.tuning.near_range * 2)) {
        fighter.facing = heading_to(fighter.position, foe->position, fighter.facing);
    }
    if (guards) {
        inflict(c, nullptr, fighter, State::guarded, forever);
    }
}

void fire(Context& c, Fighter& fighter, Action action) {
    const std::size_t slot = fighter.controls.maneuver_slot;
    emit(c, cue::Acted{action}, &fighter, nullptr, {},
         action == Action::maneuver ? fighter.maneuvers[slot] : ManeuverId{});
    spend_stamina(c, fighter, stamina_price(c.rules, fighter, action));
    const bool may_read = may_be_a_read(c, fighter, action);
    if (is_in_string(c.rules, fighter)) {
        fighter.next_step = {};
    }
    if (is_played(fighter)) {
        form_habit(fighter, action);
    }
    switch (action) {
    case Action::attack:
        fighter.timers.attack_pressed = c.now;
        order_attack(c, fighter, may_read);
        break;
    case Action::guard:
    case Action::brace:
        raise_stance(c, fighter, action, may_read);
        break;
    case Action::reposition:
        fighter.timers.dash_pressed = c.now;
        start_reposition(c, fighter, may_read);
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
    if (held && !fighter.doing.maneuver) {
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

// A kept guard stands with no stance behind it, for just as long as it can be kept.
void tend_kept_guard(Context& c, Fighter& fighter) {
    const bool is_up = fighter.states.has(State::guarded);
    if (keeps_guard_up(c, fighter)) {
        if (!is_up) {
            inflict(c, nullptr, fighter, State::guarded, forever);
        }
    } else if (is_up && fighter.doing.activity != Activity::guard &&
               fighter.timers.state_until[index_of(State::guarded)] == forever) {
        clear_state(c, fighter, State::guarded);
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
        if (fighter.doing.activity == Activity::brace && !fighter.player &&
            c.now - fighter.doing.since == c.tuning.gather_ticks) {
            gather(c, fighter);
        }
        end_finished_activity(c, fighter);
        if (fighter.controls.pressed != Action::none) {
            run_buffer(c, fighter);
        }
        if (fighter.next_step && c.now >= fighter.timers.step_at &&
            fighter.doing.activity != Activity::windup) {
            continue_string(c, fighter);
        }
        if (fighter.flags.has(Capability::keeps_guard) || fighter.states.has(State::guarded)) {
            tend_kept_guard(c, fighter);
        }
        if (fighter.states.has(State::off_balance)) {
            shed_off_balance(c, fighter);
        }
        if (fighter.traits.has(Trait::autoattacks)) {
            run_autoattack(c, fighter);
        }
    }
}

bool is_mashing(const Tuning& tuning, const Fighter& fighter, Action answer, Ticks now) {
    const Timers& timers = fighter.timers;
    switch (answer) {
    case Action::guard:
        return now - timers.guard_dropped < tuning.restance_ticks;
    case Action::brace:
        return now - timers.brace_dropped < tuning.restance_ticks;
    case Action::attack:
        return now - timers.attack_pressed < tuning.mash_ticks;
    case Action::reposition:
        return now - timers.dash_pressed < tuning.mash_ticks;
    default:
        return false;
    }
}

} // namespace riposte::sim
