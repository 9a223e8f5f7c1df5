// Gaining and losing states, changing activity, and being moved.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// False if the victim is immune to this loss of control. If not, it is immune from now until a beat
// after `duration`: to the same kind or, if it is a player, to every kind.
bool restrain(Context& c, const Fighter* source, Fighter& victim, Restraint restraint,
              Ticks duration);

// Applies a state, unless a brace holds against it or the fighter is immune. True if it took.
bool inflict(Context& c, Fighter* source, Fighter& victim, State state, Ticks duration,
             BlowId blow = {});
bool unbalance(Context& c, Fighter* source, Fighter& victim, BlowId blow = {});
bool expose(Context& c, Fighter* source, Fighter& victim, BlowId blow = {});
void clear_state(Context& c, Fighter& fighter, State state);

// Knockback, a push or a pull. A brace rolls against it.
void shove(Context& c, Fighter* source, Fighter& victim, Heading heading, Length distance,
           BlowId blow = {});
// The movement itself, which only being pinned stops.
void send_sliding(Context& c, Fighter& fighter, Heading heading, Length distance);

// Starts an activity in place of the old one, dropping any stance.
Doing& begin(Context& c, Fighter& fighter, Activity activity, Action action, Ticks length);
void stand_idle(Context& c, Fighter& fighter);

} // namespace riposte::sim
