// How a fight went for one player, for the results screen and the death recap.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace riposte::ui {

struct BlowTaken {
    sim::Ticks tick;
    sim::EntityId attacker; // none for a hazard
    sim::ManeuverId maneuver;
    int damage = 0;
    int hp_left = 0;
    int max_hp = 0;
    sim::Flags<sim::Mark> marks;
    sim::Flags<sim::State> states;                // the player's, just before
    sim::Activity activity = sim::Activity::idle; // likewise
    bool over_time = false;
    sim::StatusId status; // that did the harm
    bool shove = false;
};

struct FightSummary {
    sim::Outcome outcome = sim::Outcome::unfinished;
    sim::Ticks length;
    std::optional<sim::Ticks> counted_from; // late for a guest, who is not told what went before
    int dealt = 0;
    int taken = 0;
    int stopped = 0; // by guard and armor
    int read_count = 0;
    std::array<int, sim::count_of<sim::Feat>> reads{}; // the same, by kind
    int felled = 0;
    bool player_down = false;
    std::deque<BlowTaken> last_blows; // oldest first
    std::deque<sim::BlowId> returned; // the latest shots that the player sent back
    std::vector<sim::BlowId> shoves;  // that were being told on the tick before
    sim::Flags<sim::State> last_states;
    sim::Activity last_activity = sim::Activity::idle;
};

// Null for a player who is not in the fight.
const sim::Figure* player_figure(const sim::Choreography& now, sim::PlayerId player);

// Adds one tick.
void tally(FightSummary& summary, const sim::Choreography& now, sim::PlayerId player);

// Where "retry from here" goes back to: a breath before the last blows.
sim::Ticks retry_tick(const FightSummary& summary);

// A status that blocks marks a blow as guarded too, though the player raised no guard.
bool met_a_guard(const BlowTaken& blow);

struct Advice {
    sim::Action answer = sim::Action::guard;
    std::string text;
};

// What would have beaten the blow.
Advice missed_answer(const BlowTaken& blow);

} // namespace riposte::ui
