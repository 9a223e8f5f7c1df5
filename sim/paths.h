// Finding a way round a room's obstacles. Bots and the inspector use the paths that the AI uses.
#pragma once

#include "sim/rules/rules.h"

namespace riposte::sim {

// Every body keeps this far from walls, so a gap that one fighter fits through, all do.
inline constexpr Length wall_clearance{400};

Waypoints find_waypoints(const Room& room);

bool can_walk(const Room& room, Vec2 from, Vec2 to); // in a straight line
bool on_floor(const Room& room, Vec2 point);
Vec2 nearest_floor(const Room& room, Vec2 point);

// Where a body ends up that tries to go straight from `from` by `offset`, sliding along walls.
Vec2 slide(const Room& room, Vec2 from, Vec2 offset);

// The next point to walk straight to, or nothing when there is no way.
std::optional<Vec2> next_waypoint(const Rules& rules, RoomId room, Vec2 from, Vec2 to);

// Whether one can walk from the floor nearest `from` to the floor nearest `to`, by any way.
bool is_reachable(const Rules& rules, RoomId room, Vec2 from, Vec2 to);

// The door of `from` that starts the shortest way to `to` among the encounter's rooms, or null.
// With no `to`, the way out of the fight.
const Door* door_toward(const Rules& rules, const Encounter& encounter, RoomId from, RoomId to);
bool leads_out(const Encounter& encounter, const Door& door);

} // namespace riposte::sim
