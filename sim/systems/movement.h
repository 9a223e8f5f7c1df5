// Walking, dashing, being shoved, and keeping bodies apart.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

Length walking_stride(const Rules& rules, const Fighter& fighter); // a tick, when free

void move_fighters(Context& c);

} // namespace riposte::sim
