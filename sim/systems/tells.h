// Wind-ups: starting one and releasing it.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// False when a player already has as many tells to read as is fair.
bool may_add_tell(const Context& c, const Fighter& target, int about_to_start = 0);

inline void count_tell_at(Fighter& target) {
    target.tells_aimed_here = static_cast<std::uint8_t>(std::min(255, target.tells_aimed_here + 1));
}

// Winds up a swing, a maneuver, or the AI's outflank. `target` may be null.
Doing& start_tell(Context& c, Fighter& fighter, Action action, Fighter* target,
                  ManeuverId maneuver = {});

TellKind tell_kind(const Rules& rules, const Fighter& fighter);

// The AI's aim stops following its target in time for a player to answer.
inline bool is_locked(const Tuning& tuning, const Fighter& fighter, Ticks now) {
    return !fighter.player && fighter.doing.until - now <= tuning.aim_lock_ticks;
}

// Aims every wind-up, and gathers the blows of those that are due.
void release_blows(Context& c);

} // namespace riposte::sim
