// Keeping bodies apart.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

void keep_bodies_apart(Context& c);

} // namespace riposte::sim
