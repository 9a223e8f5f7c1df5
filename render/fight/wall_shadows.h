// An area as it lies in its room, without the ground that walls shelter from its origin.
#pragma once

#include "render/shapes.h"
#include "sim/room.h"

#include <optional>
#include <vector>

namespace riposte::render {

// The edge of exactly the points that sim::covers. `share` is as for outline_of and front_of.
Path outline_in(const sim::Room& room, const sim::Area& area, float share = 1);
Path front_in(const sim::Room& room, const sim::Area& area, float share);
// What to draw a line along: the outline, or a ring's two circles.
std::vector<Path> edges_in(const sim::Room& room, const sim::Area& area);
// A ring may reach far past the walls, so it is painted only on the floor.
std::optional<Rect> clip_for(const sim::Room& room, const sim::Area& area);

} // namespace riposte::render
