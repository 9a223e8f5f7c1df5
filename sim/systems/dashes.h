// Reposition: the dash, and the outflank that it may be.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Its edge is within `range`, with nothing on the ground between that would stop a dash.
bool can_circle(const Rules& rules, const Fighter& mover, const Fighter& target, Length range);
// The spot beyond `target`, clear of its body, where an outflank lands.
Vec2 flank_of(const Rules& rules, const Fighter& mover, const Fighter& target);

// A player dashes at once. The AI's outflank is told first.
void start_reposition(Context& c, Fighter& fighter, bool may_read);
// False if it was stopped short, which ends its string.
bool finish_outflank_tell(Context& c, Fighter& fighter);
// The blow in the back that reading a guard has earned, as the dash passes its target.
void strike_in_passing(Context& c, Fighter& fighter);

// Where a dash, a retreat or an interception's step should be after `elapsed` ticks.
Vec2 travelled_to(const Doing& doing, Ticks elapsed);

} // namespace riposte::sim
