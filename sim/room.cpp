#include "sim/room.h"

namespace riposte::sim {

// Out of line, so that its many callers stay small for the rooms that have no obstacle.
[[gnu::noinline]] bool is_wall_between(const Room& room, Vec2 from, Vec2 to) {
    return any_obstacle_near(room, bounds_of(from, to), [&](std::size_t row) {
        const Obstacle& obstacle = room.obstacles[row];
        // Grown, or a line could slip along the seam between two walls that touch.
        return is_tall(obstacle) && crosses(grown(obstacle.box, Length{1}), from, to);
    });
}

} // namespace riposte::sim
