// Two peers' worlds of the tick on which they parted, saved where `diff` can read them.
#pragma once

#include "game/match/match.h"

#include <array>

namespace riposte::game {

// Returns the bundle's folder, which is in the player's data folder. Throws BadInput.
std::string save_desync_bundle(const Match& host, const Match& client);
std::array<std::string, 2> desync_bundle_files(const std::string& folder); // the host's first

} // namespace riposte::game
