// Every shape can be seen whole from its origin. So a wall cuts it by pulling each point of its
// edge toward the origin, once the edge has a point wherever the cut turns a corner.
#include "render/fight/wall_shadows.h"

#include "render/plane.h"

#include <algorithm>
#include <vector>

namespace riposte::render {
namespace {

constexpr float hair = 0.05F; // on the plane: under a millimetre of floor

float cross_of(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

// Grown by a hair, so that nothing shows through the seam between two that touch.
std::vector<Rect> walls_within(const sim::Room& room, Rect bounds) {
    std::vector<Rect> walls;
    for (const sim::Obstacle& obstacle : room.obstacles) {
        const Rect wall = on_plane(obstacle.box).inset(-hair / 4);
        if (sim::is_tall(obstacle) && wall.overlaps(bounds)) {
            walls.push_back(wall);
        }
    }
    return walls;
}

// Each wall's own corners, and the nooks where two walls meet.
Path corners_of(const std::vector<Rect>& walls) {
    Path corners;
    for (const Rect a : walls) {
        for (const Rect b : walls) {
            if (a.overlaps(b)) {
                corners.insert(
                    corners.end(),
                    {{a.x, b.y}, {a.right(), b.y}, {a.x, b.bottom()}, {a.right(), b.bottom()}});
            }
        }
    }
    return corners;
}

// `point`, or where the way to it from `origin` first meets a wall.
Point stopped(const std::vector<Rect>& walls, Point origin, Point point) {
    const Point ray = point - origin;
    float clear = 1;
    for (const Rect wall : walls) {
        // A ray along an axis divides by zero, and the infinities compare as they should.
        const Point first = (Point{wall.x, wall.y} - origin) / ray;
        const Point second = (Point{wall.right(), wall.bottom()} - origin) / ray;
        const float enters = std::max(std::min(first.x, second.x), std::min(first.y, second.y));
        const float leaves = std::min(std::max(first.x, second.x), std::max(first.y, second.y));
        if (enters <= leaves && leaves > 0) {
            clear = std::clamp(enters, 0.0F, clear);
        }
    }
    return origin + ray * clear;
}

// The shares of the way along a side at which it passes behind a corner or through a wall's face.
std::vector<float> bends_along(const std::vector<Rect>& walls, const Path& corners, Point origin,
                               Point from, Point side) {
    std::vector<float> shares{0};
    const auto add = [&shares](float part, float whole, float nudge) {
        if (const float share = whole != 0 ? part / whole + nudge : 0; share > 0 && share < 1) {
            shares.push_back(share);
        }
    };
    const float step = hair / std::max(hair, length_of(side));
    for (const Point corner : corners) {
        const Point ray = corner - origin;
        add(cross_of(origin - from, ray), cross_of(side, ray), -step);
        add(cross_of(origin - from, ray), cross_of(side, ray), step);
    }
    for (const Rect wall : walls) {
        add(wall.x - from.x, side.x, 0);
        add(wall.right() - from.x, side.x, 0);
        add(wall.y - from.y, side.y, 0);
        add(wall.bottom() - from.y, side.y, 0);
    }
    std::ranges::sort(shares);
    return shares;
}

Path cut_by_walls(const sim::Room& room, const sim::Area& area, Path edge, bool closed) {
    if (!area.stops_at_walls || edge.empty()) {
        return edge;
    }
    const std::vector<Rect> walls = walls_within(room, bounds_of(outline_of(area)));
    if (walls.empty()) {
        return edge;
    }
    const Path corners = corners_of(walls);
    const Point origin = on_plane(area.origin);
    edge.push_back(closed ? edge.front() : edge.back());
    Path cut;
    for (std::size_t index = 0; index + 1 < edge.size(); ++index) {
        const Point side = edge[index + 1] - edge[index];
        for (const float share : bends_along(walls, corners, origin, edge[index], side)) {
            const Point point = stopped(walls, origin, edge[index] + side * share);
            if (cut.empty() || length_of(point - cut.back()) > 4 * hair) {
                cut.push_back(point);
            }
        }
    }
    return cut;
}

} // namespace

Path outline_in(const sim::Room& room, const sim::Area& area, float share) {
    if (area.shape == sim::Shape::ring) {
        const Discs discs = discs_of(area, share);
        return with_hole(outline_in(room, discs.outer), outline_in(room, discs.inner));
    }
    return cut_by_walls(room, area, outline_of(area, share), true);
}

std::vector<Path> edges_in(const sim::Room& room, const sim::Area& area) {
    if (area.shape != sim::Shape::ring) {
        return {outline_in(room, area)};
    }
    const Discs discs = discs_of(area);
    return {outline_in(room, discs.inner), outline_in(room, discs.outer)};
}

std::optional<Rect> clip_for(const sim::Room& room, const sim::Area& area) {
    return area.shape == sim::Shape::ring ? std::optional(on_plane(sim::Box{{}, room.size}))
                                          : std::nullopt;
}

Path front_in(const sim::Room& room, const sim::Area& area, float share) {
    return cut_by_walls(room, area, front_of(area, share), false);
}

} // namespace riposte::render
