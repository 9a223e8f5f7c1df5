// Each signal goes to one place: a function key, the menus, the replay viewer or a player's hands.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

std::optional<render::Point> cursor_of(const App& app); // in logical units

void route_signal(App& app, const Signal& signal);

void toggle_fullscreen(App& app);

} // namespace riposte::game
