// A recording of 400 ticks, with the fight as it stood on each.
#pragma once

#include "tests/game/replay/fights.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"

namespace riposte::game {

struct ReplayFile : testing::Test {
    ScratchFolder folder;
    std::string path = folder / "fight.replay";
    std::vector<Match> history = record_ticks(path, proving_fight("marathon"), 400);
    std::string bytes = read_replay_bytes(path);

    static std::string refusal(const std::string& file) {
        return refusal_of([&] { parse_replay(file, "x"); });
    }
};

} // namespace riposte::game
