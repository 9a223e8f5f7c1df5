// The ground that a wind-up threatens.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Whom the wind-up is meant for; null once they have fallen or left the room.
Fighter* tell_target(Context& c, const Fighter& fighter);

// Turns the fighter to its target, and lays out the area that its telegraph shows.
void aim_tell(Context& c, Fighter& fighter);

} // namespace riposte::sim
