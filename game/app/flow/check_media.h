#pragma once

#include "game/content/load.h"

namespace riposte::game {

// Reads a pack's art and sounds as the game does, and looks up each name that the pack uses. All
// that it finds are warnings, since the game plays on without them.
std::vector<Diagnostic> check_media(const Pack& pack);

// The music of its gauntlet's worlds, which its stage does not name.
std::vector<std::string> gauntlet_music(const Pack& pack);

} // namespace riposte::game
