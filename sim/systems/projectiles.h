// Shots in flight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Sends a shot down the line that the shooter's telegraph showed.
void launch_projectile(Context& c, const Fighter& shooter);

void fly_projectiles(Context& c);

} // namespace riposte::sim
