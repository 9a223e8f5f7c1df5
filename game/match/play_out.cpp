#include "game/match/play_out.h"

#include <algorithm>

namespace riposte::game {

void play_out(Match& match, const Bot& bot, const Watcher& watcher, sim::Ticks last_tick) {
    const Watcher hashing = [&](const Match& /*same*/, std::span<const sim::Command> commands) {
        match.hash = sim::hash_world(match.world);
        watcher(match, commands);
    };
    play_unhashed(match, bot, watcher ? hashing : Watcher{}, last_tick);
}

void play_unhashed(Match& match, const Bot& bot, const Watcher& watcher, sim::Ticks last_tick) {
    const sim::Ticks limit = std::min(last_tick, match.pack->rules.tuning.run_limit_ticks);
    std::vector<sim::Command> commands;
    while (match.choreography.outcome == sim::Outcome::unfinished &&
           match.choreography.tick < limit) {
        commands.clear();
        bot(match.choreography, commands);
        sim::step(match.pack->rules, match.world, commands, match.choreography, match.workspace,
                  nullptr);
        if (watcher) {
            watcher(match, commands);
        }
    }
    match.hash = sim::hash_world(match.world);
}

} // namespace riposte::game
