// The phase in which statuses act.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Forgets the last tick's queue.
void open_trigger_queue(Context& c);

// Fires the triggers that this tick's events woke, in the order of waking, with those that they
// wake in turn. Then it ends spent statuses, moves bosses on and fells the beaten, and does the
// same for whatever those wake.
void run_triggers(Context& c);

} // namespace riposte::sim
