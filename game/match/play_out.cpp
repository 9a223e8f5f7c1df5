#include "game/match/play_out.h"

#include <algorithm>

namespace riposte::game {

void play_out(Match& match, const Bot& bot, const Watcher& watcher, sim::Ticks last_tick) {
    const sim::Ticks limit = std::min(last_tick, match.pack->rules.tuning.run_limit_ticks);
    std::vector<sim::Command> commands;
    while (match.choreography.outcome == sim::Outcome::unfinished &&
           match.choreography.tick < limit) {
        commands.clear();
        bot(match.choreography, commands);
        game::advance(match, commands);
        if (watcher) {
            watcher(match, commands);
        }
    }
}

} // namespace riposte::game
