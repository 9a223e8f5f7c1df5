// Turns the world into what the view may know of it.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/world.h"

namespace riposte::sim {

// Replaces all of `out` but its cues.
void describe_into(const Rules& rules, const World& world, Choreography& out);

} // namespace riposte::sim
