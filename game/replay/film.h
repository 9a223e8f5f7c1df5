// A replay's choreography, kept compressed until someone watches it.
#pragma once

#include "game/replay/tables.h"
#include "sim/choreography.h"
#include "sim/stage.h"

namespace riposte::game {

// One chunk's worth, which needs no other to be read.
struct Reel {
    sim::Ticks first;
    std::size_t ticks = 0;
    std::string packed;
};

struct Film {
    Layout layout;
    std::vector<Reel> reels; // in order, with no gaps
};

// What comes back is safe to draw on this stage. An enum value from a later version becomes the
// enum's first in a figure or a panel; any other row that is out of range is left out.
// Throws Malformed.
std::vector<sim::Choreography> develop(const Reel& reel, const Layout& layout,
                                       const sim::Stage& stage);

} // namespace riposte::game
