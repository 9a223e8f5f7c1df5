// Puts generated fights through `check` and the gates.
#pragma once

#include "game/gauntlet/study/study.h"

namespace riposte::game::gauntlet {

// Runs that have each come to a fight, spread over the acts. Every fight before is taken as won,
// so the sample does not depend on any bot's skill.
std::vector<Run> sample_fights(const Pack& pack, const StudyPlan& plan, std::size_t count);

struct Objection {
    std::string from; // "generator", "check" or "telegraphs"
    std::string text; // the first time, and in which fight
    int fights = 1;
};

struct Audit {
    int fights = 0;
    int failed = 0;
    std::int64_t blows = 0; // that the gate watched
    std::vector<Objection> objections;
};

// Each must be new to its run, call for two answers, and pass `check` and the telegraphs gate.
Audit audit_fights(const Pack& pack, const std::vector<Run>& sample, const Workers& workers);

// The pack as one file, with the fights as `sample_1` and so on. The hero has the boons and relics
// of that point in the run, but no companions, and the deck that they began with.
std::string pack_of_samples(const Pack& pack, const std::vector<Run>& sample);

} // namespace riposte::game::gauntlet
