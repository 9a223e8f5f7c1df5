// A stage from a file has not been through the pack loader, so it is held to the loader's limits
// here.
#pragma once

#include "sim/stage.h"

namespace riposte::game {

// Throws Malformed for a stage that would be unsafe or too costly to draw.
void require_within_limits(const sim::Stage& stage);

} // namespace riposte::game
