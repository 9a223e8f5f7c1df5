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
// What only the editor can do. A shipped pack's tuned numbers must be saved in another pack.
enum class Errand : std::uint8_t { none, edit, save_elsewhere };

bool has_own_files(const Session& session); // that this screen may change

// Draws the open inspector's panels over the finished frame.
Errand inspect(Mode& mode, FrameCosts costs, double frame_seconds);

} // namespace riposte::game
