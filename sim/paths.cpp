#include "sim/paths.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

// Waypoints stand a little clear of corners, so that a jostled walker still sees the next one.
constexpr Length corner_margin{120};
constexpr Length arrived{4};
constexpr Length no_way{500'000'000};

Box floor_box(const Room& room) {
    return grown({{}, room.size}, -wall_clearance);
}

Box blocked_box(const Obstacle& obstacle) {
    return grown(obstacle.box, wall_clearance);
}

bool strictly_inside(Box box, Vec2 point) {
    return point.x > box.min.x && point.x < box.max.x && point.y > box.min.y && point.y < box.max.y;
}

void add_corners(const Room& room, const Obstacle& obstacle, std::vector<Vec2>& points) {
    const Box tight = blocked_box(obstacle);
    const Box loose = grown(tight, corner_margin);
    const auto corner = [](Box box, unsigned which) {
        return Vec2{(which & 1U) != 0 ? box.max.x : box.min.x,
                    (which & 2U) != 0 ? box.max.y : box.min.y};
    };
    // In a narrow gap there is no room to stand clear.
    const auto is_roomy = [&](Vec2 point) {
        return on_floor(room, point) &&
               std::ranges::none_of(room.obstacles, [&](const Obstacle& other) {
                   return &other != &obstacle &&
                          contains(grown(blocked_box(other), corner_margin), point);
               });
    };
    for (unsigned which = 0; which < 4; ++which) {
        if (is_roomy(corner(loose, which))) {
            points.push_back(corner(loose, which));
        } else if (on_floor(room, corner(tight, which))) {
            points.push_back(corner(tight, which));
        }
    }
}

Vec2 clear_of_walls(const Room& room, Vec2 point) {
    return has_line_of_effect(room, point, point) ? point : nearest_floor(room, point);
}

} // namespace

bool can_walk(const Room& room, Vec2 from, Vec2 to) {
    return std::ranges::none_of(room.obstacles, [&](const Obstacle& obstacle) {
        return crosses(blocked_box(obstacle), from, to);
    });
}

bool on_floor(const Room& room, Vec2 point) {
    if (!contains(floor_box(room), point)) {
        return false;
    }
    return std::ranges::none_of(room.obstacles, [&](const Obstacle& obstacle) {
        return strictly_inside(blocked_box(obstacle), point);
    });
}

Vec2 nearest_floor(const Room& room, Vec2 point) {
    const Vec2 wanted = clamped(point, floor_box(room));
    if (on_floor(room, wanted)) {
        return wanted;
    }
    // The nearest floor lies on the edge of some obstacle.
    std::optional<Vec2> best;
    for (const Obstacle& obstacle : room.obstacles) {
        const Box box = blocked_box(obstacle);
        for (const Length x : {box.min.x, wanted.x, box.max.x}) {
            for (const Length y : {box.min.y, wanted.y, box.max.y}) {
                const Vec2 spot{x, y};
                const bool nearer =
                    !best || distance_squared(spot, wanted) < distance_squared(*best, wanted);
                if (nearer && on_floor(room, spot)) {
                    best = spot;
                }
            }
        }
    }
    return best.value_or(wanted);
}

Length clear_range(const Room& room, Vec2 from, Heading heading, Length range) {
    const auto is_clear = [&](Length length) {
        const Vec2 to = from + heading * length;
        return contains(Box{{}, room.size}, to) && has_line_of_effect(room, from, to);
    };
    if (is_clear(range)) {
        return range;
    }
    constexpr Length near_enough{50};
    Length clear;
    while (range - clear > near_enough) {
        const Length middle = (clear + range) / 2;
        (is_clear(middle) ? clear : range) = middle;
    }
    return clear;
}

bool can_touch(const Room& room, Vec2 from, Vec2 thing, Length range) {
    return within(from, thing, range) &&
           has_line_of_effect(room, from, clear_of_walls(room, thing));
}

Area spill_of(const Room& room, Vec2 from, Vec2 brazier, Length radius) {
    const Vec2 start = clear_of_walls(room, brazier);
    const Heading away = heading_to(from, brazier);
    return burst_at(start + away * clear_range(room, start, away, radius), radius);
}

Vec2 slide(const Room& room, Vec2 from, Vec2 offset) {
    Vec2 to = clamped(from + offset, floor_box(room));
    if (can_walk(room, from, to)) {
        return to;
    }
    // One axis at a time, each stopping at the first edge in its way.
    const auto advance = [&room](Vec2 start, Length end, Length Vec2::*axis, Length Vec2::*other) {
        for (const Obstacle& obstacle : room.obstacles) {
            const Box box = blocked_box(obstacle);
            if (start.*other <= box.min.*other || start.*other >= box.max.*other) {
                continue;
            }
            end = start.*axis <= box.min.*axis ? std::min(end, box.min.*axis) : end;
            end = start.*axis >= box.max.*axis ? std::max(end, box.max.*axis) : end;
        }
        return end;
    };
    to.x = advance(from, to.x, &Vec2::x, &Vec2::y);
    to.y = advance({to.x, from.y}, to.y, &Vec2::y, &Vec2::x);
    return to;
}

Waypoints find_waypoints(const Room& room) {
    Waypoints result;
    for (const Obstacle& obstacle : room.obstacles) {
        add_corners(room, obstacle, result.points);
    }
    const std::size_t count = result.points.size();
    for (const Vec2 from : result.points) {
        for (const Vec2 to : result.points) {
            result.distances.push_back(can_walk(room, from, to) ? distance(from, to) : no_way);
        }
    }
    for (std::size_t via = 0; via < count; ++via) { // Floyd and Warshall
        for (std::size_t from = 0; from < count; ++from) {
            for (std::size_t to = 0; to < count; ++to) {
                Length& direct = result.distances[from * count + to];
                direct = std::min(direct, result.distances[from * count + via] +
                                              result.distances[via * count + to]);
            }
        }
    }
    return result;
}

std::optional<Vec2> next_waypoint(const Rules& rules, RoomId room, Vec2 from, Vec2 to) {
    const Room& plan = rules.rooms[room.index()];
    const Vec2 goal = nearest_floor(plan, to);
    if (can_walk(plan, from, goal)) {
        return goal;
    }
    const Waypoints& map = rules.waypoints[room.index()];
    const std::size_t count = map.points.size();
    std::array<Length, max_obstacles * 4> last_leg{};
    for (std::size_t last = 0; last < count; ++last) {
        const Vec2 point = map.points[last];
        last_leg[last] = can_walk(plan, point, goal) ? distance(point, goal) : no_way;
    }
    std::optional<Vec2> best;
    Length shortest = no_way;
    for (std::size_t first = 0; first < count; ++first) {
        const Vec2 point = map.points[first];
        if (from == point || !can_walk(plan, from, point)) {
            continue;
        }
        Length rest = no_way;
        for (std::size_t last = 0; last < count; ++last) {
            rest = std::min(rest, map.distances[first * count + last] + last_leg[last]);
        }
        // A corner at the walker's feet loses every tie, so it is chosen only while it still hides
        // the next one, as at the mouth of a narrow gap.
        const Length first_leg = within(from, point, arrived) ? arrived * 4 : distance(from, point);
        if (const Length total = first_leg + rest; total < shortest) {
            shortest = total;
            best = point;
        }
    }
    return best;
}

bool is_reachable(const Rules& rules, RoomId room, Vec2 from, Vec2 to) {
    const Room& plan = rules.rooms[room.index()];
    const Vec2 start = nearest_floor(plan, from);
    const Vec2 goal = nearest_floor(plan, to);
    if (can_walk(plan, start, goal)) {
        return true;
    }
    // The corners in view of one point are all joined to each other, so any of them will do.
    const Waypoints& map = rules.waypoints[room.index()];
    const std::size_t count = map.points.size();
    std::size_t first = 0;
    while (first < count && !can_walk(plan, start, map.points[first])) {
        ++first;
    }
    for (std::size_t last = 0; first < count && last < count; ++last) {
        if (map.distances[first * count + last] < no_way &&
            can_walk(plan, map.points[last], goal)) {
            return true;
        }
    }
    return false;
}

Vec2 doorstep(const Room& room, const Door& door) {
    return nearest_floor(room, door.position);
}

// Out of line, or it would be copied into every decision of the AI.
[[gnu::noinline]] bool can_get_to(const Rules& rules, RoomId room, Vec2 from, const Door& door) {
    const Room& plan = rules.rooms[room.index()];
    const Vec2 step = doorstep(plan, door);
    return has_line_of_effect(plan, step, clear_of_walls(plan, door.position)) &&
           is_reachable(rules, room, from, step);
}

Vec2 arrival_spot(const Rules& rules, RoomId room, RoomId from) {
    const Room& plan = rules.rooms[room.index()];
    auto door = std::ranges::find(plan.doors, from, &Door::to);
    if (door == plan.doors.end()) {
        // No door leads back. The room's west end will do, unless it is walled off from every door.
        const Vec2 west = nearest_floor(plan, {plan.size.x / 10, plan.size.y / 2});
        const auto is_open = [&](const Door& other) {
            return can_get_to(rules, room, west, other);
        };
        if (plan.doors.empty() || std::ranges::any_of(plan.doors, is_open)) {
            return west;
        }
        door = plan.doors.begin();
    }
    const Vec2 step = doorstep(plan, *door);
    return slide(plan, step, heading_to(step, plan.size / 2) * (wall_clearance * 3));
}

bool leads_out(const Encounter& encounter, const Door& door) {
    return std::ranges::find(encounter.rooms, door.to) == encounter.rooms.end();
}

const Door* door_toward(const Rules& rules, const Encounter& encounter, RoomId from, RoomId to,
                        std::optional<Vec2> standing) {
    struct Reached {
        RoomId room;
        const Door* first_door;
    };
    std::vector<Reached> reached{{from, nullptr}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Reached here = reached[next];
        for (const Door& door : rules.rooms[here.room.index()].doors) {
            if (next == 0 && standing && !can_get_to(rules, from, *standing, door)) {
                continue;
            }
            const Door* first = here.first_door != nullptr ? here.first_door : &door;
            const bool out = leads_out(encounter, door);
            if (to ? door.to == to : out) {
                return first;
            }
            if (!out && std::ranges::find(reached, door.to, &Reached::room) == reached.end()) {
                reached.push_back({door.to, first});
            }
        }
    }
    return nullptr;
}

} // namespace riposte::sim
