// What the AI sees when it decides: only what a player could, and only after its reaction delay.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Any of these may be null.
struct Situation {
    const Fighter* target = nullptr;    // the foe with the most threat
    const Fighter* backliner = nullptr; // a foe worth pressing
    const Fighter* prey = nullptr;      // a foe that is fleeing or nearly dead
    const Fighter* most_hurt = nullptr; // of its allies
    const Fighter* tell = nullptr;      // whose wind-up it has seen coming
    bool foe_close = false;
    bool way_out = false;
};

Situation assess_situation(Context& c, const Fighter& fighter);

const Fighter* seen_tell(const Context& c, const Fighter& fighter);
bool sees_stance(const Context& c, const Fighter& watcher, const Fighter& other, Activity stance);
bool sees_state(const Context& c, const Fighter& watcher, const Fighter& other, State state);

// Beats in which nobody has been hurt.
inline int idle_beats(const Context& c) {
    return (c.now - c.world.progress.last_wound_at).value / c.tuning.beat_ticks.value;
}

// How near a foe may come before the fighter feels crowded out of its preferred band.
Length band_edge(const Rules& rules, const Fighter& fighter);

} // namespace riposte::sim
