// Shots in flight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// How far a shot gets, up to `range`, before a wall or the room's edge stops it.
Length clear_range(const Room& room, Vec2 from, Heading heading, Length range);

// Sends a shot down the line that the shooter's telegraph showed.
void launch_projectile(Context& c, const Fighter& shooter);

void fly_projectiles(Context& c);

} // namespace riposte::sim
