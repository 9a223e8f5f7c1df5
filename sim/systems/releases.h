// The end of a wind-up: its blow, shots and effects, and the follow-through.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Aims every wind-up, turns feints, and gathers the blows of those that are due.
void release_blows(Context& c);

// A riposte's blow back, which has no wind-up.
void strike_at_once(Context& c, Fighter& fighter, Fighter& target);

} // namespace riposte::sim
