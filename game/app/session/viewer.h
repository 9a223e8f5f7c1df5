// The replay viewer's controls: pause, step both ways, speed, scrub and a state dump.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

ui::Transport transport_of(Session& session);

void control_viewer(App& app, const Signal& signal);

} // namespace riposte::game
