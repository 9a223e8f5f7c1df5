// Gaining and losing states, and changing activity.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// A price, which is always paid and buys no immunity. A player does not choose what a trigger does.
inline bool is_own_choice(const Context& c, const Fighter* source, const Fighter& victim) {
    return source == &victim && !(victim.player && c.firing_status);
}

// False if the victim is immune to this loss of control. If not, it is immune from now until a beat
// after `duration`: to the same kind or, if it is a player, to every kind.
bool restrain(Context& c, const Fighter* source, Fighter& victim, Restraint restraint,
              Ticks duration);

// Control has come back early, so the immunity runs from now.
void end_restraint(Context& c, Fighter& fighter, Restraint restraint);

// Applies a state, unless a brace holds against it or the fighter is immune. True if it took.
bool inflict(Context& c, Fighter* source, Fighter& victim, State state, Ticks duration,
             BlowId blow = {});
bool unbalance(Context& c, Fighter* source, Fighter& victim, BlowId blow = {});
bool expose(Context& c, Fighter* source, Fighter& victim, BlowId blow = {});
void clear_state(Context& c, Fighter& fighter, State state);

// Sets a state whatever would resist it.
void force_state(Context& c, const Fighter* source, Fighter& victim, State state, Ticks duration);
// A brace's roll against being moved or unbalanced.
bool holds_firm(Context& c, const Fighter* source, Fighter& victim, BlowId blow);
// Ends a guard and the AI's string with it, and for a while keeps down one that would be raised
// again at once.
void knock_guard_aside(Context& c, Fighter& fighter);
// It has a status that raises its guard again at once, and nothing stops that now.
bool keeps_guard_up(const Context& c, const Fighter& fighter);

// Ends its wind-up or stance, and its string.
void break_off_action(Context& c, const Fighter* source, Fighter& fighter);
// The same, and it can do nothing for at least this long.
void reel(Context& c, const Fighter* source, Fighter& fighter, Ticks length);
void stop_travelling(Context& c, Fighter& fighter); // ends a dash or a retreat

// Starts an activity in place of the old one, dropping any stance.
Doing& begin(Context& c, Fighter& fighter, Activity activity, Action action, Ticks length);
void stand_idle(Context& c, Fighter& fighter);

} // namespace riposte::sim
