// Taking stock of who stands where.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Rebuilds the scratch lists. Needed first on every tick, and after a fighter is added.
void index_fighters(Context& c);

// Works out each fighter's ground, its engagement states, and the tells aimed at it.
void survey(Context& c);

} // namespace riposte::sim
