// The `turns` clock. It drives the same step as real time and only decides when the client waits,
// so a fight played in turns records and replays like any other.
//
//     if (clock.hold && the player has chosen) { resume(clock); }   // and send the choice
//     if (!clock.hold) { advance(match, commands); watch(clock, match.choreography); }
#pragma once

#include "sim/choreography.h"
#include "sim/rules/tuning.h"

namespace riposte::game {

RIPOSTE_ENUM(HoldReason, opening, action_ended, tell, beat)

struct TurnClock {
    sim::PlayerId player;
    sim::Ticks beat;
    sim::Ticks read_window;
    sim::Ticks dash_cover;                                // a dash's i-frames
    std::optional<HoldReason> hold = HoldReason::opening; // empty while time runs
    sim::Ticks run_for;                                   // since the last hold
    bool was_acting = false;
    std::vector<sim::BlowId> announced; // tells and projectiles that have had their hold
};

// Holding, so that the player makes the first choice.
TurnClock start_turns(const sim::Tuning& tuning, sim::PlayerId player);

// The player has chosen, or waits: time runs to the next hold, at most a beat away.
void resume(TurnClock& clock);

// Call it after every tick. It never holds once the fight is over or the player is out of it.
void watch(TurnClock& clock, const sim::Choreography& seen);

// Something that a fighter has begun and not finished.
struct PendingAction {
    sim::FighterId fighter;
    sim::FighterId target;
    sim::ManeuverId maneuver;
    sim::Action action = sim::Action::none;
    std::optional<sim::TellKind> tell; // empty for a stance, a dash or a retreat
    sim::Ticks ends_in;                // 0 for a stance that is held
    bool threatens_player = false;
    bool readable = false; // its counter, pressed now, is certain
};

// Those in the player's room, in initiative order.
std::vector<PendingAction> pending_actions(const sim::Choreography& seen, sim::PlayerId player);

} // namespace riposte::game
