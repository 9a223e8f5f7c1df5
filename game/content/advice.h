// Warnings: things that load, but that a player or a gate will probably object to.
#pragma once

#include "game/content/load.h"

namespace riposte::game {

// try_load_pack adds these to its diagnostics; try_compile_pack does not.
std::vector<Diagnostic> advice_on(const Pack& pack);

struct Cast;

namespace content {

using yaml::path_to;

struct Adviser {
    const Pack& pack;
    std::vector<Diagnostic> warnings;

    void warn(const std::string& path, std::string message); // once a path
};

void advise_on_floors(sim::EncounterId encounter, Adviser& adviser);
void advise_on_ranges(const Cast& cast, Adviser& adviser);
void advise_on_costs(Adviser& adviser);
void advise_on_fairness(Adviser& adviser);

} // namespace content
} // namespace riposte::game
