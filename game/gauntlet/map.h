// An act's branching map.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

// Two that the run has not been to, while there are so many.
std::vector<const World*> worlds_on_offer(const Pack& pack, const Run& run);

void begin_act(const Pack& pack, Run& run, const World& world);

// Gives each node that the party can go to its fight or its event. They are made this late so that
// they suit the party and its reputation, and repeat nothing that it has met.
void settle_open_nodes(const Pack& pack, Run& run);

} // namespace riposte::game::gauntlet
