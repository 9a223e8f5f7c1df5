#include "sim/systems/morale.h"

#include "sim/rules/formulas.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void drop_morale(Context& c, Fighter& fighter, int felt) {
    fighter.morale = std::max(0, fighter.morale - felt);
    if (fighter.hp > 0 && fighter.morale <= flee_threshold(c.rules, fighter)) {
        inflict(c, nullptr, fighter, State::fleeing, forever);
    }
}

int mitigated(const Tuning& tuning, const Fighter& fighter, int loss) {
    return percent_of(loss, morale_mitigation(tuning, fighter.stats));
}

void grieve(Context& c, Fighter& ally, bool routed) {
    const int loss = c.tuning.morale_ally_fell + (routed ? c.tuning.morale_rout : 0);
    const int felt = std::min(mitigated(c.tuning, ally, loss),
                              std::max(0, c.tuning.morale_defeats_per_beat - ally.defeat_losses));
    if (routed) {
        emit(c, cue::Routed{}, nullptr, &ally);
    }
    ally.defeat_losses += felt;
    ally.timers.ally_fell_at = c.now;
    trigger(c, ally, Trigger::ally_fell);
    drop_morale(c, ally, felt);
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

void lose_morale(Context& c, Fighter& fighter, int amount) {
    drop_morale(c, fighter, mitigated(c.tuning, fighter, amount));
}

void mourn(Context& c, const Fighter& fallen, bool held_the_front) {
    int standing = 0;
    bool front_holds = false;
    for_each_ally(c, fallen, [&](const Fighter& ally) {
        ++standing;
        front_holds = front_holds || ally.engagement.has(Engagement::engaged);
    });
    for_each_ally(c, fallen, [&](Fighter& ally) { grieve(c, ally, standing == 1); });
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
