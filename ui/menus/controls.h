// The settings' tab for rebinding.
#pragma once

#include "ui/menus/page.h"

namespace riposte::ui {

void add_controls(Page& page, MenuState& state, Rect body);
// The press that ends MenuState::capture.
void bind_captured(MenuState& state, Input input);

} // namespace riposte::ui
