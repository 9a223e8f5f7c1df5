// Tells a client which tick to show: the one that a command sent now will be just in time for.
#pragma once

#include "game/net/protocol.h"

#include <deque>
#include <optional>

namespace riposte::game {

// The aim comes from recent echoes alone, never from the clock's own past, so delay cannot build
// up.
class LeadClock {
public:
    void add_echo(Echo echo);

    // Moves on to `now_seconds`, which is on the clock of Input::sent_at_milliseconds, and returns
    // the ticks due so far, with a fraction. It waits at `limit`. 0 until there has been an echo.
    double advance_to(double now_seconds, sim::Ticks limit);

private:
    std::deque<double> offsets_; // the host's ticks on arrival, less ours on sending
    std::uint32_t last_echo_ = 0;
    double offset_ = 0;
    double position_ = 0;
    std::optional<double> now_;
};

} // namespace riposte::game
