// Places on the floor, written as packs write them.
#pragma once

#include "sim/math/geometry.h"

namespace riposte::sim {

constexpr Vec2 metres(double x, double y) {
    return {{static_cast<int>(x * 1000)}, {static_cast<int>(y * 1000)}};
}

} // namespace riposte::sim
