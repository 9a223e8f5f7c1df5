#include "sim/systems/states.h"

#include "sim/rules/formulas.h"
#include "sim/systems/dice.h"
#include "sim/systems/morale.h"
#include "sim/systems/threat.h"

#include <algorithm>
#include <optional>

namespace riposte::sim {
namespace {

std::optional<Restraint> restraint_of(State state) {
    switch (state) {
    case State::staggered:
        return Restraint::stagger;
    case State::pinned:
        return Restraint::pin;
    case State::fleeing:
        return Restraint::fright;
    default:
        return std::nullopt;
    }
}

bool resists(Context& c, const Fighter* source, Fighter& victim, State state, BlowId blow) {
    const bool unstoppable = has_flag(c.rules, victim, Capability::unstoppable);
    switch (state) {
    case State::off_balance:
        return unstoppable || holds_firm(c, source, victim, blow);
    case State::staggered:
    case State::pinned:
        return unstoppable;
    case State::fleeing:
        return !can_flee(c, victim);
    default:
        return false;
    }
}

void on_state_gained(Context& c, const Fighter* source, Fighter& victim, State state,
                     Ticks duration) {
    if (state == State::off_balance) {
        victim.timers.off_balance_since = c.now;
    } else if (state == State::staggered) {
        reel(c, source, victim, std::min(duration, c.tuning.stagger_ticks));
    } else if (state == State::fleeing) {
        stand_idle(c, victim);
        victim.next_step = {};
        clear_state(c, victim, State::guarded);
        victim.controls = {};
        victim.mind.think_at = c.now;
        emit(c, cue::Fled{}, &victim, nullptr);
    } else if (state == State::pinned) {
        stop_travelling(c, victim);
    }
}

} // namespace

bool restrain(Context& c, const Fighter* source, Fighter& victim, Restraint restraint,
              Ticks duration) {
    if (is_own_choice(c, source, victim)) {
        return true;
    }
    Timers& timers = victim.timers;
    Ticks& immune_until = timers.immune_until[index_of(restraint)];
    // One blow may bring several restraints at once.
    const bool spared = victim.player && timers.restrained_at != c.now &&
                        c.now < std::ranges::max(timers.immune_until);
    if (spared || c.now < immune_until) {
        return false;
    }
    timers.restrained_at = c.now;
    immune_until = std::min(forever, c.now + duration + c.tuning.beat_ticks);
    return true;
}

void end_restraint(Context& c, Fighter& fighter, Restraint restraint) {
    Ticks& immune_until = fighter.timers.immune_until[index_of(restraint)];
    immune_until = std::min(immune_until, c.now + c.tuning.beat_ticks);
}

void force_state(Context& c, const Fighter* source, Fighter& victim, State state, Ticks duration) {
    const bool had = victim.states.has(state);
    Ticks& until = victim.timers.state_until[index_of(state)];
    until = std::max(had ? until : c.now, duration == forever ? forever : c.now + duration);
    victim.states.set(state);
    if (!had) {
        emit(c, cue::StateGained{state, duration == forever ? Ticks{} : duration}, source, &victim);
        on_state_gained(c, source, victim, state, duration);
    }
}

bool inflict(Context& c, Fighter* source, Fighter& victim, State state, Ticks duration,
             BlowId blow) {
    if (!is_fighting(victim) || resists(c, source, victim, state, blow)) {
        return false;
    }
    // A broken nerve is nobody's doing and has no set end, so no immunity holds it off.
    if (const std::optional<Restraint> restraint = restraint_of(state);
        restraint && duration != forever && !restrain(c, source, victim, *restraint, duration)) {
        return false;
    }
    force_state(c, source, victim, state, duration);
    if (source != nullptr && source->side != victim.side) {
        credit_control(c, *source, victim);
    }
    return true;
}

bool unbalance(Context& c, Fighter* source, Fighter& victim, BlowId blow) {
    return inflict(c, source, victim, State::off_balance,
                   c.tuning.beat_ticks * c.tuning.off_balance_beats, blow);
}

bool expose(Context& c, Fighter* source, Fighter& victim, BlowId blow) {
    return inflict(c, source, victim, State::exposed, c.tuning.beat_ticks * c.tuning.exposed_beats,
                   blow);
}

void clear_state(Context& c, Fighter& fighter, State state) {
    if (!fighter.states.has(state)) {
        return;
    }
    fighter.states.set(state, false);
    fighter.timers.state_until[index_of(state)] = {};
    if (const std::optional<Restraint> restraint = restraint_of(state)) {
        end_restraint(c, fighter, *restraint);
    }
    if (state == State::fleeing) {
        fighter.mind.think_at = c.now; // or it would go on with its plan to leave
        fighter.traits.set(Trait::finished, false);
    }
    if (state == State::guarded && fighter.doing.activity == Activity::guard) {
        // Lost rather than dropped, so raising it again at once may still be a read.
        fighter.doing = {.since = c.now};
    }
    emit(c, cue::StateLost{state}, nullptr, &fighter);
}

Doing& begin(Context& c, Fighter& fighter, Activity activity, Action action, Ticks length) {
    if (fighter.doing.activity == Activity::guard) {
        fighter.timers.guard_dropped = c.now;
        if (!keeps_guard_up(c, fighter)) {
            clear_state(c, fighter, State::guarded);
        }
    } else if (fighter.doing.activity == Activity::brace) {
        fighter.timers.brace_dropped = c.now;
        fighter.timers.braced_until = c.now + c.tuning.beat_ticks;
    } else if (fighter.doing.airborne) {
        fighter.position = fighter.doing.landing;
    }
    fighter.doing = {
        .since = c.now, .until = c.now + length, .activity = activity, .action = action};
    if (activity == Activity::brace && fighter.flags.has(Capability::keeps_guard)) {
        clear_state(c, fighter, State::guarded); // a brace absorbs nothing
    }
    return fighter.doing;
}

void stand_idle(Context& c, Fighter& fighter) {
    begin(c, fighter, Activity::idle, Action::none, {});
}

bool holds_firm(Context& c, const Fighter* source, Fighter& victim, BlowId blow) {
    if (!is_braced(victim) ||
        !passes(c, RollKind::stabilize, victim, source, stabilize_chance(c.rules, victim), blow)) {
        return false;
    }
    emit(c, cue::Stabilized{}, &victim, source, blow);
    return true;
}

void knock_guard_aside(Context& c, Fighter& fighter) {
    if (fighter.states.has(State::guarded)) {
        fighter.timers.guard_down_until = c.now + c.tuning.guard_down_ticks;
        fighter.next_step = fighter.player ? fighter.next_step : ManeuverId{};
        clear_state(c, fighter, State::guarded);
    }
}

bool keeps_guard_up(const Context& c, const Fighter& fighter) {
    return has_flag(c.rules, fighter, Capability::keeps_guard) &&
           c.now >= fighter.timers.guard_down_until && fighter.doing.activity != Activity::brace &&
           !fighter.states.has(State::staggered) && !fighter.states.has(State::fleeing) &&
           !is_helpless(c.rules, fighter);
}

void break_off_action(Context& c, const Fighter* source, Fighter& fighter) {
    if (fighter.doing.activity == Activity::windup) {
        emit(c, cue::Interrupted{}, source, &fighter, fighter.doing.blow, fighter.doing.maneuver);
    }
    fighter.next_step = {};
    stand_idle(c, fighter);
}

void reel(Context& c, const Fighter* source, Fighter& fighter, Ticks length) {
    if (fighter.doing.activity != Activity::flinch || fighter.doing.until < c.now + length) {
        break_off_action(c, source, fighter);
        begin(c, fighter, Activity::flinch, Action::none, length);
    }
    fighter.next_step = {};
}

void stop_travelling(Context& c, Fighter& fighter) {
    if (fighter.doing.action == Action::reposition || fighter.doing.action == Action::disengage) {
        stand_idle(c, fighter);
    }
}

} // namespace riposte::sim
