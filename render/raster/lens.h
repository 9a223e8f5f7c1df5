// A zoom on all that is drawn. Pictures are made only at a few zooms, the stops, where the camera
// rests and they are crisp. Between stops they are stretched.
#pragma once

#include "render/shapes.h"

#include <array>
#include <cstddef>
#include <optional>

namespace riposte::render {

struct Lens {
    float zoom = 1;
    std::array<float, 3> stops{1, 1, 1}; // the widest first
    std::size_t nearest = 0;             // the stop that new pictures are made at
    std::size_t goal = 0;                // the stop that it will rest at
    std::optional<Rect> bound_for;       // what it will show by then, if it is easing
    bool spreads_work = false;           // a stretched tile may stand in for a few frames
};

} // namespace riposte::render
