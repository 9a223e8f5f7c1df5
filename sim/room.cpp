#include "sim/room.h"

#include <algorithm>

namespace riposte::sim {

bool is_wall_between(const Room& room, Vec2 from, Vec2 to) {
    return std::ranges::any_of(room.obstacles, [&](const Obstacle& obstacle) {
        return is_tall(obstacle) && crosses(obstacle.box, from, to);
    });
}

} // namespace riposte::sim
