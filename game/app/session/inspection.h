// Shows the fight to the inspector, and carries out what the designer asks of it.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

void toggle_inspector(App& app);

// Draws its panels over the finished frame.
void inspect(App& app, double frame_seconds);

} // namespace riposte::game
