// The host and join forms, carried out. What goes wrong shows on the form, where it can be put
// right.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Throws BadInput for a port that there cannot be.
HostOptions hosting_asked_for(const ui::NetForm& form, const ui::Settings& settings);

// The fight opens paused, on the address and the code.
void host_from_form(App& app, const FightPlan& plan);
void join_from_form(App& app);
void join_again(App& app); // as the lost host was joined

} // namespace riposte::game
