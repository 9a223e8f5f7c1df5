#include "game/lab/bout.h"

namespace riposte::game {

Match start_bout(const Bout& bout) {
    return start_match(bout.pack, {.encounter = bout.encounter, .seed = bout.seed});
}

Bot bot_for(const Bout& bout) {
    return make_bot(bout.bot, bout.pack, sim::PlayerId{0}, bout.seed);
}

void play_out(Match& match, const Bot& bot, const Watcher& watcher, sim::Ticks last_tick) {
    const sim::Ticks limit = std::min(last_tick, match.pack->rules.tuning.run_limit_ticks);
    std::vector<sim::Command> commands;
    while (match.choreography.outcome == sim::Outcome::unfinished &&
           match.choreography.tick < limit) {
        commands.clear();
        bot(match.choreography, commands);
        game::advance(match, commands);
        watcher(match, commands);
    }
}

} // namespace riposte::game
