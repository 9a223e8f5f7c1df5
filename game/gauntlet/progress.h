// What happens to a run by itself, after a choice, a fight or a change to its pack.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

// Goes on until somebody has a choice to make or a fight to fight.
void move_on(const Pack& pack, Run& run);

// Makes again whatever lies ahead that the pack can no longer give.
void fit_to_pack(const Pack& pack, Run& run);

// What the party holds that the pack lacks, such as "the card 'jba' (it has 'jab')". Empty if the
// pack has it all.
std::string unknown_ids_in(const Pack& pack, const Run& run);

} // namespace riposte::game::gauntlet
