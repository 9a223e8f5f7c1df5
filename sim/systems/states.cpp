#include "sim/systems/states.h"

#include "sim/rules/formulas.h"
#include "sim/systems/dice.h"
#include "sim/systems/morale.h"
#include "sim/systems/threat.h"

#include <algorithm>
#include <optional>

namespace riposte::sim {
namespace {

bool holds_firm(Context& c, const Fighter* source, Fighter& victim, BlowId blow) {
    if (!is_braced(victim) ||
        !passes(c, RollKind::stabilize, victim, source, stabilize_chance(c.tuning, victim), blow)) {
        return false;
    }
    emit(c, cue::Stabilized{}, &victim, source, blow);
    return true;
}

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
    const bool unstoppable = bends(c.rules, victim, Bend::unstoppable);
    switch (state) {
    case State::off_balance:
        return unstoppable || holds_firm(c, source, victim, blow);
    case State::staggered:
    case State::pinned:
        return unstoppable;
    case State::fleeing:
        return never_flees(c, victim) || victim.mind.is_puppet ||
               flee_threshold(c.rules, victim) < 0;
    default:
        return false;
    }
}

void stagger(Context& c, const Fighter* source, Fighter& victim, Ticks duration) {
    if (victim.doing.activity == Activity::windup) {
        emit(c, cue::Interrupted{}, source, &victim, victim.doing.blow, victim.doing.maneuver);
    }
    begin(c, victim, Activity::flinch, Action::none, std::min(duration, c.tuning.stagger_ticks));
}

void on_state_gained(Context& c, const Fighter* source, Fighter& victim, State state,
                     Ticks duration) {
    const Doing& doing = victim.doing;
    if (state == State::off_balance) {
        victim.timers.off_balance_since = c.now;
    } else if (state == State::staggered) {
        stagger(c, source, victim, duration);
    } else if (state == State::fleeing) {
        stand_idle(c, victim);
        victim.controls = {};
        victim.mind.think_at = c.now;
        emit(c, cue::Fled{}, &victim, nullptr);
    } else if (state == State::pinned &&
               (doing.action == Action::reposition || doing.action == Action::disengage)) {
        stand_idle(c, victim);
    }
}

} // namespace

bool restrain(Context& c, const Fighter* source, Fighter& victim, Restraint restraint,
              Ticks duration) {
    if (source == &victim) { // a maneuver's price, which is always paid and buys no immunity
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
    immune_until = c.now + duration + c.tuning.beat_ticks;
    return true;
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
    const bool had = victim.states.has(state);
    Ticks& until = victim.timers.state_until[index_of(state)];
    until = std::max(had ? until : c.now, duration == forever ? forever : c.now + duration);
    victim.states.set(state);
    if (!had) {
        emit(c, cue::StateGained{state, duration == forever ? Ticks{} : duration}, source, &victim);
        on_state_gained(c, source, victim, state, duration);
    }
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
        Ticks& immune_until = fighter.timers.immune_until[index_of(*restraint)];
        immune_until = std::min(immune_until, c.now + c.tuning.beat_ticks);
    }
    if (state == State::fleeing) {
        fighter.mind.think_at = c.now; // or it would go on with its plan to leave
    }
    if (state == State::guarded && fighter.doing.activity == Activity::guard) {
        // Lost rather than dropped, so raising it again at once may still be a read.
        fighter.doing = {.since = c.now};
    }
    emit(c, cue::StateLost{state}, nullptr, &fighter);
}

void shove(Context& c, Fighter* source, Fighter& victim, Heading heading, Length distance,
           BlowId blow) {
    if (victim.states.has(State::pinned) || bends(c.rules, victim, Bend::unstoppable) ||
        holds_firm(c, source, victim, blow)) {
        return;
    }
    int length =
        percent_of(distance.value, std::max(0, 100 - role_of(c.rules, victim).soak_percent));
    if (victim.terrain.has(Terrain::slick)) {
        length = percent_of(length, c.tuning.slick_knockback_percent);
    }
    send_sliding(c, victim, heading, {length});
}

void send_sliding(Context& c, Fighter& fighter, Heading heading, Length distance) {
    if (fighter.states.has(State::pinned)) {
        return;
    }
    fighter.shove = heading * (distance / c.tuning.shove_ticks.value);
    fighter.timers.shoved_until = c.now + c.tuning.shove_ticks + Ticks{1};
}

Doing& begin(Context& c, Fighter& fighter, Activity activity, Action action, Ticks length) {
    if (fighter.doing.activity == Activity::guard) {
        fighter.timers.guard_dropped = c.now;
        clear_state(c, fighter, State::guarded);
    } else if (fighter.doing.activity == Activity::brace) {
        fighter.timers.brace_dropped = c.now;
        fighter.timers.braced_until = c.now + c.tuning.beat_ticks;
    }
    fighter.doing = {
        .since = c.now, .until = c.now + length, .activity = activity, .action = action};
    return fighter.doing;
}

void stand_idle(Context& c, Fighter& fighter) {
    begin(c, fighter, Activity::idle, Action::none, {});
}

} // namespace riposte::sim
