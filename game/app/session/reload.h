// Saving a pack begins the fight again, on the same seed. A bad save leaves it running.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

void reload_if_saved(App& app);

} // namespace riposte::game
