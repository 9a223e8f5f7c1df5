#pragma once

#include "game/lab/sweep/sweep.h"

namespace riposte::game {

// Plays each seed worth opening again, with its variant's value, into a replay in the folder.
// Returns their paths.
std::vector<std::string> record_notable_seeds(const SharedPack& pack, const Sweep& sweep,
                                              const std::string& folder);

} // namespace riposte::game
