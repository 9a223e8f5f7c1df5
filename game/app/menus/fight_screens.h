// The screens that open over a fight: pause and results.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Call it before the menus are worked or drawn: beneath them, the inspector or a host may have
// replaced the fight's pack or its choreography.
void point_menus_at_fight(App& app);

void open_pause(App& app);
// The player has left the window, or lost their pad.
void pause_for_absence(App& app);
// The close button quits, unless a host must first be asked about friends. Twice is an answer.
void close_window(App& app);

// Call it after each tick that has an outcome. The results open once the last blow has sunk in.
void follow_outcome(App& app);

void retry_fight(App& app);
void retry_from(App& app, sim::Ticks tick);
void go_to_next_fight(App& app);
void pick_another_fight(App& app);
void keep_this_replay(App& app);

} // namespace riposte::game
