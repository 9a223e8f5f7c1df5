#pragma once

#include "game/match/bot.h"

namespace riposte::game {

// The same bot for player 0, limited to what keys and a mouse can say: eight ways to walk, 64 to
// dash. It needs no view. Its fight with the view off equals its fight through sdl_events.
Bot by_hand(Bot bot);

} // namespace riposte::game
