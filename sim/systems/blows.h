// Blows are gathered first and resolved together, so two fighters can fell each other.
#pragma once

#include "sim/systems/context.h"

#include <algorithm>

namespace riposte::sim {

// Adds the contact, unless its target is in i-frames and is not reading it. True if it did.
bool touch(Context& c, const Contact& contact);

// Touches each fighter of `side` in the area, the one it was `aimed_at` first. Only that one gets
// the contact's payoff. True if anybody was there at all.
bool gather_area(Context& c, Contact contact, RoomId room, Side side, const Area& area,
                 FighterId aimed_at = {});

// It has read a blow with its guard on this tick, so no other blow of this tick hurts it.
inline bool is_riposting(const Context& c, const Fighter& fighter) {
    return std::ranges::find(c.scratch.riposters, &fighter) != c.scratch.riposters.end();
}

void resolve_blows(Context& c);

} // namespace riposte::sim
