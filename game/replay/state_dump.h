// A tick as JSON, by the names in the field lists.
#pragma once

#include "game/match/match.h"

namespace riposte::game {

std::string dump_state(const Match& match); // the tick, its hash and the whole World

// For a replay that cannot be re-simulated, this is all the state there is.
std::string dump_choreography(const sim::Choreography& choreography);

} // namespace riposte::game
