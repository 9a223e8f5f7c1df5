// Input's way through the loop: from SDL's events to signals, and on to the fight or the menus.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

void read_events(App& app);
void route_signal(App& app, const Signal& signal);
void work_menus(App& app, const ui::MenuInput& input);

std::optional<render::Point> cursor_of(const App& app); // in logical units
void toggle_fullscreen(App& app);
void go_to_editor(App& app, Errand errand); // from a fight, if its pack has files

} // namespace riposte::game
