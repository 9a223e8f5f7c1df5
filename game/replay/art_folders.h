// Where the art for a replay or a host's pack is on this computer. A path names its owner, so no
// replay holds one. The recorder notes the path in the player's data folder instead.
#pragma once

#include "sim/stage.h"

namespace riposte::game {

bool has_own_art(const sim::Stage& stage); // which no shipped pack supplies

// Does nothing for a stage with no art of its own. A failure is only logged.
void remember_art_folder(const sim::Stage& stage);

// Both are empty when there is no such folder.
std::string remembered_art_folder(const std::string& pack_id);
std::string shipped_art_folder(const std::string& pack_id);

} // namespace riposte::game
