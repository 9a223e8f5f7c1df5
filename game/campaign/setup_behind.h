// The reverse of setup_for. A replay holds a world, but a retry needs what that world was made
// from.
#pragma once

#include "game/content/pack.h"
#include "sim/start.h"

namespace riposte::game {

// The seed, the party's gear and levels, and a standing that brings the same consequences.
// For a world on tick 0, it starts that very world.
sim::Setup setup_behind(const Pack& pack, const sim::World& world);

} // namespace riposte::game
