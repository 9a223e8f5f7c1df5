// Gives the menus an input, and carries out what they ask for.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

void work_menus(App& app, const ui::MenuInput& input);

} // namespace riposte::game
