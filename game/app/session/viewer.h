// The replay viewer's controls: pause, step both ways, speed, scrub, a state dump and leaving.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

ui::Transport transport_of(App& app); // of the session, which there must be

void control_viewer(App& app, const Signal& signal);

} // namespace riposte::game
