// Where foes stand round a player: left and right first, a body's width apart, and never straight
// above or below, where one figure would hide the other.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Walks to its station and faces the player. `has_turn` brings it into `reach`. False if the walls
// leave it no station, so that it must find its own way.
bool keep_station(Context& c, Fighter& fighter, const Fighter& player, Length reach, bool has_turn);

} // namespace riposte::sim
