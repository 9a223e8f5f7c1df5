// Where the AI walks. It only sets the stick; movement does the rest.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

inline constexpr Ticks steer_period{6}; // a path is good for this long

inline void halt(Fighter& fighter) {
    fighter.controls.move = {};
}

// False when there is no way there.
bool walk_to(Context& c, Fighter& fighter, Vec2 goal);

// Walks until the other is well within `reach` and in sight.
void approach(Context& c, Fighter& fighter, const Fighter& other, Length reach);
// The same at a foe, but by way of a station if that is a player. Without `has_turn` it may wait
// farther out.
void confront(Context& c, Fighter& fighter, const Fighter& foe, Length reach, bool has_turn = true);
void back_away(Context& c, Fighter& fighter, const Fighter& foe);

// Runs from the nearest foe, but stays in the room.
void keep_away(Context& c, Fighter& fighter);

// The way from `danger` with the most room, for a step or a dash of this length.
Heading roomiest_escape(const Rules& rules, const Fighter& fighter, Vec2 danger, Length length);

// During a wind-up, until its aim locks.
void close_in(Context& c, Fighter& fighter);

// With no foe in the room: pursues its quarry, follows its player, or stands.
void roam(Context& c, Fighter& fighter);

} // namespace riposte::sim
