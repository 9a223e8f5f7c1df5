// Fighters coming into the world and being cleared from it. Both move World::fighters, so neither
// may happen while a pointer to a fighter is held.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// It goes last in initiative. Null when the world is full.
Fighter* add_fighter(const Rules& rules, World& world, EntityId entity, Side side, RoomId room,
                     Vec2 position);

// Adds a wave, spread over the free floor round its position that no obstacle cuts off.
void add_wave(const Rules& rules, World& world, const Arrival& wave);

void set_maneuvers(Fighter& fighter, const std::vector<ManeuverId>& maneuvers);
void index_places(World& world);
BlowId new_blow(World& world, const Fighter& source);
BlowId new_hazard_blow(World& world);

// Takes a fighter out of the fight. It stays in the world until it is cleared.
void retire(Context& c, Fighter& fighter, Presence presence);
// Undoes that, for one who has been revived.
void bring_back(Context& c, Fighter& fighter);

void bring_arrivals(Context& c);
void clear_the_beaten(Context& c);

} // namespace riposte::sim
