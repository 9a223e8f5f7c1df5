#include "game/match/danger.h"

#include <algorithm>

namespace riposte::game {

using namespace sim;

namespace {

// At least 1.
Ticks flight_time(Vec2 from, Heading heading, Length a_tick, Vec2 to) {
    const int speed = std::max(1, a_tick.value);
    return {std::max(1, (along(to - from, heading).value + speed - 1) / speed)};
}

} // namespace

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

bool is_shot(const Rules& rules, const Choreography& seen, const Telegraph& tell) {
    if (tell.kind != TellKind::unguardable || tell.area.shape != Shape::line) {
        return tell.kind == TellKind::shot;
    }
    if (tell.maneuver && !rules.maneuvers[tell.maneuver.index()].swings) {
        return rules.maneuvers[tell.maneuver.index()].shots > 0;
    }
    const Figure* source = find_figure(seen, tell.source);
    return source != nullptr && source->weapon && rules.weapons[source->weapon.index()].ranged;
}

Ticks arrives_in(const Rules& rules, const Choreography& seen, const Telegraph& tell,
                 const Figure& figure) {
    if (!is_shot(rules, seen, tell)) {
        return lands_in(tell);
    }
    // A projectile flies its first stretch on the tick that it is let go.
    return lands_in(tell) - Ticks{1} +
           flight_time(tell.area.origin, tell.area.heading,
                       rules.tuning.missile_speed / ticks_per_second, figure.position);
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
    return flight_time(missile.position, missile.heading, missile.speed, figure.position);
}

} // namespace riposte::game
