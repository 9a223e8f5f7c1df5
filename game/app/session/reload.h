// Saving a pack begins the fight again, on the same seed. Between the fights of a campaign it
// renews the camp. A bad save changes nothing.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

void reload_if_saved(App& app);

} // namespace riposte::game
