// An area as it lies in its room, without the ground that walls shelter from its origin.
#pragma once

#include "render/shapes.h"
#include "sim/room.h"

namespace riposte::render {

// The edge of exactly the points that sim::covers. `share` is as for outline_of and front_of.
Path outline_in(const sim::Room& room, const sim::Area& area, float share = 1);
Path front_in(const sim::Room& room, const sim::Area& area, float share);

} // namespace riposte::render
