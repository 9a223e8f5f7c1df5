// The ways in which a fight comes to be on show, and leaves it.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

std::uint64_t fresh_seed();

// An empty `record_to` is the replays folder. Any other throws BadInput if it cannot be written.
void start_fight(App& app, const FightPlan& plan, const std::string& record_to = "");
// Puts a match on show as it stands, unrecorded.
void show_match(App& app, const Match& match, std::optional<BotKind> bot = {});
void start_watching(App& app, Replay replay);

// The session's plan from its start, keeping the seats and the inspector's pace.
void restart_fight(App& app);
// Shows another tick of the timeline.
void seek_to(App& app, sim::Ticks tick);
// Shows the latest tick again, with the HUD as it would be had nobody looked back.
void return_to_present(App& app);
// Plays on from the tick on show. Throws BadInput for a replay that can only be watched.
void branch_here(App& app);
// The world on show carries on under other rules. Throws BadInput if it cannot.
void change_rules(App& app, const SharedPack& pack);

void end_session(App& app);

} // namespace riposte::game
