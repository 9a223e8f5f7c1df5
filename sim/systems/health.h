// Losing and regaining health, and what follows from it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Takes health and nothing else. A fighter at 0 stays up until settle_defeats.
void reduce_health(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow);

// What health lost to a blow also costs: morale, the combo, a moment's recovery.
void suffer_wound(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow);

void heal(Context& c, Fighter* healer, Fighter& patient, int amount, ManeuverId maneuver);

// Fells everybody at 0 together, and moves bosses on to their next phase.
void settle_defeats(Context& c);

} // namespace riposte::sim
