// One tick of a host's loop.
#pragma once

#include "game/match/bot.h"
#include "game/match/match.h"
#include "game/net/host.h"

#include <vector>

namespace riposte::game {

// Returns the commands that it ran. `bot` plays the host's own fighter.
inline std::vector<sim::Command> host_tick(Host& host, Match& match, double now_seconds,
                                           const Bot& bot = {}) {
    host.poll(now_seconds);
    std::vector<sim::Command> commands;
    if (bot) {
        bot(match.choreography, commands);
    }
    host.add_commands(commands);
    game::advance(match, commands);
    host.publish(commands, match);
    return commands;
}

} // namespace riposte::game
