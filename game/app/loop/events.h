// Empties SDL's queue: the window's own events are dealt with, and the rest become signals.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

void read_events(App& app);

} // namespace riposte::game
