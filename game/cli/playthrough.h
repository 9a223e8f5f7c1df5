// What run and replay share: playing a fight through with the view on or off, and reporting it.
#pragma once

#include "game/cli/command.h"
#include "game/match/bot.h"
#include "game/match/match.h"
#include "game/replay/replay.h"
#include "support/json_fwd.h"

namespace riposte::game {

// `own`, then the view's options, the output files, --perturb and --json.
std::vector<Option> with_playthrough_options(std::vector<Option> own);

struct Playthrough {
    Match match; // as it ended
    int frames_drawn = 0;
};

// Plays until `last`, or until `goes_on` says no after a tick, and writes the files asked for.
Playthrough play_through(const Arguments& arguments, Match match, const Bot& source,
                         sim::Ticks last, const std::function<bool(const Match&)>& goes_on);

// Draws a replay as it was recorded, up to `last`, if the view is on. Returns the frames drawn.
int draw_as_recorded(const Arguments& arguments, const Replay& replay, sim::Ticks last);

struct FightResult {
    sim::Outcome outcome = sim::Outcome::unfinished;
    sim::Ticks tick;
    std::uint64_t hash = 0;
    int frames_drawn = 0;
};

FightResult result_of(const Match& match, int frames_drawn = 0);
Json result_json(const FightResult& result,
                 const Json& more); // `more` is an object of its own fields
std::string result_text(const FightResult& result);

} // namespace riposte::game
