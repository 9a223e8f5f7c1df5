// Taking up a pack that has been saved while the game runs. A bad save changes nothing.
#pragma once

#include "game/app/flow/services.h"

namespace riposte::game {

// Calls `use` with the saved pack, tuned as `in_use` is, and tells the player what came of it.
// `use` may throw BadInput. The session, if there is one, shows the errors too.
void reload_if_saved(Services& services, Session* session, PackWatcher& watcher,
                     const SharedPack& in_use, const std::function<void(const SharedPack&)>& use);

} // namespace riposte::game
