// Telling a fighter's statuses what has happened to it. The triggers that this wakes wait in a
// queue until run_triggers.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

struct Happening {
    const Fighter* other = nullptr;
    int amount = 0;
    Flags<BlowKind> blow;
    StatusId status;     // gained, lost or applied
    ResourceId resource; // that changed by `amount`
};

void wake_triggers(Context& c, const Fighter& bearer, Event event, const Happening& happening);

inline void raise_event(Context& c, const Fighter& bearer, Event event,
                        const Happening& happening = {}) {
    if (bearer.events.has(event)) {
        wake_triggers(c, bearer, event, happening);
    }
}

// Notes in the trace, if there is one, that a trigger fired, or why it did not.
void trace_firing(Context& c, const Firing& firing, std::string_view held_back = {});

} // namespace riposte::sim
