// Text fields, and the keypad that lets a gamepad or a mouse type in them.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

// Adds what the field accepts, by whole characters, as far as there is room.
void type_into(const TextField& field, std::string_view typed);

// Enter moves on to the widget that is added next.
void add_field(Page& page, MenuState& state, const TextField& field, std::string_view placeholder,
               Rect place);

} // namespace riposte::ui
