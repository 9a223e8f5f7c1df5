// Carrying out the chosen intent, tick by tick.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Walks where the intent needs it to be, and presses when the moment comes.
void follow_intent(Context& c, Fighter& fighter);

// Between its blows, one that keeps a guard up stands behind it, which can be read.
void keep_guard(Context& c, Fighter& fighter);

// It has disengaged, and its flee window is open.
inline bool is_leaving(const Fighter& fighter) {
    return fighter.timers.flee_window_until.value != 0 && !fighter.player &&
           !fighter.mind.is_puppet;
}

// Makes for a door and goes out by it. The fleeing yield when there is no way out.
void run_for_door(Context& c, Fighter& fighter);

} // namespace riposte::sim
