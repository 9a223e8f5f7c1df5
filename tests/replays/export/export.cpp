// golden_export REPLAY > FLAT_FILE
#include "game/replay/replay.h"
#include "tests/replays/flat_fight.h"

int main(int count, char** words) try {
    using namespace riposte;
    if (count != 2) {
        throw std::runtime_error("usage: golden_export REPLAY > FLAT_FILE");
    }
    const game::Replay replay = game::read_replay(words[1]);
    if (!replay.start) {
        throw std::runtime_error("it is from another rules_version; run scripts/refresh-goldens");
    }
    flat::Fight fight{replay.pack->rules, *replay.start->setup, replay.commands, replay.hashes};
    fight.hashes.insert(fight.hashes.begin(), replay.header.first_hash);
    // Each build must work these out for itself.
    fight.rules.waypoints.clear();
    for (sim::Room& room : fight.rules.rooms) {
        room.index = {};
    }
    flat::transfer(stdout, flat::Direction::write, fight);
    return std::fflush(stdout);
} catch (const std::exception& error) {
    std::fprintf(stderr, "golden_export: %s\n", error.what());
    return 2;
}
