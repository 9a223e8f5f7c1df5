// Hosting and joining in the window. A host runs its fight as ever and passes each tick on; a guest
// shows what game/net predicts, and keeps the ticks that the host confirms.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

bool is_online(const App& app);

// Both throw BadInput. Port 0 is the usual one.
void start_hosting(App& app, const FightPlan& plan, const HostOptions& options);
void start_joining(App& app, const JoinOptions& options);

// Once a frame. For a guest this is also what runs the ticks.
void follow_network(App& app);
void hang_up(App& app);

} // namespace riposte::game
