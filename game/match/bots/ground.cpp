#include "game/match/bots/ground.h"

#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr int harm_of_fall = 100;
constexpr int harm_of_hazard = 60;
constexpr int harm_of_wall = 35;
constexpr int harm_of_collision = 30;

bool harms(const Perception& view, const Zone& zone, Vec2 point, Side side) {
    const auto is_harmful = [&view](StatusId status) {
        return status && view.pack.stage.statuses[status.index()].harmful;
    };
    return (zone.hazard || std::ranges::any_of(zone.statuses, is_harmful)) &&
           !(zone.spares && zone.spared == side) && covers(view.room, zone.area, point);
}

bool is_standing_brazier(const Perception& view, std::size_t index) {
    const unsigned used = view.seen.rooms[view.self.room.index()].fixtures_used;
    return view.room.fixtures[index].kind == FixtureKind::brazier && (used & (1U << index)) == 0;
}

bool spills_on_a_foe(const Perception& view, Vec2 from, Vec2 brazier) {
    const Area spill = spill_of(view.room, from, brazier, view.tuning.brazier_radius);
    return std::ranges::any_of(
        view.foes, [&](const Figure* foe) { return covers(view.room, spill, foe->position); });
}

} // namespace

bool is_hazardous(const Perception& view, Vec2 point, Side side) {
    return std::ranges::any_of(
               view.room.zones,
               [&](const Zone& zone) { return !grows(zone) && harms(view, zone, point, side); }) ||
           std::ranges::any_of(view.seen.zones, [&](const Zone& zone) {
               return zone.room == view.self.room && harms(view, zone, point, side);
           });
}

int harm_of_push(const Perception& view, const Figure& body, Vec2 standing, Vec2 pusher,
                 Length distance) {
    // Both move before a push lands, so it counts on less of one that it gives.
    const Length sure = body.side == view.self.side ? distance : distance * 3 / 4;
    const Vec2 end = standing + heading_to(pusher, standing) * sure;
    int harm = contains(grown({{}, view.room.size}, -wall_clearance), end) ? 0 : harm_of_wall;
    for (const Obstacle& obstacle : view.room.obstacles) {
        if (!crosses(grown(obstacle.box, wall_clearance), standing, end)) {
            continue;
        }
        if (is_tall(obstacle)) {
            return harm_of_wall;
        }
        harm = harm_of_fall;
    }
    if (harm == 0 && is_hazardous(view, end, body.side)) {
        return harm_of_hazard;
    }
    const Vec2 midway = (standing + end) / 2;
    const auto is_in_the_way = [&](const Figure* other) {
        return other != &body && other->side == body.side &&
               (within(other->position, midway, body.radius + other->radius) ||
                within(other->position, end, body.radius + other->radius));
    };
    return std::ranges::any_of(view.foes, is_in_the_way) ? harm_of_collision : harm;
}

bool worth_kicking_brazier(const Perception& view) {
    const Vec2 here = view.self.position;
    for (std::size_t index = 0;
         view.panel.prompt == Prompt::brazier && index < view.room.fixtures.size(); ++index) {
        const Vec2 brazier = view.room.fixtures[index].position;
        if (is_standing_brazier(view, index) &&
            can_touch(view.room, here, brazier, view.tuning.interact_range) &&
            spills_on_a_foe(view, here, brazier)) {
            return true;
        }
    }
    return false;
}

std::optional<Vec2> place_to_kick_from(const Perception& view, Length within_walk) {
    const Length reach = view.tuning.interact_range * 3 / 4;
    for (std::size_t index = 0; index < view.room.fixtures.size(); ++index) {
        const Vec2 brazier = view.room.fixtures[index].position;
        if (!is_standing_brazier(view, index) ||
            !within(view.self.position, brazier, within_walk + reach)) {
            continue;
        }
        for (const Figure* foe : view.foes) {
            if (!within(foe->position, brazier, view.tuning.brazier_radius * 2)) {
                continue;
            }
            const Vec2 place = brazier + heading_to(foe->position, brazier) * reach;
            if (within(view.self.position, place, within_walk) && on_floor(view.room, place) &&
                spills_on_a_foe(view, place, brazier)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace riposte::game::bots
