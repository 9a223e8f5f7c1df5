// What an effect is good for, judged only by what it declares. The AI and the bots choose by this,
// so a new status needs no teaching.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/fighter.h"

namespace riposte::sim {

// 1 if it helps whoever receives it, -1 if it harms them, and 0 if neither.
int benefit_of(const Rules& rules, const Effect& effect);

// Whether any effect of the maneuver, or of its later steps, would do its user's side any good.
// `subject` is the foe or the ally that it would be used on, or the user.
bool is_worth_using(const Rules& rules, const Maneuver& maneuver, const Fighter& user,
                    const Fighter& subject);

// Fills in each status's benefit, and which maneuvers are worth using at any time.
void weigh_rows(Rules& rules);

} // namespace riposte::sim
