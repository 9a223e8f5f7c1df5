// The game's loop. It is told the time, so a test can run it at any frame rate.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Events, the ticks that are due, then drawing. The frame is not yet on screen: see present.
void run_frame(App& app, double frame_seconds);
void present(App& app);

// Frames by the wall clock, until the player quits.
void run_until_quit(App& app);

} // namespace riposte::game
