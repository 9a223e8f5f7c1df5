// A session as the HUD is shown it.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

ui::HudView hud_view(Session& session);
bool holds_details(const Session& session); // anyone at this screen

} // namespace riposte::game
