// Finds a player in a tick.
#pragma once

#include "sim/choreography.h"

namespace riposte::ui {

// Null for a player who is not in the fight.
inline const sim::Figure* player_figure(const sim::Choreography& now, sim::PlayerId player) {
    const sim::PlayerPanel* panel = sim::find_panel(now, player);
    return panel != nullptr ? sim::find_figure(now, panel->fighter) : nullptr;
}

} // namespace riposte::ui
