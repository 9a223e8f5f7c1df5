// What a list of recordings shows of each, found without compiling its pack or unpacking a tick.
#pragma once

#include "game/replay/replay.h"

namespace riposte::game {

struct ReplaySummary {
    ReplayHeader header;
    sim::Ticks length;
    sim::Outcome outcome = sim::Outcome::unfinished;
    bool complete = false;
};

// Nothing for a file that is unreadable; read_replay says why.
std::optional<ReplaySummary> summarise_replay(const std::string& path);

} // namespace riposte::game
