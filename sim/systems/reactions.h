// The one reaction that a fighter has each round, and the ways to spend it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// The chance that `ally` steps in for `shielded` now; 0 when it cannot.
int step_in_chance(const Rules& rules, const Fighter& ally, const Fighter& shielded, Ticks now);

// The likeliest ally rolls, and steps in front if it passes. Null when nobody does.
Fighter* try_intercept(Context& c, const Contact& contact);

void spend_reaction(Fighter& fighter);

void provoke_opportunity_attacks(Context& c, Fighter& leaver);
void provoke_interrupts(Context& c, Fighter& caster);

} // namespace riposte::sim
