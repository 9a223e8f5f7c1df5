// A bot plays a fight with nothing to wait for.
#pragma once

#include "game/match/bot.h"
#include "game/match/match.h"

namespace riposte::game {

// Called after each tick with the commands that it ran.
using Watcher = std::function<void(const Match& match, std::span<const sim::Command> commands)>;

// Plays on to the outcome, the pack's run limit or `last_tick`, whichever is first.
void play_out(Match& match, const Bot& bot, const Watcher& watcher = {},
              sim::Ticks last_tick = sim::forever);

// The same and quicker, for a watcher that does not read the hash: only the last tick's is taken.
void play_unhashed(Match& match, const Bot& bot, const Watcher& watcher = {},
                   sim::Ticks last_tick = sim::forever);

} // namespace riposte::game
