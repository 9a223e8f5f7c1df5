#pragma once

#include "game/content/pack.h"

namespace riposte::game {

// A training room: its foe never falls, so it cannot be won. It is optional, and never "next".
bool is_endless(const sim::Rules& rules, const Chapter& chapter);

} // namespace riposte::game
