// One fight that a bot plays: the same one that `riposte run` plays for this bot and seed.
#pragma once

#include "game/match/bot.h"
#include "game/match/match.h"

namespace riposte::game {

struct Bout {
    SharedPack pack;
    sim::EncounterId encounter;
    BotKind bot = BotKind::skilled;
    std::uint64_t seed = 1;
};

Match start_bout(const Bout& bout);
Bot bot_for(const Bout& bout);

// Called after each tick with the commands that it ran.
using Watcher = std::function<void(const Match& match, std::span<const sim::Command> commands)>;

// Plays on to the outcome, the pack's run limit or `last_tick`, whichever is first.
void play_out(Match& match, const Bot& bot, const Watcher& watcher,
              sim::Ticks last_tick = sim::forever);

} // namespace riposte::game
