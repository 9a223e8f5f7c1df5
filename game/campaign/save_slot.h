// Which file in the player's folder is a pack's save. Several packs may have one id, so the slots
// are ID.json, ID~2.json and so on. Beside each, a .owner file says which pack it belongs to.
#pragma once

#include "game/content/pack.h"

#include <string>

namespace riposte::game {

inline constexpr const char* previous_suffix = ".previous";

bool has_save(const Pack& pack);

// The path of the pack's own slot. A pack with none adopts a save that has no owner, or whose owner
// has left its place, if that save looks like its own. Otherwise it gets an empty slot.
std::string claim_save_slot(const Pack& pack);

} // namespace riposte::game
