// Whether a maneuver can be used, and starting it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// What stands in the way whoever the target is: cooldown, cost, the user's own prerequisites.
Refusal own_refusal(const Rules& rules, const Fighter& fighter, std::size_t slot, Ticks now);
bool suits_target(const Maneuver& maneuver, const Fighter& target);
bool needs_target(const Maneuver& maneuver);
Length working_range(const Maneuver& maneuver); // how near its target must be to be touched
Refusal target_refusal(const Rules& rules, const Maneuver& maneuver, const Fighter& fighter,
                       const Fighter* target);

Refusal maneuver_refusal(Context& c, Fighter& fighter, std::size_t slot);
void start_maneuver(Context& c, Fighter& fighter, std::size_t slot);

} // namespace riposte::sim
