#include "game/match/match.h"

namespace riposte::game {

Match start_match(SharedPack pack, const sim::Setup& setup) {
    sim::World world = sim::start_world(pack->rules, setup);
    return resume_match(std::move(pack), std::move(world),
                        std::make_shared<const sim::Setup>(setup));
}

Match resume_match(SharedPack pack, sim::World world, std::shared_ptr<const sim::Setup> setup) {
    if (!setup) {
        setup = std::make_shared<const sim::Setup>(
            sim::Setup{world.progress.encounter, world.progress.seed});
    }
    Match match{.pack = std::move(pack), .setup = std::move(setup), .world = std::move(world)};
    match.choreography = sim::describe(match.pack->rules, match.world);
    match.hash = sim::hash_world(match.world);
    return match;
}

void advance(Match& match, std::span<const sim::Command> commands, sim::Trace* trace) {
    sim::step(match.pack->rules, match.world, commands, match.choreography, match.workspace, trace);
    match.hash = sim::hash_world(match.world);
}

} // namespace riposte::game
