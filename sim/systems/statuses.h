// Gaining and losing statuses during a fight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

inline bool hurts_or_holds(const Status& status) {
    return status.hurts_bearer || (status.flags & controlling_flags).any();
}

// False if the bearer is immune to it, or to the loss of control that it brings. `lasts` stands in
// for the status's own duration.
bool give_status(Context& c, Fighter* source, Fighter& bearer, Dose dose,
                 std::optional<Ticks> lasts = {});
// That many stacks, or with 0 all of them.
void remove_status(Context& c, Fighter& bearer, StatusId status, int stacks = 0);

template <class Test>
void remove_statuses_if(Context& c, Fighter& bearer, Test test, int stacks = 0) {
    for (std::size_t at = bearer.status_count; at-- > 0;) {
        if (const HeldStatus held = bearer.statuses[at];
            test(held, status_row(c.rules, held.status))) {
            remove_status(c, bearer, held.status, stacks);
        }
    }
}

// Keeps a zone's status on somebody who stands in it.
void sustain_status(Context& c, Fighter* source, Fighter& bearer, StatusId status);

// On a fighter's first tick: announces the statuses that it came with.
void announce_statuses(Context& c, Fighter& fighter);
// On the tick of Timers::statuses_due: raises the pulses, and notes what is about to end.
void age_statuses(Context& c, Fighter& fighter);
void end_spent_statuses(Context& c);

} // namespace riposte::sim
