// What --events and --hashes write.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"

namespace riposte::game {

// "600 9f3c..." and a line end.
std::string hash_line(sim::Ticks tick, std::uint64_t hash);

// One line of JSON for each of the tick's cues.
std::string event_lines(const sim::Stage& stage, const sim::Choreography& choreography);

} // namespace riposte::game
