// Paths look only at the obstacles near them. These tests look at every one, and must agree.
#include "sim/math/random.h"
#include "sim/paths.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace riposte::sim {
namespace {

// One cluttered room, and spots in and just outside it.
struct Clutter {
    explicit Clutter(std::uint64_t seed) : bits(seed) {
        Room& room = rules.rooms.emplace_back();
        room.size = {up_to(40'000) + min_room_side, up_to(25'000) + min_room_side};
        for (int left = up_to(max_obstacles).value; left > 0; --left) {
            const Vec2 corner = spot();
            const int longest = left % 5 == 0 ? 15'000 : 2'000;
            const Vec2 size = left % 2 == 0 ? Vec2{up_to(longest), up_to(2'000)}
                                            : Vec2{up_to(2'000), up_to(longest)};
            room.obstacles.push_back(
                {{corner, corner + size}, left % 3 == 0 ? ObstacleKind::pit : ObstacleKind::wall});
        }
        unindexed = room;
        finish_rules(rules);
    }
    Length up_to(int most) { return {pick(bits = scramble(bits), 0, most)}; }
    Vec2 spot() {
        const Vec2 size = rules.rooms[0].size;
        return Vec2{up_to(size.x.value + 1000), up_to(size.y.value + 1000)} - Vec2{{500}, {500}};
    }

    std::uint64_t bits;
    Rules rules;
    Room unindexed;
};

// The first corner of the shortest way, from every pair of a first corner and a last.
std::optional<Vec2> by_every_corner(const Room& room, const Waypoints& map, Vec2 from, Vec2 goal) {
    const std::size_t count = map.points.size();
    std::vector<std::size_t> lasts;
    for (std::size_t last = 0; last < count; ++last) {
        if (can_walk(room, map.points[last], goal)) {
            lasts.push_back(last);
        }
    }
    std::optional<Vec2> best;
    Length shortest{100'000'000};
    for (std::size_t first = 0; first < count; ++first) {
        const Vec2 corner = map.points[first];
        if (corner == from || !can_walk(room, from, corner)) {
            continue;
        }
        const Length first_leg = within(from, corner, {4}) ? Length{16} : distance(from, corner);
        for (const std::size_t last : lasts) {
            const Length whole =
                first_leg + map.distances[first * count + last] + distance(map.points[last], goal);
            best = whole < shortest ? corner : best;
            shortest = std::min(shortest, whole);
        }
    }
    return best;
}

TEST(ClutteredRooms, StopWalksAndBlowsAsIfEveryObstacleWereAsked) {
    int stopped = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Clutter clutter(seed);
        const Room& room = clutter.rules.rooms[0];
        for (int trial = 0; trial < 500; ++trial) {
            const Vec2 from = clutter.spot();
            const Vec2 offset = (clutter.spot() - from) / (1 + trial % 20);
            const auto answers = [&](const Room& plan) {
                return std::tuple(on_floor(plan, from), can_walk(plan, from, from + offset),
                                  has_line_of_effect(plan, from, from + offset),
                                  slide(plan, from, offset));
            };
            ASSERT_TRUE(answers(room) == answers(clutter.unindexed)) << seed << " " << trial;
            stopped += can_walk(room, from, from + offset) ? 0 : 1;
        }
    }
    EXPECT_GT(stopped, 2000);
    EXPECT_LT(stopped, 8000);
}

TEST(ClutteredRooms, AreCrossedByTheWayThatASearchOfEveryCornerFinds) {
    int bent = 0;
    int cut_off = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Clutter clutter(seed);
        const Room& room = clutter.unindexed;
        for (int trial = 0; trial < 50; ++trial) {
            const Vec2 from = nearest_floor(room, clutter.spot());
            const Vec2 goal = nearest_floor(room, clutter.spot());
            if (can_walk(room, from, goal)) {
                continue;
            }
            const std::optional<Vec2> first =
                by_every_corner(room, clutter.rules.waypoints[0], from, goal);
            ASSERT_TRUE(next_waypoint(clutter.rules, RoomId::at(0), from, goal) == first)
                << seed << " " << trial;
            ASSERT_EQ(is_reachable(clutter.rules, RoomId::at(0), from, goal), first.has_value())
                << seed << " " << trial;
            ++(first ? bent : cut_off);
        }
    }
    EXPECT_GT(bent, 500);
    EXPECT_GT(cut_off, 100);
}

} // namespace
} // namespace riposte::sim
