// What the commands that read packs share.
#pragma once

#include "game/cli/command.h"
#include "game/content/pack.h"

namespace riposte::game {

// The packs that PACK names, or else every shipped one. Throws BadInput rather than give none.
std::vector<SharedPack> packs_asked_for(const Arguments& arguments);

Option set_option();
SharedPack pack_with_settings(const Arguments& arguments); // PACK, changed by each --set

} // namespace riposte::game
