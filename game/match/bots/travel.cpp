#include "game/match/bots/travel.h"

#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Length close_enough{200};
constexpr Length headway{700};
constexpr Ticks patience{50};
constexpr Ticks detour{20};
constexpr Length reach_margin{400}; // so that a jostle does not pause the autoattack

RoomId room_to_search(const Perception& view, const Encounter& encounter,
                      std::vector<RoomId>& searched) {
    const auto was_searched = [&searched](RoomId room) {
        return std::find(searched.begin(), searched.end(), room) != searched.end();
    };
    if (!was_searched(view.self.room)) {
        searched.push_back(view.self.room);
    }
    for (const RoomId room : encounter.rooms) {
        if (!was_searched(room) && !view.pack.rules.rooms[room.index()].tags.has(Terrain::safe)) {
            return room;
        }
    }
    searched.clear();
    return {};
}

RoomId wanted_room(const Perception& view, const Encounter& encounter,
                   std::vector<RoomId>& searched) {
    if (view.seen.objective.kind == ObjectiveKind::reach) {
        return view.seen.objective.room;
    }
    return view.foes.empty() ? room_to_search(view, encounter, searched) : RoomId{};
}

} // namespace

Heading way_to(const Perception& view, Vec2 goal) {
    const Vec2 here = view.self.position;
    const std::optional<Vec2> next = next_waypoint(view.pack.rules, view.self.room, here, goal);
    if (!next || within(here, goal, close_enough)) {
        return {};
    }
    return heading_to(here, *next, {});
}

Heading way_into_reach(const Perception& view, const Figure& foe) {
    const bool running = foe.states.has(State::fleeing) && !view.weapon.ranged;
    const Length reach = running ? weapon_reach(view) / 2 : weapon_reach(view) - reach_margin;
    return can_strike(view, foe, reach) ? Heading{} : way_to(view, foe.position);
}

std::optional<Errand> next_errand(const Perception& view, Journey& journey) {
    const Rules& rules = view.pack.rules;
    const Encounter& encounter = rules.encounters[view.seen.encounter.index()];
    const RoomId goal = wanted_room(view, encounter, journey.searched);
    if (!goal || goal == view.self.room) {
        return std::nullopt;
    }
    const Door* door = door_toward(rules, encounter, view.self.room, goal, view.self.position);
    if (door == nullptr) {
        return std::nullopt;
    }
    if (door->locked && !view.seen.rooms[view.self.room.index()].unlocked) {
        for (const Fixture& fixture : view.room.fixtures) {
            if (fixture.kind == FixtureKind::lever &&
                is_reachable(rules, view.self.room, view.self.position, fixture.position)) {
                return Errand{fixture.position, Prompt::lever};
            }
        }
    }
    return Errand{door->position, Prompt::door};
}

bool finds_way_blocked(const Perception& view, Journey& journey, Heading wanted) {
    const Ticks now = view.seen.tick;
    const bool held_up = wanted && within(view.self.position, journey.landmark, headway);
    if (held_up && now - journey.landmark_at <= patience) {
        return false;
    }
    journey.landmark = view.self.position;
    journey.landmark_at = now;
    if (held_up) {
        journey.detour_until = now + detour;
    }
    return held_up;
}

Heading way_on(const Perception& view, const Journey& journey, const Errand& errand) {
    return view.seen.tick < journey.detour_until
               ? heading_to(view.self.position, view.room.size / 2)
               : way_to(view, errand.position);
}

bool within_touch(const Perception& view, const Errand& errand) {
    return view.panel.prompt == errand.prompt &&
           within(view.self.position, errand.position, view.tuning.interact_range);
}

} // namespace riposte::game::bots
