#include "render/plane.h"

#include "sim/room.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

float across(sim::Length length) {
    constexpr std::int32_t farthest = 2'000'000;
    return static_cast<float>(std::clamp(length.value, -farthest, farthest)) * units_a_millimetre;
}

Point sideways(const sim::Area& area) {
    return on_plane(sim::quarter_turn(area.heading)) * across(area.width / 2);
}

} // namespace

Point on_plane(sim::Vec2 floor) {
    return {across(floor.x), across(floor.y) * depth_squash};
}

Rect on_plane(sim::Box box) {
    return bounds_of({on_plane(box.min), on_plane(box.max)});
}

Point on_plane(sim::Heading heading) {
    return Point{heading.x, heading.y} * round_on_floor(1.0F / sim::Heading::unit);
}

sim::Vec2 from_plane(Point point) {
    const Point floor = point / round_on_floor(units_a_millimetre);
    return {{static_cast<std::int32_t>(std::lround(floor.x))},
            {static_cast<std::int32_t>(std::lround(floor.y))}};
}

Path front_of(const sim::Area& area, float share) {
    const Point origin = on_plane(area.origin);
    const float reach = std::max(0.0F, across(area.reach)) * share;
    switch (area.shape) {
    case sim::Shape::line: {
        const Point end = origin + on_plane(area.heading) * reach;
        return {end - sideways(area), end + sideways(area)};
    }
    case sim::Shape::wedge: {
        const auto either_side = static_cast<float>(std::clamp(area.arc_degrees / 2, 0, 180));
        const float middle = degrees_of({area.heading.x, area.heading.y});
        return arc_path(origin, round_on_floor(reach), middle - either_side, 2 * either_side);
    }
    case sim::Shape::circle:
        return arc_path(origin, round_on_floor(reach), 0, 360);
    case sim::Shape::ring:
        return front_of(discs_of(area, share).outer, 1);
    default:
        return {};
    }
}

Discs discs_of(const sim::Area& ring, float share) {
    // A ring may reach past every wall, and a front that set off for there would never be seen.
    constexpr sim::Length longest_sweep{8000};
    // A replay's numbers may be anything, and their sum must not overflow.
    const auto bounded = [](sim::Length length) {
        return std::clamp(length, sim::Length{}, sim::ring_zone_width);
    };
    const sim::Length width = bounded(ring.width);
    Discs discs{ring, ring};
    discs.inner.reach = discs.outer.reach = bounded(ring.reach);
    discs.inner.shape = discs.outer.shape = sim::Shape::circle;
    const auto swept = static_cast<float>(std::min(width, longest_sweep).value) * share;
    discs.outer.reach += share < 1 ? sim::Length{static_cast<int>(swept)} : width;
    return discs;
}

Path with_hole(Path outer, const Path& inner) {
    if (!outer.empty() && !inner.empty()) {
        outer.push_back(Point{outer.front()});
        outer.push_back(inner.front());
        outer.insert(outer.end(), inner.rbegin(), inner.rend());
    }
    return outer;
}

Path outline_of(const sim::Area& area, float share) {
    if (area.shape == sim::Shape::ring) {
        const Discs discs = discs_of(area, share);
        return with_hole(outline_of(discs.outer), outline_of(discs.inner));
    }
    Path outline = front_of(area, share);
    const Point origin = on_plane(area.origin);
    if (area.shape == sim::Shape::line) {
        outline.insert(outline.end(), {origin + sideways(area), origin - sideways(area)});
    } else if (area.shape == sim::Shape::wedge && area.arc_degrees < 360) {
        outline.push_back(origin);
    }
    return outline;
}

Rect view_bounds(sim::Vec2 room_size, Point view) {
    // A close view may go farther past a side wall, or a duel there would be at the screen's edge.
    const float beside = 40 + std::clamp((screen_width - view.x) / 6, 0.0F, 100.0F);
    constexpr float in_front = 108; // the HUD stands here
    const Point size = on_plane(room_size);
    const float side = std::max(beside, (view.x - size.x) / 2);
    const float spare = std::max(0.0F, view.y - wall_height - size.y - in_front);
    const float above = wall_height + spare / 2;
    return {-side, -above, size.x + 2 * side, wall_height + size.y + in_front + spare};
}

} // namespace riposte::render
