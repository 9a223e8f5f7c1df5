// The replay viewer's controls: pause, step both ways, speed, scrub, a state dump and leaving.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

ui::Transport transport_of(Session& session);

// True if the player asks to leave.
bool control_viewer(Session& session, const Signal& signal);

} // namespace riposte::game
