// From a press to an action: the input buffer and stances.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Puts a press in the buffer. Players and the AI both act through this.
void press(Context& c, Fighter& fighter, Action action, std::size_t maneuver_slot = 0,
           Heading aim = {});
void refuse(Context& c, const Fighter& fighter, Action action, Refusal why);

// How long the AI holds a guard or a brace. A drillmaster gives its pupil longer.
inline Ticks stance_length(const Tuning& tuning, const Fighter& fighter) {
    return tuning.ai_stance_ticks * (fighter.mind.is_puppet ? 2 : 1);
}

// Ends activities that are over, fires waiting presses, and runs autoattack.
void act(Context& c);

// Pressing that answer again on tick `now` is too soon to be a read.
bool is_mashing(const Tuning& tuning, const Fighter& fighter, Action answer, Ticks now);

} // namespace riposte::sim
