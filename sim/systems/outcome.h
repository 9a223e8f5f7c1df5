// Whether the fight is over.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

int enemies_left(const World& world); // standing, or still to come

void judge_outcome(Context& c);

} // namespace riposte::sim
