// Whether a maneuver can be used, and starting it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// What stands in the way whoever the target is: cooldown, cost, the user's own prerequisites.
Refusal own_refusal(const Rules& rules, const Fighter& fighter, std::size_t slot, Ticks now);
bool suits_target(const Maneuver& maneuver, const Fighter& target);
bool needs_target(const Maneuver& maneuver);
// How near its target must be to be touched.
Length working_range(const Rules& rules, const Fighter& fighter, const Maneuver& maneuver);
// Whom it would be used on now; null for nobody.
Fighter* maneuver_target(Context& c, Fighter& fighter, const Maneuver& maneuver);
Refusal target_refusal(const Rules& rules, const Maneuver& maneuver, const Fighter& fighter,
                       const Fighter* target);

Ticks cooldown_of(const Rules& rules, const Fighter& fighter, const Maneuver& maneuver);

Refusal maneuver_refusal(Context& c, Fighter& fighter, std::size_t slot);
void start_maneuver(Context& c, Fighter& fighter, std::size_t slot);

} // namespace riposte::sim
