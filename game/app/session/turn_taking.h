// The turns clock as the player works it: which presses are a choice, and when time holds again.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

// Starts or stops the turns clock, to suit the settings and who is playing.
void choose_clock(Session& session);

// It is holding for the player.
bool awaits_choice(const Session& session);
std::vector<OpenRead> reads_on_offer(Session& session); // none while time runs

// As set, except that in turns nobody keeps a key down while they think.
ui::StanceMode stance_mode(const Session& session);

// Call it after the first seat's hands have had the signal.
void choose_turn(Session& session, const Signal& signal);

// Call it after every tick.
void watch_turn(Session& session);

} // namespace riposte::game
