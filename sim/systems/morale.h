// Nerve: losing it, running, and rallying.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

void gain_morale(Fighter& fighter, int amount);
void lose_morale(Context& c, Fighter& fighter, int amount); // before mitigation

// What a fall does to the allies who saw it: lost morale, a rout, a collapsed frontline.
void mourn(Context& c, const Fighter& fallen, bool held_the_front);

// Once a beat: the fleeing recover their nerve if they were left alone.
void steady_nerve(Context& c, Fighter& fighter);

} // namespace riposte::sim
