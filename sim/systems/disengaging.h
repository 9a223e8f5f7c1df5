// Breaking away from a fight, which opens its doors for a while.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

void try_disengage(Context& c, Fighter& fighter);
void close_flee_window(Context& c, Fighter& fighter);

} // namespace riposte::sim
