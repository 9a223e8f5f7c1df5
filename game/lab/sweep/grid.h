// A sweep of two keys, with the first down the side and the second across. There is one grid of win
// rates and one of danger for each bot. Both are empty for any other sweep.
#pragma once

#include "game/lab/sweep/summary.h"

namespace riposte::game {

std::string grids_text(const SweepPlan& plan, const std::vector<Summary>& summaries);
std::string heat_maps(const SweepPlan& plan, const std::vector<Summary>& summaries); // HTML

} // namespace riposte::game
