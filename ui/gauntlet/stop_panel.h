// What waits at one stop of the route.
#pragma once

#include "ui/gauntlet/tokens.h"

namespace riposte::ui {

std::string short_name(const std::string& name); // "The Heron" is "Heron"
Rect stop_panel_in(Rect screen);
Rect go_button_in(Rect screen);
Rect sky_in(Rect screen); // where words hide no stop

// In the sky, under any notices: whom the party waits for, and a stop's objective and affixes.
void draw_sky_notes(const Pen& pen, const std::string& waiting, const Stop* stop,
                    float notices_bottom);

// `key` is the one that goes there, or empty if none does.
void draw_stop_panel(const Pen& large, const Stop& stop, const std::string& key);

} // namespace riposte::ui
