// The ground that a wind-up threatens.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Whom the wind-up is meant for; null once they have fallen or left the room.
Fighter* tell_target(Context& c, const Fighter& fighter);

// Turns the fighter to its target, and lays out the area that its telegraph shows.
void aim_tell(Context& c, Fighter& fighter);

// One line of the spread that is being wound up.
Area path_of_shot(const Rules& rules, const Fighter& shooter, int shot, int shots);

// How far its swing reaches. A shove with a bow in hand is still at arm's length.
Length swing_reach(const Rules& rules, const Fighter& fighter, ManeuverId step);

} // namespace riposte::sim
