// Keys and buttons as the settings file spells them: "key W", "mouse 1", "button a",
// "trigger lefttrigger" or "none". A key goes by its place on a US keyboard, whatever the layout.
#pragma once

#include "ui/bindings.h"

namespace riposte::game {

std::string stored_input(ui::Input input);
std::optional<ui::Input> parse_stored_input(const std::string& text);

} // namespace riposte::game
