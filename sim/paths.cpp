#include "sim/paths.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

// Waypoints stand a little clear of corners, so that a jostled walker still sees the next one.
constexpr Length corner_margin{120};
constexpr Length arrived{4};
constexpr Length no_way{500'000'000};
constexpr Length first_detour{700};
constexpr std::size_t max_corners = max_obstacles * 4;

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

// Out of line, so that its many callers stay small for the rooms that have no obstacle.
[[gnu::noinline]] bool is_walk_blocked(const Room& room, Vec2 from, Vec2 to) {
    return any_obstacle_near(room, bounds_of(from, to), [&](std::size_t row) {
        return crosses(blocked_box(room.obstacles[row]), from, to);
    });
}

// One axis at a time, each stopping at the first edge in its way.
[[gnu::noinline]] Vec2 slide_along_edges(const Room& room, Vec2 from, Vec2 to) {
    const auto advance = [&room](Vec2 start, Vec2 end, Length Vec2::*axis, Length Vec2::*other) {
        Length reached = end.*axis;
        any_obstacle_near(room, bounds_of(start, end), [&](std::size_t row) {
            const Box box = blocked_box(room.obstacles[row]);
            if (start.*other > box.min.*other && start.*other < box.max.*other) {
                reached = start.*axis <= box.min.*axis ? std::min(reached, box.min.*axis) : reached;
                reached = start.*axis >= box.max.*axis ? std::max(reached, box.max.*axis) : reached;
            }
            return false;
        });
        return reached;
    };
    to.x = advance(from, {to.x, from.y}, &Vec2::x, &Vec2::y);
    to.y = advance({to.x, from.y}, to, &Vec2::y, &Vec2::x);
    return to;
}

// Tries test(corner) on at least every corner in the box, in order, until one passes.
template <class Test>
bool any_corner_near(const Room& room, const Waypoints& map, Box box, Test test) {
    return any_obstacle_near(room, grown(box, corner_margin), [&](std::size_t row) {
        for (std::size_t corner = map.starts[row]; corner < map.starts[row + 1]; ++corner) {
            if (test(corner)) {
                return true;
            }
        }
        return false;
    });
}

// A near one is the likeliest to be in view, and the cheapest to check.
std::optional<std::size_t> corner_in_view(const Room& room, const Waypoints& map, Vec2 point) {
    std::optional<std::size_t> found;
    const auto is_in_view = [&](std::size_t corner) {
        found = corner;
        return can_walk(room, point, map.points[corner]);
    };
    for (Length range{2'000}; range < max_room_side * 2; range = range * 2) {
        if (any_corner_near(room, map, grown({point, point}, range), is_in_view)) {
            return found;
        }
    }
    return std::nullopt;
}

struct Way {
    std::optional<Vec2> first; // the corner to make for
    Length length = no_way;
};

// Left without initialisers, because a search makes room for every corner and uses few.
struct Bend {
    std::size_t corner;
    std::int32_t to_start;
    std::int32_t to_goal;
};

// The best way whose first and last corners lie in the ellipse that a way of `limit` stays inside.
Way best_way_within(const Room& room, const Waypoints& map, Vec2 from, Vec2 goal, Length limit) {
    const Length direct = distance(from, goal);
    const Length breadth{
        static_cast<int>(square_root(squared(limit + Length{2}) - squared(direct)) / 2 + 1)};
    const std::int64_t widest = std::int64_t{breadth.value} * (direct.value + 1);
    std::array<Bend, max_corners> firsts; // NOLINT(*-member-init): slow
    std::array<Bend, max_corners> lasts;  // NOLINT(*-member-init): slow
    auto* firsts_end = firsts.begin();
    auto* lasts_end = lasts.begin();
    any_corner_near(room, map, grown(bounds_of(from, goal), breadth), [&](std::size_t corner) {
        const Vec2 point = map.points[corner];
        if (const std::int64_t aside = cross(goal - from, point - from);
            std::max(aside, -aside) > widest) {
            return false;
        }
        const Bend bend{corner, distance(from, point).value, distance(point, goal).value};
        if (bend.to_start + bend.to_goal <= limit.value) {
            *firsts_end++ = bend;
            if (can_walk(room, point, goal)) {
                *lasts_end++ = bend;
            }
        }
        return false;
    });
    Way best;
    for (const Bend& first : std::span(firsts.begin(), firsts_end)) {
        const Vec2 point = map.points[first.corner];
        Length rest = no_way;
        for (const Bend& last : std::span(lasts.begin(), lasts_end)) {
            rest = std::min(rest, map.distances[first.corner * map.points.size() + last.corner] +
                                      Length{last.to_goal});
        }
        // A corner at the walker's feet loses every tie, so it is chosen only while it still hides
        // the next one, as at the mouth of a narrow gap.
        const Length first_leg =
            within(from, point, arrived) ? arrived * 4 : Length{first.to_start};
        if (first_leg + rest < best.length && from != point && can_walk(room, from, point)) {
            best = {point, first_leg + rest};
        }
    }
    return best;
}

} // namespace

BoxIndex index_obstacles(const Room& room) {
    std::vector<Box> boxes(room.obstacles.size());
    std::ranges::transform(room.obstacles, boxes.begin(), blocked_box);
    return boxes.empty() ? BoxIndex{} : index_boxes(boxes, room.size);
}

bool can_walk(const Room& room, Vec2 from, Vec2 to) {
    return room.obstacles.empty() || !is_walk_blocked(room, from, to);
}

bool on_floor(const Room& room, Vec2 point) {
    return contains(floor_box(room), point) &&
           (room.obstacles.empty() ||
            !any_obstacle_near(room, {point, point}, [&](std::size_t row) {
                return strictly_inside(blocked_box(room.obstacles[row]), point);
            }));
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
    const Vec2 to = clamped(from + offset, floor_box(room));
    return can_walk(room, from, to) ? to : slide_along_edges(room, from, to);
}

Waypoints find_waypoints(const Room& room) {
    Waypoints result{.starts = {0}};
    for (const Obstacle& obstacle : room.obstacles) {
        add_corners(room, obstacle, result.points);
        result.starts.push_back(result.points.size());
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
    // Most ways bend only a little, so the search widens from the straight line. A way's length
    // lacks up to a millimetre for each leg, so one is only sure to be best that much inside it.
    constexpr Length rounding{max_corners + 1};
    const Length direct = distance(from, goal);
    for (Length limit = direct + first_detour;;) {
        const Way way = best_way_within(plan, rules.waypoints[room.index()], from, goal, limit);
        if (way.length + rounding <= limit || limit >= (plan.size.x + plan.size.y) * 2) {
            return way.first;
        }
        limit = way.first ? way.length + rounding : direct + (limit - direct) * 4;
    }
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
    const std::optional<std::size_t> first = corner_in_view(plan, map, start);
    const std::optional<std::size_t> last = corner_in_view(plan, map, goal);
    return first && last && map.distances[*first * map.points.size() + *last] < no_way;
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
