// The settings, as dials.
#pragma once

#include "ui/menus/widgets.h"

namespace riposte::ui {

Dial setting_dial(MenuState& state, const SettingRow& row);

} // namespace riposte::ui
