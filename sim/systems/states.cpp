#include "sim/systems/states.h"

#include "sim/rules/formulas.h"
#include "sim/systems/dice.h"
#include "sim/systems/threat.h"

#include <algorithm>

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

bool resists(Context& c, const Fighter* source, Fighter& victim, State state, BlowId blow) {
    const bool unstoppable = bends(c.rules, victim, Bend::unstoppable);
    switch (state) {
    case State::off_balance:
        return unstoppable || holds_firm(c, source, victim, blow);
    case State::staggered:
        return unstoppable || c.now < victim.timers.stagger_immune_until;
    case State::pinned:
        return unstoppable;
    case State::fleeing:
        return victim.player || entity_of(c.rules, victim).role == Role::boss ||
               victim.mind.is_puppet || victim.id == c.world.progress.ward ||
               flee_threshold(c.rules, victim) < 0;
    default:
        return false;
    }
}

void reel(Context& c, const Fighter* source, Fighter& victim, Ticks duration) {
    if (victim.doing.activity == Activity::windup) {
        emit(c, cue::Interrupted{}, source, &victim, victim.doing.blow, victim.doing.maneuver);
    }
    victim.timers.stagger_immune_until = c.now + duration + c.tuning.beat_ticks;
    begin(c, victim, Activity::flinch, Action::none, std::min(duration, c.tuning.stagger_ticks));
}

void take_hold(Context& c, const Fighter* source, Fighter& victim, State state, Ticks duration) {
    const Doing& doing = victim.doing;
    if (state == State::off_balance) {
        victim.timers.off_balance_since = c.now;
    } else if (state == State::staggered) {
        reel(c, source, victim, duration);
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

bool inflict(Context& c, Fighter* source, Fighter& victim, State state, Ticks duration,
             BlowId blow) {
    if (!is_fighting(victim) || resists(c, source, victim, state, blow)) {
        return false;
    }
    const bool had = victim.states.has(state);
    Ticks& until = victim.timers.state_until[index_of(state)];
    until = std::max(had ? until : c.now, duration == forever ? forever : c.now + duration);
    victim.states.set(state);
    if (!had) {
        emit(c, cue::StateGained{state, duration == forever ? Ticks{} : duration}, source, &victim);
        take_hold(c, source, victim, state, duration);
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
