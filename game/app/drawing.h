// A frame's picture: the scene, then the HUD, the menus and the notices.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

ui::HudView hud_view(App& app); // of the session, which there must be

void draw_game(App& app);

} // namespace riposte::game
