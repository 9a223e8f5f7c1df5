// The effect vocabulary of maneuvers and boss phases.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

struct Cause {
    Fighter& user;
    Vec2 spot; // where a summon or a zone goes
    ManeuverId maneuver;
    BlowId blow;
    int phase = 0; // the user's, from 1, when a boss phase is the cause
};

// Summons and zones happen once, at a spot, whoever is touched.
constexpr bool happens_at_a_spot(const Effect& effect) {
    return has_trait(effect.kind, EffectTrait::at_a_spot);
}

// What an attack gives its user, such as a drain's healing. Its prices and steps come even on a
// miss.
bool needs_blow_to_land(const Maneuver& maneuver, const Effect& effect);

// Damage here is plain loss of health, such as a maneuver's price. A blow's is resolved in blows.h.
void apply_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect);

// What a maneuver does to one fighter that it touched, apart from a blow's damage.
void apply_touch(Context& c, const Cause& cause, Fighter& touched);

// Pulses effects over time, and ends timed changes.
void run_lingering(Context& c);

} // namespace riposte::sim
