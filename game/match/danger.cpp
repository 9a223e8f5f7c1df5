#include "game/match/danger.h"

#include <algorithm>

namespace riposte::game {

using namespace sim;

const Figure* figure_of(const Choreography& seen, PlayerId player) {
    const PlayerPanel* panel = find_panel(seen, player);
    return panel == nullptr ? nullptr : find_figure(seen, panel->fighter);
}

const Figure* fighting_figure(const Choreography& seen, PlayerId player) {
    const Figure* figure = figure_of(seen, player);
    return figure != nullptr && figure->presence == Presence::fighting ? figure : nullptr;
}

bool is_foe(const Figure& self, const Figure& other) {
    return other.side != self.side && other.room == self.room &&
           other.presence == Presence::fighting;
}

Ticks lands_in(const Telegraph& tell) {
    return tell.length - tell.elapsed;
}

Area path_of(const Missile& missile) {
    return {.origin = missile.position,
            .heading = missile.heading,
            .reach = missile.range_left,
            .width = missile.width,
            .shape = Shape::line,
            .stops_at_walls = true};
}

std::optional<Ticks> contact_in(const Room& room, const Missile& missile, const Figure& figure) {
    if (missile.room != figure.room || missile.side == figure.side ||
        !covers(room, path_of(missile), figure.position)) {
        return std::nullopt;
    }
    const int gap = along(figure.position - missile.position, missile.heading).value;
    const int speed = std::max(1, missile.speed.value);
    return Ticks{std::max(1, (gap + speed - 1) / speed)};
}

} // namespace riposte::game
