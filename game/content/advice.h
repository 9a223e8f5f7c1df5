// Warnings: things that load, but that a player or a gate will probably object to.
#pragma once

#include "game/content/load.h"
#include "sim/start.h"

#include <span>

namespace riposte::game {

// try_load_pack adds these to its diagnostics; try_compile_pack does not.
std::vector<Diagnostic> advice_on(const Pack& pack);

// Only those about one fight, for this party: see sim::Setup. It is quick however large the pack.
std::vector<Diagnostic> advice_on_encounter(const Pack& pack, sim::EncounterId encounter,
                                            std::span<const sim::Loadout> party = {});

} // namespace riposte::game
