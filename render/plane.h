// A room's floor as it is drawn: logical units from its back left corner, squashed in depth.
#pragma once

#include "render/shapes.h"
#include "sim/math/geometry.h"

namespace riposte::render {

inline constexpr float units_a_millimetre = 0.06F;
inline constexpr float depth_squash = 0.6F;
inline constexpr float wall_height = 180;

// Radii, on the screen, of a circle on the floor.
inline Point round_on_floor(float radius) {
    return {radius, radius * depth_squash};
}

Point on_plane(sim::Vec2 floor);
Rect on_plane(sim::Box box);
Point on_plane(sim::Heading heading); // a step of one unit across the floor
sim::Vec2 from_plane(Point point);
// The edge of exactly the points that sim::contains. With a `share` under 1, of those that a tell
// has filled so far.
Path outline_of(const sim::Area& area, float share = 1);
// The moving edge of that filled part.
Path front_of(const sim::Area& area, float share);

// A ring, or its filled part, is the ground between two circles.
struct Discs {
    sim::Area inner;
    sim::Area outer;
};
Discs discs_of(const sim::Area& ring, float share = 1);
// One outline for both, joined by a seam that a fill does not show.
Path with_hole(Path outer, const Path& inner);

// The part of the plane that the camera may show of a room, when it sees `view` units at once.
Rect view_bounds(sim::Vec2 room_size, Point view);

} // namespace riposte::render
