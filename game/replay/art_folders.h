// Where the art for a replay or a host's pack is on this computer. A path names its owner, so no
// replay holds one. It holds a random token, under which the player's data folder has the path.
#pragma once

#include "sim/stage.h"

namespace riposte::game {

// Empty for a stage whose art is all shipped. A failure to note the path is only logged.
std::string art_token_for(const sim::Stage& stage);

// Both are empty when there is no such folder.
std::string art_folder_of(const std::string& token);
std::string shipped_art_folder(const std::string& pack_id);

} // namespace riposte::game
