// A room's floor plan. The rules and the view read the same one.
#pragma once

#include "sim/math/box_index.h"
#include "sim/vocabulary.h"

#include <array>
#include <bit>
#include <string>
#include <vector>

namespace riposte::sim {

// All stop walkers. The tall ones, a wall and a prop's footprint, also stop every effect. Whoever
// is pushed into water or a pit falls in.
RIPOSTE_ENUM(ObstacleKind, wall, prop, water, pit)

struct Obstacle {
    Box box;
    ObstacleKind kind = ObstacleKind::wall;
};

constexpr bool is_tall(const Obstacle& obstacle) {
    return obstacle.kind == ObstacleKind::wall || obstacle.kind == ObstacleKind::prop;
}

// Whoever stands in a zone has these. The unused ones name nothing.
using ZoneStatuses = std::array<StatusId, 4>;

// Ground that carries tags. A room's own zones last forever; maneuvers and braziers add brief ones.
struct Zone {
    Area area; // a circle, a ring, or a rectangle as a `line`: see rectangle_area
    Ticks since;
    Ticks until = forever;
    // The radius goes evenly from `grows_from` at `since` to `grows_to` at `grown_at`, unless that
    // is 0. It holds still while a pulse is being told.
    Length grows_from;
    Length grows_to;
    Ticks grown_at;
    FighterId owner; // its side is spared by the hazard; nobody, for the room's own zones
    BlowId blow;     // the hazard's coming pulse
    RoomId room;
    HazardId hazard;
    ZoneStatuses statuses{};
    Flags<Terrain> tags;
    Side spared = Side::party;
    bool spares = false;
    RIPOSTE_FIELDS(area, since, until, grows_from, grows_to, grown_at, owner, blow, room, hazard,
                   statuses, tags, spared, spares)
};

constexpr bool grows(const Zone& zone) {
    return zone.grown_at.value != 0;
}

constexpr Area rectangle_area(Box box) {
    return {.origin = {box.min.x, centre(box).y},
            .heading = east,
            .reach = box.max.x - box.min.x,
            .width = box.max.y - box.min.y,
            .shape = Shape::line};
}

struct Door {
    Vec2 position;       // on the room's edge
    RoomId to;           // no room, or one outside the encounter, is a way out of the fight
    bool locked = false; // until a lever in this room is pulled
};

struct Fixture {
    FixtureKind kind = FixtureKind::lever;
    Vec2 position;
    HazardId hazard; // a brazier's
};

// The limits of one room.
inline constexpr Length min_room_side{4'000};
inline constexpr Length max_room_side{300'000};
inline constexpr Length ring_zone_width = max_room_side * 3 / 2; // past any corner
inline constexpr std::size_t max_fixtures = 16;
inline constexpr std::size_t max_obstacles = 48;
inline constexpr std::size_t max_room_zones = 64;
inline constexpr std::size_t max_doors = 16;
inline constexpr std::size_t max_props = 400;

struct Room {
    std::string id;
    std::string name;
    Vec2 size{{20'000}, {12'000}};
    Flags<Terrain> tags;
    std::vector<Obstacle> obstacles;
    std::vector<Zone> zones;
    std::vector<Door> doors;
    std::vector<Fixture> fixtures;
    BoxIndex index; // of the ground that each obstacle keeps walkers off; see finish_rules
};

// Tries test(row) on at least every obstacle whose ground touches the box, in order, until one
// passes.
template <class Test> bool any_obstacle_near(const Room& room, Box box, Test test) {
    static_assert(max_obstacles < 64, "the obstacles have outgrown a BoxSet");
    const BoxSet all = (BoxSet{1} << room.obstacles.size()) - 1;
    for (BoxSet left = all & ~boxes_clear_of(room.index, box); left != 0; left &= left - 1) {
        if (test(static_cast<std::size_t>(std::countr_zero(left)))) {
            return true;
        }
    }
    return false;
}

bool is_wall_between(const Room& room, Vec2 from, Vec2 to);

// No tall obstacle lies on the straight line between. Every blow, shot, effect and hand needs one.
inline bool has_line_of_effect(const Room& room, Vec2 from, Vec2 to) {
    return room.obstacles.empty() || !is_wall_between(room, from, to);
}

// Whether an area that lies in this room touches the point.
inline bool covers(const Room& room, const Area& area, Vec2 point) {
    return contains(area, point) &&
           (!area.stops_at_walls || has_line_of_effect(room, area.origin, point));
}

} // namespace riposte::sim
