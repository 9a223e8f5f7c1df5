// A boss changing as it is hurt.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Moves on every boss whose health has passed a threshold.
void enter_phases(Context& c);

} // namespace riposte::sim
