// The parts of a tick that are the same wherever it comes from.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

// Appends what the players at this screen have asked for since the last tick.
void gather_commands(Session& session, std::vector<sim::Command>& commands);

// Steps the present, and records it.
void step_fight(Session& session, std::span<const sim::Command> commands);

// A new tick is on show: for eye, ear and hand.
void present_tick(Session& session);
// In its place, for a tick that is too stale to be seen or heard. It still counts.
void skip_tick(Session& session);

// How long the last blow of a fight that is over takes to sink in. A boss is longer in dying.
sim::Ticks results_delay(Session& session);

} // namespace riposte::game
