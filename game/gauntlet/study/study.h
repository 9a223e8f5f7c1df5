// Many runs by one bot, and what they say of heroes, boons and where runs end.
#pragma once

#include "game/gauntlet/autoplay.h"
#include "game/lab/parallel.h"
#include "game/lab/shards.h"

namespace riposte::game::gauntlet {

inline constexpr int study_format = 1;
inline constexpr int max_study_runs = 100'000;

// All that the results depend on. Run N has the seed `seed` + N - 1.
struct StudyPlan {
    std::string pack;
    std::string pack_hash;
    std::string game_version;
    int rules_version = sim::rules_version;
    std::string bot;
    Drafting draft = Drafting::best;
    std::string hero; // empty: the runs are dealt among them all
    int heat = 0;
    int players = 1;
    std::uint64_t seed = 1;
    int runs = 1;
    Ids settings;
    Ids heroes; // the pack's, for the report to list even those that never came up
    Ids patrons;
    Ids boons;
    Ids relics;
};

RIPOSTE_ENUM(Ending, won, lost, unfinished)

// Of the first player.
struct RunResult {
    std::uint64_t seed = 0;
    std::string hero;
    Ending ending = Ending::unfinished;
    int fights = 0;
    int fight_ticks = 0;
    int act = 0; // these three: the last fight
    std::string world;
    NodeKind kind = NodeKind::fight;
    Ids worlds;
    std::string patron;
    Counts actions;
    Counts offered;
    Counts picked;
};

struct Study {
    StudyPlan plan;
    std::optional<Shard> shard;
    std::vector<RunResult> results;
};

// Fills in what comes from the pack. Throws BadInput for a hero or a heat that it lacks.
StudyPlan plan_for(const Pack& pack, StudyPlan asked);
Run start_of(const Pack& pack, const StudyPlan& plan, std::size_t run); // from 0

Study run_study(const Pack& pack, const StudyPlan& plan, std::optional<Shard> shard,
                const Workers& workers);

// Plays the first run of each hero and ending again, with a replay for each fight. Returns how
// many.
int record_notable_runs(const Pack& pack, const Study& study, const std::string& folder);

// Only a shard's JSON holds each run. The rest depends on the study alone, so a merge gives the
// same bytes as one piece.
std::string study_text(const Study& study);
std::string study_json(const Study& study);
std::string study_html(const Study& study);

struct StudyFile {
    std::string name;
    std::string text;
};

bool is_study(std::string_view json);
// Trusts nothing, and throws BadInput that names the file.
Study merge_studies(const std::vector<StudyFile>& files);

} // namespace riposte::game::gauntlet
