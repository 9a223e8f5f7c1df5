// A fight with its past, and the tick of it that is on show. One being played and one being
// watched differ only in whether there is a live match at the end of the timeline.
#pragma once

#include "game/replay/timeline.h"

namespace riposte::game {

class Fight {
public:
    explicit Fight(const Match& start);
    explicit Fight(Replay replay);

    [[nodiscard]] bool is_live() const { return live_.has_value(); }
    // The next tick has not happened yet, so it takes commands.
    [[nodiscard]] bool at_present() const { return live_ && shown_ == timeline_.last_tick(); }
    [[nodiscard]] sim::Ticks shown_tick() const { return shown_; }
    [[nodiscard]] const Pack& pack() const { return *timeline_.pack(); }
    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] Match& live() { return *live_; }

    // Both are of the tick on show. There is no match for a replay that can only be watched.
    const sim::Choreography& seen();
    const Match* match();

    void step(std::span<const sim::Command> commands); // needs at_present()
    void seek(sim::Ticks tick);
    // Drops what follows the tick on show and makes it the present. Needs a match.
    void branch();

private:
    Timeline timeline_;
    std::optional<Match> live_;
    sim::Ticks shown_;
};

} // namespace riposte::game
