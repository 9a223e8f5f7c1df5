// What --events writes.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"

namespace riposte::game {

// One line of JSON for each of the tick's cues.
std::string event_lines(const sim::Stage& stage, const sim::Choreography& choreography);

} // namespace riposte::game
