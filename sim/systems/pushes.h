// Being moved by force, and what one is moved into.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// How far a push of this length goes from this pusher.
Length push_length(const Rules& rules, const Fighter& pusher, const Fighter& victim, Length length);

// Knockback, a push or a pull. A brace rolls against it.
void shove(Context& c, Fighter* source, Fighter& victim, Heading heading, Length distance,
           BlowId blow = {});
// The movement itself, which only being held in place stops.
void send_sliding(Context& c, Fighter& fighter, Heading heading, Length distance);
// One tick of it. A hard push ends at a wall, a fighter, a pit or water, and burns in a hazard.
void slide_on(Context& c, Fighter& fighter);

} // namespace riposte::sim
