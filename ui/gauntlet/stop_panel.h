// What waits at one stop of the route.
#pragma once

#include "ui/gauntlet/tokens.h"

namespace riposte::ui {

std::string short_name(const std::string& name); // "The Heron" is "Heron"
Rect stop_panel_in(Rect screen);
// `key` is the one that goes there, or empty if none does.
void draw_stop_panel(const Pen& large, const Stop& stop, const std::string& key);

} // namespace riposte::ui
