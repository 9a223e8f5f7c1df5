// A session's talk, kept clear of its tells.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

void draw_talk(Session& session, double seconds, ui::Transcript* transcript = nullptr);

} // namespace riposte::game
