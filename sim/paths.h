// Finding a way round a room's obstacles. Bots and the inspector use the paths that the AI uses.
#pragma once

#include "sim/rules/rules.h"

namespace riposte::sim {

// Every body keeps this far from walls, so a gap that one fighter fits through, all do.
inline constexpr Length wall_clearance{400};

BoxIndex index_obstacles(const Room& room);
Waypoints find_waypoints(const Room& room);

bool can_walk(const Room& room, Vec2 from, Vec2 to); // in a straight line
bool on_floor(const Room& room, Vec2 point);
Vec2 nearest_floor(const Room& room, Vec2 point);

// How far a line gets, up to `range`, before a wall or the room's edge stops it.
Length clear_range(const Room& room, Vec2 from, Heading heading, Length range);

// Whether a hand at `from` reaches a lever, a brazier or a door. One that is set into a wall or a
// prop is worked from the nearest side.
bool can_touch(const Room& room, Vec2 from, Vec2 thing, Length range);

// The ground that a brazier's coals cover when it is kicked from `from`.
Area spill_of(const Room& room, Vec2 from, Vec2 brazier, Length radius);

// Where a body ends up that tries to go straight from `from` by `offset`, sliding along walls.
Vec2 slide(const Room& room, Vec2 from, Vec2 offset);

// The next point to walk straight to, or nothing when there is no way.
std::optional<Vec2> next_waypoint(const Rules& rules, RoomId room, Vec2 from, Vec2 to);

// Whether one can walk from the floor nearest `from` to the floor nearest `to`, by any way.
bool is_reachable(const Rules& rules, RoomId room, Vec2 from, Vec2 to);

// The floor just inside a door.
Vec2 doorstep(const Room& room, const Door& door);

// Whether one who stands at `from` can walk up to the door and through it.
bool can_get_to(const Rules& rules, RoomId room, Vec2 from, const Door& door);

// Where one stands who has just come into `room` from the room `from`.
Vec2 arrival_spot(const Rules& rules, RoomId room, RoomId from);

// The door of `from` that starts the shortest way to `to` among the encounter's rooms, or null.
// With no `to`, the way out of the fight. With `standing`, only a door that can be got to from
// there.
const Door* door_toward(const Rules& rules, const Encounter& encounter, RoomId from, RoomId to,
                        std::optional<Vec2> standing = {});
bool leads_out(const Encounter& encounter, const Door& door);

} // namespace riposte::sim
