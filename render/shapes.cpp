#include "render/shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace riposte::render {
namespace {

constexpr float radians_a_degree = std::numbers::pi_v<float> / 180;

std::uint8_t between(std::uint8_t from, std::uint8_t to, float share) {
    share = share > 0 ? std::min(share, 1.0F) : 0; // which also rids it of a NaN
    return static_cast<std::uint8_t>(
        (from * 256 + (to - from) * static_cast<int>(share * 256) + 128) / 256);
}

} // namespace

Rgba faded(Rgba colour, float opacity) {
    colour.alpha = between(0, colour.alpha, opacity);
    return colour;
}

Rgba mixed(Rgba from, Rgba to, float share) {
    return {between(from.red, to.red, share), between(from.green, to.green, share),
            between(from.blue, to.blue, share), between(from.alpha, to.alpha, share)};
}

Point direction_at(float degrees) {
    return {std::cos(degrees * radians_a_degree), std::sin(degrees * radians_a_degree)};
}

float degrees_of(Point direction) {
    return std::atan2(direction.y, direction.x) / radians_a_degree;
}

float length_of(Point offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

Point unit(Point offset) {
    const float length = length_of(offset);
    return length > 1e-5F ? offset / length : Point{1, 0};
}

Point rotated(Point point, float degrees) {
    const Point turn = direction_at(degrees);
    return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

Rect box_around(Point centre, Point radii) {
    return Rect{centre.x, centre.y}.grown(radii);
}

Rect bounds_of(const Path& path) {
    if (path.empty()) {
        return {};
    }
    Point least = path.front();
    Point most = least;
    for (const Point point : path) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

Rect intersection(Rect a, Rect b) {
    const float left = std::max(a.x, b.x);
    const float top = std::max(a.y, b.y);
    return {left, top, std::max(0.0F, std::min(a.right(), b.right()) - left),
            std::max(0.0F, std::min(a.bottom(), b.bottom()) - top)};
}

Rect united(Rect a, Rect b) {
    return bounds_of({a.corner(), a.far_corner(), b.corner(), b.far_corner()});
}

Path moved(Path path, Point offset) {
    for (Point& point : path) {
        point += offset;
    }
    return path;
}

Path chained(std::initializer_list<Path> parts) {
    Path path;
    for (const Path& part : parts) {
        path.insert(path.end(), part.begin(), part.end());
    }
    return path;
}

Path box_path(Rect box) {
    return {box.corner(), {box.right(), box.y}, box.far_corner(), {box.x, box.bottom()}};
}

Path rounded_path(Rect box, float radius) {
    radius = std::max(0.0F, std::min({radius, box.width / 2, box.height / 2}));
    Path path;
    float from = 180;
    for (const Point corner : box_path(box.inset(radius))) {
        const Path arc = arc_path(corner, {radius, radius}, from, 90);
        path.insert(path.end(), arc.begin(), arc.end());
        from += 90;
    }
    return path;
}

Path chamfered_path(Rect box, float cut) {
    cut = std::min({cut, box.width / 2, box.height / 2});
    return {{box.x, box.y + cut},
            {box.x + cut, box.y},
            {box.right() - cut, box.y},
            {box.right(), box.y + cut},
            {box.right(), box.bottom() - cut},
            {box.right() - cut, box.bottom()},
            {box.x + cut, box.bottom()},
            {box.x, box.bottom() - cut}};
}

Path ellipse_path(Point centre, Point radii) {
    Path path = arc_path(centre, radii, 0, 360);
    path.pop_back();
    return path;
}

Path arc_path(Point centre, Point radii, float from_degrees, float sweep_degrees) {
    // Enough chords that none strays more than about a tenth of a unit from the curve.
    const float radius = std::max(std::abs(radii.x), std::abs(radii.y));
    const float chords = std::abs(sweep_degrees) / 360 * 8 * std::sqrt(radius);
    const int steps = static_cast<int>(std::min(250.0F, chords)) + 2;
    Path path;
    path.reserve(static_cast<std::size_t>(steps) + 2);
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        path.push_back(centre + direction_at(from_degrees + sweep_degrees * share) * radii);
    }
    return path;
}

Path pie_path(Point centre, Point radii, float from_degrees, float sweep_degrees) {
    Path path = arc_path(centre, radii, from_degrees, sweep_degrees);
    path.push_back(centre);
    return path;
}

Path curve_path(Point from, Point control, Point to) {
    const float length = length_of(control - from) + length_of(to - control);
    const int steps = static_cast<int>(std::min(28.0F, length / 6)) + 4;
    Path path;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const float rest = 1 - share;
        path.push_back(from * (rest * rest) + control * (2 * rest * share) + to * (share * share));
    }
    return path;
}

Path diamond_path(Point centre, Point radii) {
    return {centre - Point{radii.x, 0}, centre - Point{0, radii.y}, centre + Point{radii.x, 0},
            centre + Point{0, radii.y}};
}

} // namespace riposte::render
