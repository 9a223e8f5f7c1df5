// Hosting and joining in the window. A host runs its fight as ever and passes each tick on; a guest
// shows what game/net predicts, and keeps the ticks that the host confirms.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// game/net words its messages for a terminal; this is for a screen.
std::string as_sentence(std::string message);

bool is_online(const App& app);
// Someone at another computer is in the fight, or is running it.
bool has_company(const App& app);
// A host's menu has stopped the fight. A friend who arrives meanwhile waits for it to close.
bool host_is_holding(const App& app);

// Both throw BadInput. Port 0 is the usual one.
void start_hosting(App& app, const FightPlan& plan, const HostOptions& options);
void start_joining(App& app, const JoinOptions& options);

// Once a frame. For a guest this is also what runs the ticks.
void follow_network(App& app);
void hang_up(App& app);

} // namespace riposte::game
