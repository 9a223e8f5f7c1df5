// A copy of the confirmed world, stepped on with the player's own unconfirmed commands.
#pragma once

#include "game/match/match.h"
#include "game/net/cue_ledger.h"
#include "game/net/protocol.h"

#include <deque>

namespace riposte::game {

class Prediction {
public:
    explicit Prediction(const Match& start);

    // Call it with each confirmed tick, and with a repaired one.
    void confirm(const Match& confirmed);

    // Shows `tick`, which is after the one last shown and not before the confirmed one.
    const sim::Choreography& show(sim::Ticks tick, const Match& confirmed,
                                  const std::deque<StampedCommand>& unconfirmed);

    [[nodiscard]] const sim::Choreography& shown() const { return shown_; }
    [[nodiscard]] const Match& match() const { return match_; }

private:
    // How far from its true place a corrected figure is still drawn.
    struct PositionError {
        sim::FighterId fighter;
        sim::Vec2 offset;
    };

    void step_to(sim::Ticks tick, sim::Ticks confirmed,
                 const std::deque<StampedCommand>& unconfirmed);
    void measure_errors();

    Match match_;
    std::deque<std::uint64_t> hashes_; // as predicted, from the tick after the confirmed one
    bool mistaken_ = false;
    CueLedger cues_;
    std::vector<PositionError> errors_;
    sim::Choreography shown_;
};

} // namespace riposte::game
