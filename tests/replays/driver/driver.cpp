// driver [--perturb] < FLAT_FILE replays a fight with nothing but sim/, and compares every hash.
#include "sim/step.h"
#include "tests/replays/flat_fight.h"

int main(int count, char** /*words*/) try {
    using namespace riposte;
    flat::Fight fight;
    flat::transfer(stdin, flat::Direction::read, fight);
    if (count > 1) {
        fight.commands.at(fight.commands.size() / 2).push_back({.what = sim::command::Perturb{}});
    }
    sim::finish_rules(fight.rules);
    sim::World world = sim::start_world(fight.rules, fight.setup);
    sim::Choreography choreography;
    sim::Workspace workspace;
    for (std::size_t tick = 0; tick < fight.hashes.size(); ++tick) {
        if (tick > 0) {
            step(fight.rules, world, fight.commands.at(tick - 1), choreography, workspace);
        }
        if (hash_world(world) != fight.hashes[tick]) {
            std::printf("differs at tick %zu\n", tick);
            return 1;
        }
    }
    std::printf("%zu\n", fight.commands.size());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "driver: %s\n", error.what());
    return 2;
}
