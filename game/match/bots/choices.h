// Whom `skilled` attacks, and with what.
#pragma once

#include "game/match/bots/perception.h"

namespace riposte::game::bots {

// Healers and shooters first, then the hurt and the near, and above all whoever is at the ward.
// Null when the room is empty.
const sim::Figure* best_target(const Perception& view);

// The slot of a maneuver that is ready, would do some good now and leaves stamina for an answer.
std::optional<std::size_t> useful_maneuver(const Perception& view, const sim::Figure& target);

// A brazier is at hand, with a foe on its far side.
bool worth_kicking_brazier(const Perception& view);

} // namespace riposte::game::bots
