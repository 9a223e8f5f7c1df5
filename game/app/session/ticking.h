// When the simulation steps, and with which commands.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// The turns clock is holding for the player.
bool awaits_choice(const Session& session);
bool time_runs(const App& app);

void run_due_ticks(App& app, double frame_seconds);

// One tick whether or not time runs: the next recorded one, or else a new one.
void run_one_tick(App& app);

// The two ends of a new tick, which a guest's clock calls for itself.
void gather_commands(App& app, std::vector<sim::Command>& commands);
void follow_new_tick(App& app);

} // namespace riposte::game
