// A session's talk, kept clear of its tells.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

// Returns the top of the line that is being said, or 0 with none.
float draw_talk(Session& session, double seconds, ui::Transcript* transcript = nullptr);

} // namespace riposte::game
