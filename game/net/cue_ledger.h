// Remembers which predicted cues have been shown, so that a correction never shows one again. The
// view and the sound play every cue that they are given.
#pragma once

#include "sim/cue.h"

#include <span>
#include <vector>

namespace riposte::game {

class CueLedger {
public:
    void note_predicted(std::span<const sim::Cue> cues);
    void note_confirmed(std::span<const sim::Cue> cues);
    void begin_correction(); // the unconfirmed ticks are about to be predicted afresh

    // The cues that have not been shown, but for those too old to be worth it.
    std::vector<sim::Cue> drain_unshown(sim::Ticks shown, sim::Ticks confirmed);

private:
    struct Entry {
        sim::Cue cue;
        bool expected = true; // the current prediction still has it
    };
    std::vector<Entry>::iterator find_match(const sim::Cue& cue, bool only_unexpected);

    std::vector<Entry> unconfirmed_;
    std::vector<sim::Cue> unshown_;
    std::vector<sim::Cue> lately_shown_;
};

} // namespace riposte::game
