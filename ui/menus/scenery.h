// The painted places that the menus stand in.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

RIPOSTE_ENUM(Locale, ridge, camp, map, armoury, archive, winch_room, tavern)

struct Scenery {
    Locale locale = Locale::ridge;
    std::string map; // which the ridge and the camp look out over
};

// None for a screen that stands in a room, or over a fight. A dialog has that of the screen below.
std::optional<Scenery> scenery_of(const MenuState& state);
void draw_scenery(const Pen& pen, const Scenery& scenery, const MenuState& state);

// Where a map lies when it fills the window.
Rect map_box(Rect screen);
// Open country stands in for a map that is not there.
void draw_world_map(const Pen& pen, const std::string& map, Rect box);
// Sparks that rise through the box.
void draw_embers(const Pen& pen, Rect box, int count, Rgba ink = rgb(0xffc46b));
// The hero of the first world, standing on the floor of a painted room.
void draw_keeper(const Pen& pen, const MenuData& data);

} // namespace riposte::ui
