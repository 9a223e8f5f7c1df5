// Attack: the press, and the autoattack that it starts.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// What a pressed Attack on this foe would earn, if it were in reach.
Payoff payoff_against(const Tuning& tuning, const Fighter& fighter, const Fighter& foe,
                      Ticks pressed_at);
// How far away the foe's edge may be for that swing, stepping in.
Length striking_range(const Rules& rules, const Fighter& fighter, Payoff payoff);

void order_attack(Context& c, Fighter& fighter, bool may_read);
void run_autoattack(Context& c, Fighter& fighter);

} // namespace riposte::sim
