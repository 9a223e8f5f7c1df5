#include "sim/choreography.h"

namespace riposte::sim {

const Figure* find_figure(const Choreography& choreography, FighterId id) {
    for (const Figure& figure : choreography.figures) {
        if (figure.id == id) {
            return &figure;
        }
    }
    return nullptr;
}

const PlayerPanel* find_panel(const Choreography& choreography, PlayerId player) {
    for (const PlayerPanel& panel : choreography.players) {
        if (panel.player == player) {
            return &panel;
        }
    }
    return nullptr;
}

} // namespace riposte::sim
