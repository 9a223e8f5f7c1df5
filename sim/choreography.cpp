#include "sim/choreography.h"

#include "sim/paths.h"

#include <algorithm>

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

std::span<const Badge> badges_of(const Choreography& choreography, FighterId bearer) {
    const auto is_its = [bearer](const Badge& badge) { return badge.bearer == bearer; };
    const auto first = std::ranges::find_if(choreography.badges, is_its);
    return {first, std::find_if_not(first, choreography.badges.end(), is_its)};
}

bool threatens(const Room& room, const Telegraph& tell, const Figure& figure) {
    if (tell.room != figure.room || tell.side == figure.side || tell.kind == TellKind::support) {
        return false;
    }
    // An outflank marks no ground, and a blow stops following its target once it locks.
    if (tell.kind == TellKind::outflank) {
        return tell.target == figure.id && can_walk(room, tell.area.origin, figure.position);
    }
    return covers(room, tell.area, figure.position) ||
           (tell.target == figure.id && !tell.locked &&
            has_line_of_effect(room, tell.area.origin, figure.position));
}

} // namespace riposte::sim
