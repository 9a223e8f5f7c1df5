#include "game/match/bots/travel.h"

#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Length close_enough{120};
constexpr Length headway{700};
constexpr Ticks patience{50};
constexpr Ticks detour{20};
constexpr Length reach_margin{250}; // so that a jostle does not pause the autoattack

RoomId room_to_search(const Sight& sight, const Encounter& encounter,
                      std::vector<RoomId>& searched) {
    const auto was_searched = [&searched](RoomId room) {
        return std::find(searched.begin(), searched.end(), room) != searched.end();
    };
    if (!was_searched(sight.self.room)) {
        searched.push_back(sight.self.room);
    }
    for (const RoomId room : encounter.rooms) {
        if (!was_searched(room) && !sight.pack.rules.rooms[room.index()].tags.has(Terrain::safe)) {
            return room;
        }
    }
    searched.clear();
    return {};
}

RoomId wanted_room(const Sight& sight, const Encounter& encounter, std::vector<RoomId>& searched) {
    if (sight.seen.objective.kind == ObjectiveKind::reach) {
        return sight.seen.objective.room;
    }
    return sight.foes.empty() ? room_to_search(sight, encounter, searched) : RoomId{};
}

// (0, 0) when it is there already, or there is no way.
Heading way_to(const Sight& sight, Vec2 goal) {
    const Vec2 here = sight.self.position;
    const std::optional<Vec2> next = next_waypoint(sight.pack.rules, sight.self.room, here, goal);
    if (!next || within(here, goal, close_enough)) {
        return {};
    }
    return heading_to(here, *next, {});
}

} // namespace

Heading way_into_reach(const Sight& sight, const Figure& foe) {
    const bool running = foe.states.has(State::fleeing) && !sight.weapon.ranged;
    const Length reach = running ? weapon_reach(sight) / 2 : weapon_reach(sight) - reach_margin;
    return can_strike(sight, foe, reach) ? Heading{} : way_to(sight, foe.position);
}

std::optional<Errand> next_errand(const Sight& sight, Journey& journey) {
    const Rules& rules = sight.pack.rules;
    const Encounter& encounter = rules.encounters[sight.seen.encounter.index()];
    const RoomId goal = wanted_room(sight, encounter, journey.searched);
    if (!goal || goal == sight.self.room) {
        return std::nullopt;
    }
    const Door* door = door_toward(rules, encounter, sight.self.room, goal);
    if (door == nullptr) {
        return std::nullopt;
    }
    if (door->locked && !sight.seen.rooms[sight.self.room.index()].unlocked) {
        for (const Fixture& fixture : sight.room.fixtures) {
            if (fixture.kind == FixtureKind::lever) {
                return Errand{fixture.position, Prompt::lever};
            }
        }
    }
    return Errand{door->position, Prompt::door};
}

bool finds_way_blocked(const Sight& sight, Journey& journey, Heading wanted) {
    const Ticks now = sight.seen.tick;
    const bool held_up = wanted && within(sight.self.position, journey.landmark, headway);
    if (held_up && now - journey.landmark_at <= patience) {
        return false;
    }
    journey.landmark = sight.self.position;
    journey.landmark_at = now;
    if (held_up) {
        journey.detour_until = now + detour;
    }
    return held_up;
}

Heading way_on(const Sight& sight, const Journey& journey, const Errand& errand) {
    return sight.seen.tick < journey.detour_until
               ? heading_to(sight.self.position, sight.room.size / 2)
               : way_to(sight, errand.position);
}

bool within_touch(const Sight& sight, const Errand& errand) {
    return sight.panel.prompt == errand.prompt &&
           within(sight.self.position, errand.position, sight.tuning.interact_range);
}

} // namespace riposte::game::bots
