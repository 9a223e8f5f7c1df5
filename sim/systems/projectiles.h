// Shots in flight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Sends shots down the lines that the shooter's telegraphs showed.
void launch_projectiles(Context& c, const Fighter& shooter, int combo);
// Sends the shot that was riposted back at its shooter.
void return_shot(Context& c, const Contact& contact);

void fly_projectiles(Context& c);

} // namespace riposte::sim
