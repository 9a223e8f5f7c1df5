// Bringing fighters who are already on the field into line with a tuned pack.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/world.h"

namespace riposte::game {

// A fighter copies its health, stats and dodging from its entity as it arrives. This works them out
// again, and keeps its levels and the share of health that is left. The world must be valid under
// both sets of rules.
sim::World refitted(sim::World world, const sim::Rules& before, const sim::Rules& after);

} // namespace riposte::game
