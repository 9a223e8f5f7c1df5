#include "sim/systems/morale.h"

#include "sim/rules/formulas.h"
#include "sim/systems/events.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void break_morale(Context& c, const Fighter* source, Fighter& fighter) {
    const Ticks length = c.tuning.beat_ticks * c.tuning.broken_beats;
    emit(c, cue::Broken{length}, source, &fighter);
    fighter.timers.broken_until = c.now + length;
    fighter.traits.set(Trait::gathered, false);
    force_state(c, source, fighter, State::staggered, length);
    force_state(c, source, fighter, State::exposed, length);
    clear_state(c, fighter, State::guarded);
    reel(c, source, fighter, length);
    fighter.timers.braced_until = {};
}

void drop_morale(Context& c, const Fighter* source, Fighter& fighter, int felt) {
    if (is_broken(fighter)) {
        return;
    }
    fighter.morale = std::max(0, fighter.morale - felt);
    if (fighter.hp == 0 || fighter.player || has_broken_nerve(fighter) ||
        fighter.morale > morale_threshold(c.rules, fighter)) {
        return;
    }
    if (can_flee(c, fighter)) {
        inflict(c, nullptr, fighter, State::fleeing, forever);
    } else if (felt > 0) {
        break_morale(c, source, fighter);
    } else {
        return;
    }
    raise_event(c, fighter, Event::broken, {source});
    if (source != nullptr && source->side != fighter.side) {
        raise_event(c, *source, Event::broke, {&fighter});
    }
}

int mitigated(const Rules& rules, const Fighter& fighter, int loss) {
    return loss > 0 ? modified(rules, fighter, Measure::morale_loss,
                               percent_of(loss, morale_mitigation(rules.tuning, fighter.stats)))
                    : 0;
}

void grieve(Context& c, Fighter& ally, const Fighter& fallen, bool routed) {
    const int loss = c.tuning.morale_ally_fell + (routed ? c.tuning.morale_rout : 0);
    const int felt = std::min(mitigated(c.rules, ally, loss),
                              std::max(0, c.tuning.morale_defeats_per_beat - ally.defeat_losses));
    if (routed) {
        emit(c, cue::Routed{}, nullptr, &ally);
    }
    ally.defeat_losses += felt;
    ally.timers.ally_fell_at = c.now;
    raise_event(c, ally, Event::ally_fell, {&fallen});
    drop_morale(c, nullptr, ally, felt);
}

template <class Visit> void for_each_ally(Context& c, const Fighter& fighter, Visit visit) {
    for_each_near(c, fighter.room, fighter.side, fighter.position, any_distance,
                  [&](Fighter& ally) {
                      if (ally.hp > 0) {
                          visit(ally);
                      }
                  });
}

void collapse_frontline(Context& c, const Fighter& fallen) {
    bool announced = false;
    for_each_ally(c, fallen, [&](Fighter& ally) {
        if (!entity_of(c.rules, ally).backliner) {
            return;
        }
        if (!announced) {
            emit(c, cue::Collapse{}, nullptr, &ally);
            announced = true;
        }
        ally.traits.set(Trait::collapsed);
        ally.engagement.set(Engagement::isolated);
        expose(c, nullptr, ally);
    });
}

} // namespace

void gain_morale(Fighter& fighter, int amount) {
    fighter.morale = std::min(100, fighter.morale + amount);
}

bool can_flee(const Context& c, const Fighter& fighter) {
    return !never_flees(c, fighter) && !fighter.mind.is_puppet &&
           flee_threshold(c.rules, fighter) >= 0;
}

void lose_morale(Context& c, const Fighter* source, Fighter& fighter, int amount) {
    drop_morale(c, source, fighter, mitigated(c.rules, fighter, amount));
}

void spend_opening(Context& c, Fighter& fighter) {
    // A slow finisher can land after the rally, and must not use up the next break.
    fighter.traits.set(Trait::finished, is_broken(fighter) || fighter.states.has(State::fleeing));
    if (is_broken(fighter)) {
        fighter.timers.broken_until =
            std::min(fighter.timers.broken_until, c.now + c.tuning.stagger_ticks);
    }
}

void rally_from_break(Context& c, Fighter& fighter) {
    fighter.traits.set(Trait::finished, false);
    fighter.morale =
        std::min(100, std::max(entity_of(c.rules, fighter).morale.value_or(c.tuning.morale_start),
                               morale_threshold(c.rules, fighter) + c.tuning.rally_margin));
    clear_state(c, fighter, State::staggered);
    clear_state(c, fighter, State::exposed);
    stand_idle(c, fighter);
    emit(c, cue::Rallied{}, &fighter, nullptr);
}

void mourn(Context& c, const Fighter& fallen, bool held_the_front) {
    int standing = 0;
    bool front_holds = false;
    for_each_ally(c, fallen, [&](const Fighter& ally) {
        ++standing;
        front_holds = front_holds || ally.engagement.has(Engagement::engaged);
    });
    for_each_ally(c, fallen, [&](Fighter& ally) { grieve(c, ally, fallen, standing == 1); });
    if (held_the_front && !front_holds) {
        collapse_frontline(c, fallen);
    }
}

void steady_nerve(Context& c, Fighter& fighter) {
    fighter.defeat_losses = 0;
    if (!fighter.states.has(State::fleeing) ||
        c.now - fighter.timers.wounded_at < c.tuning.beat_ticks) {
        return;
    }
    gain_morale(fighter, c.tuning.morale_regain);
    // A fright from a maneuver has its own end, and is not the one rally that a fighter gets.
    if (has_broken_nerve(fighter) && !fighter.traits.has(Trait::has_rallied) &&
        fighter.morale >= flee_threshold(c.rules, fighter) + c.tuning.rally_margin) {
        fighter.traits.set(Trait::has_rallied);
        clear_state(c, fighter, State::fleeing);
        emit(c, cue::Rallied{}, &fighter, nullptr);
    }
}

} // namespace riposte::sim
