// Which of the game's words really occur in a set of packs' fights.
#pragma once

#include "game/lab/bout.h"
#include "game/lab/parallel.h"

namespace riposte::game {

struct Occurrence {
    std::string_view group; // such as action, effect, tell or read
    std::string_view name;
    int fights = 0;    // in which it occurred
    std::string first; // the first of them: "gatehouse bridge --bot skilled --seed 1"
};

struct Coverage {
    int fights = 0;
    std::vector<Occurrence> occurrences;
};

// Plays every encounter with skilled, auto and flail, on seeds 1 to `seeds`.
Coverage measure_coverage(const std::vector<SharedPack>& packs, int seeds, const Workers& workers);

std::vector<std::string> never_occurred(const Coverage& coverage); // such as "effect.taunt"
std::string coverage_text(const Coverage& coverage);
std::string coverage_json(const Coverage& coverage);

} // namespace riposte::game
