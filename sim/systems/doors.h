// Doors, and pursuit through them.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

bool is_locked(const World& world, RoomId room, const Door& door);

// In a fight, doors are held against all but the fleeing, the disengaged and mere watchers.
bool doors_work_for(const Rules& rules, const World& world, const Fighter& fighter, bool foes_here);

// The nearest open door that this fighter can get to, or null.
const Door* way_out(const Context& c, const Fighter& fighter);

bool has_pursuit_left(const Context& c, const Fighter& fighter);

void pass_door(Context& c, Fighter& fighter, const Door& door);

// Takes players through the doors that they walk into.
void use_doors(Context& c);

} // namespace riposte::sim
