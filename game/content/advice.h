// Warnings: things that load, but that a player or a gate will probably object to.
#pragma once

#include "game/content/load.h"

namespace riposte::game {

// try_load_pack adds these to its diagnostics; try_compile_pack does not.
std::vector<Diagnostic> advice_on(const Pack& pack);

} // namespace riposte::game
