// Reposition: the dash, and the outflank that it may be.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Within `range`, with nothing on the ground between that would stop a dash.
bool can_circle(const Rules& rules, const Fighter& mover, const Fighter& target, Length range);

// The spot behind `target` where an outflank lands.
Vec2 flank_of(const Rules& rules, const Fighter& mover, const Fighter& target);

// A player dashes at once. The AI's outflank is telegraphed first.
void start_reposition(Context& c, Fighter& fighter, bool deliberate);
void finish_outflank_tell(Context& c, Fighter& fighter);

// Where a dash, a retreat or an interception's step should be after `elapsed` ticks.
Vec2 travelled_to(const Doing& doing, Ticks elapsed);

} // namespace riposte::sim
