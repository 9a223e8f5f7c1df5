// Nerve: losing it, running or breaking, and rallying.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Neither lost morale, nor a fright, nor its own choice makes it leave a fight.
inline bool never_flees(const Context& c, const Fighter& fighter) {
    const Entity& entity = entity_of(c.rules, fighter);
    bool never = fighter.player || fighter.id == c.world.progress.ward ||
                 entity.role == Role::boss || has_flag(c.rules, fighter, Capability::never_flees);
    for (const BiasId bias : entity.biases) {
        never = never || c.rules.biases[bias.index()].never_flees;
    }
    return never;
}

bool can_flee(const Context& c, const Fighter& fighter);

// It flees from lost morale. A maneuver's fright, by contrast, passes.
inline bool has_broken_nerve(const Fighter& fighter) {
    return fighter.timers.state_until[index_of(State::fleeing)] == forever;
}

void gain_morale(Fighter& fighter, int amount);
// `amount` is before mitigation. At its threshold the fighter flees or, if it cannot, breaks.
void lose_morale(Context& c, const Fighter* source, Fighter& fighter, int amount);
// A finisher has landed, so the opening closes.
void spend_opening(Context& c, Fighter& fighter);
// The end of being broken.
void rally_from_break(Context& c, Fighter& fighter);

// What a fall does to the allies who saw it: lost morale, a rout, a collapsed frontline.
void mourn(Context& c, const Fighter& fallen, bool held_the_front);

// Once a beat: the fleeing recover their nerve if they were left alone.
void steady_nerve(Context& c, Fighter& fighter);

} // namespace riposte::sim
