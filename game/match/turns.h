// The `turns` clock. It drives the same step as real time and only decides when the client waits,
// so a fight played in turns records and replays like any other.
//
//     if (clock.hold && the player has chosen) { resume(clock); }   // and send the choice
//     if (!clock.hold) { advance(match, commands); watch(clock, match); }
#pragma once

#include "game/match/match.h"
#include "sim/reads.h"

#include <optional>
#include <vector>

namespace riposte::game {

// `tell`: a blow is about to land. `read`: a read has become possible, as of a foe's fresh stance.
RIPOSTE_ENUM(HoldReason, opening, action_ended, tell, read, beat)

// A read that is open: of this blow or, with no blow, of the foe's stance or its broken morale.
struct OpenRead {
    sim::FighterId foe;
    sim::BlowId blow;
    sim::Action answer = sim::Action::none;
    friend bool operator==(OpenRead, OpenRead) = default;
};

struct TurnClock {
    sim::PlayerId player;
    sim::Ticks beat;
    std::optional<HoldReason> hold = HoldReason::opening; // empty while time runs
    sim::Ticks run_for;                                   // since the last hold
    bool was_acting = false;
    std::vector<sim::BlowId> dangers; // tells and projectiles that have had their hold
    std::vector<OpenRead> reads;      // and reads that have
};

// Holding, so that the player makes the first choice.
TurnClock start_turns(const sim::Tuning& tuning, sim::PlayerId player);

// The player has chosen, or waits: time runs to the next hold, at most a beat away.
void resume(TurnClock& clock);

// Call it after every tick. It never holds once the fight is over or the player is out of it.
void watch(TurnClock& clock, const Match& match);

// Those in the player's room in initiative order, and then the projectiles and hazards that will
// reach it. A foe that can be finished is listed with no action.
std::vector<sim::PendingAction> pending_actions(const Match& match, sim::PlayerId player);

// Those of them that say "read it now", each with the press that does.
std::vector<OpenRead> open_reads(const Match& match, sim::PlayerId player);

} // namespace riposte::game
