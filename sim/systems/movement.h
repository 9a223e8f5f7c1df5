// Walking, dashing and being shoved.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

Length walking_stride(const Rules& rules, const Fighter& fighter); // a tick, when free

// Dashing, retreating, leaping or stepping in: it follows a set path, through any body in its way.
inline bool is_travelling(const Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    return activity == Activity::dash || activity == Activity::retreat ||
           activity == Activity::intercept || fighter.doing.airborne;
}

// Moves a fighter as far as walls and braced enemies let it.
void displace(Context& c, Fighter& fighter, Vec2 offset);

void move_fighters(Context& c);

} // namespace riposte::sim
