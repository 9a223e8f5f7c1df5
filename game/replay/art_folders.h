// Where the art for a replay or a host's pack is on this computer. A path names its owner, so no
// replay holds one. It holds a random token, under which the player's data folder has the path.
#pragma once

#include <string>

namespace riposte::game {

// Empty for a pack whose art is all shipped. A failure to note the path is only logged.
std::string art_token_for(const std::string& pack_id, const std::string& folder);

// Empty when there is no such folder. With no token it is that of the shipped pack.
std::string art_folder_of(const std::string& pack_id, const std::string& token);

} // namespace riposte::game
