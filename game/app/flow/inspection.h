// Shows the fight to the inspector, and carries out what the designer asks of it.
#pragma once

#include "game/app/flow/mode.h"

namespace riposte::game {

struct FrameCosts {
    float step_milliseconds = 0;
    float draw_milliseconds = 0;
};

// Both need the mode to have a fight on show.
void toggle_inspector(Mode& mode);
// Draws the open inspector's panels over the finished frame.
void inspect(Mode& mode, FrameCosts costs, double frame_seconds);

} // namespace riposte::game
