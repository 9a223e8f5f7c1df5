// Runs bots through whole fights.
#pragma once

#include "game/content/load.h"
#include "game/match/bot.h"
#include "game/match/match.h"
#include "game/match/play_out.h"

namespace riposte::game {

inline constexpr sim::PlayerId first_player{0};

struct BotFight {
    Match match;
    Bot bot;
    std::vector<sim::Command> commands; // of the latest tick()

    BotFight(const SharedPack& pack, std::string_view encounter, BotKind kind, std::uint64_t seed)
        : match(start_match(pack, {.encounter = encounter_named(*pack, encounter), .seed = seed})),
          bot(make_bot(kind, pack, first_player, seed)) {}

    [[nodiscard]] bool running() const {
        return match.choreography.outcome == sim::Outcome::unfinished &&
               match.choreography.tick < match.pack->rules.tuning.run_limit_ticks;
    }
    void tick() {
        commands.clear();
        bot(match.choreography, commands);
        game::advance(match, commands);
    }
    sim::Outcome finish() {
        play_out(match, bot);
        return match.choreography.outcome;
    }
};

} // namespace riposte::game
