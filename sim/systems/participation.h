// How a fighter takes part in its room's fight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Ends observing, and with it any flee window.
void take_part(Context& c, Fighter& fighter, Participation how);

// The first attack in a room starts its fight.
void begin_fight(Context& c, const Fighter& attacker, const Fighter& target);

void select_target(Context& c, Fighter& fighter, const Fighter& target);
void stop_autoattack(Context& c, Fighter& fighter);
void show_autoattack(Context& c, Fighter& fighter, Autoattack state);

} // namespace riposte::sim
