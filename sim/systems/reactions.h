// The one reaction that a fighter has each round, and the four ways to spend it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// The chance that `ally` steps in for `shielded` now; 0 when it cannot.
int step_in_chance(const Rules& rules, const Fighter& ally, const Fighter& shielded, Ticks now);

// The likeliest ally rolls, and steps in front if it passes. Null when nobody does.
Fighter* try_intercept(Context& c, const Contact& contact);

// The granted reaction that would meet such a blow.
Reaction coming_reaction(const Fighter& defender, bool unguardable);

// Spends the target's granted reaction if it fits this blow, and says which it was.
Reaction use_granted_reaction(Context& c, const Contact& contact);

void provoke_opportunity_attacks(Context& c, Fighter& leaver);
void provoke_interrupts(Context& c, Fighter& caster);

} // namespace riposte::sim
