// Gives the menus an input, and carries out what they ask for. ui/menus draws the screens; this
// folder fills them in and acts on them.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

void work_menus(App& app, const ui::MenuInput& input);

} // namespace riposte::game
