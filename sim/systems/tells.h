// Wind-ups: starting one, and the next step of a string.
#pragma once

#include "sim/systems/context.h"

#include <algorithm>

namespace riposte::sim {

// False when a player already has as many tells to read as is fair, or one that lands too near
// this.
bool may_add_tell(const Context& c, const Fighter& target, Ticks lands_at);
// When a tell that began now would reach the target.
Ticks landing_time(const Context& c, const Fighter& fighter, const Fighter& target,
                   ManeuverId maneuver);
// Notes a tell at this fighter, for may_add_tell.
void count_tell_at(Context& c, Fighter& target, Ticks lands_at);

// Winds up a swing, a maneuver's step, or the AI's outflank. `target` may be null.
Doing& start_tell(Context& c, Fighter& fighter, Action action, Fighter* target,
                  ManeuverId maneuver = {}, Payoff payoff = Payoff::none);
// The step of its weapon that its next swing takes; none for a plain swing.
ManeuverId next_swing(const Rules& rules, const Fighter& fighter);
// Winds up a maneuver's step, or takes up the stance that it is.
void start_step(Context& c, Fighter& fighter, Fighter* target, ManeuverId step);
// Goes on with a string once its delay is over.
void continue_string(Context& c, Fighter& fighter);
// It will take `next_step` by itself. A player's weapon waits for the next swing instead.
bool is_in_string(const Rules& rules, const Fighter& fighter);

TellKind tell_kind(const Rules& rules, const Fighter& fighter);
bool is_shot(const Rules& rules, const Fighter& fighter); // what it is winding up will fly
inline Ticks flight_time(const Tuning& tuning, Vec2 from, Vec2 to) {
    return {distance(from, to).value * ticks_per_second / tuning.missile_speed.value};
}
// A foe's crimson area.
bool hits_own_side(const Fighter& fighter);

// A leap is in the air for this many last ticks of its wind-up.
inline Ticks leap_ticks(const Tuning& tuning) {
    return std::max(Ticks{1}, tuning.aim_lock_ticks);
}

// The AI's aim stops following its target in time for a player to answer.
inline bool is_locked(const Tuning& tuning, const Fighter& fighter, Ticks now) {
    return (!fighter.player || fighter.doing.motion == Motion::leap) &&
           fighter.doing.until - now <= tuning.aim_lock_ticks;
}

} // namespace riposte::sim
