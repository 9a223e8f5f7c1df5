#include "sim/math/geometry.h"

#include <algorithm>
#include <bit>

namespace riposte::sim {
namespace {

constexpr int half_turn = 180;

// Bhaskara's rational sine, good to two parts in a thousand, in Heading units.
int sine(int degrees) {
    const int wrapped = ((degrees % 360) + 360) % 360;
    const int angle = wrapped % half_turn;
    const int product = angle * (half_turn - angle);
    const int value = Heading::unit * 4 * product / (40'500 - product);
    return wrapped < half_turn ? value : -value;
}

Length absolute(Length length) {
    return length.value < 0 ? -length : length;
}

} // namespace

std::int64_t square_root(std::int64_t value) {
    if (value <= 0) {
        return 0;
    }
    // One step of Newton's method, from the nearest power of two, lands on or above the root. The
    // rest fall to the root and then stop falling.
    const auto square = static_cast<std::uint64_t>(value);
    const unsigned shift = static_cast<unsigned>(std::bit_width(square)) / 2U;
    std::uint64_t root = ((std::uint64_t{1} << shift) + (square >> shift)) / 2;
    for (std::uint64_t next = (root + square / root) / 2; next < root;
         next = (root + square / root) / 2) {
        root = next;
    }
    return static_cast<std::int64_t>(root);
}

Length distance(Vec2 a, Vec2 b) {
    return {static_cast<std::int32_t>(square_root(distance_squared(a, b)))};
}

Heading heading_to(Vec2 from, Vec2 to, Heading when_equal) {
    const std::int64_t length = distance(from, to).value;
    if (length == 0) {
        return when_equal;
    }
    const Vec2 offset = to - from;
    return Heading::of(static_cast<int>(std::int64_t{offset.x.value} * Heading::unit / length),
                       static_cast<int>(std::int64_t{offset.y.value} * Heading::unit / length));
}

Heading heading_at(Degrees clockwise_from_east) {
    return Heading::of(sine(clockwise_from_east.value + 90), sine(clockwise_from_east.value));
}

Heading turned(Heading heading, Degrees clockwise) {
    const Heading turn = heading_at(clockwise);
    return Heading::of((heading.x * turn.x - heading.y * turn.y) / Heading::unit,
                       (heading.x * turn.y + heading.y * turn.x) / Heading::unit);
}

Heading normalised(Heading heading) {
    // Scaled up first, so that a very short heading keeps its angle.
    return heading_to({}, {{heading.x * Heading::unit}, {heading.y * Heading::unit}}, {});
}

bool within_angle(Heading heading, Vec2 offset, Degrees either_side) {
    if (either_side.value >= half_turn) {
        return true;
    }
    const std::int64_t dot =
        std::int64_t{offset.x.value} * heading.x + std::int64_t{offset.y.value} * heading.y;
    return dot >= std::int64_t{distance({}, offset).value} * heading_at(either_side).x;
}

bool contains(const Area& area, Vec2 point) {
    const Vec2 offset = point - area.origin;
    switch (area.shape) {
    case Shape::circle:
        return within(area.origin, point, area.reach);
    case Shape::ring:
        return !within(area.origin, point, area.reach) &&
               within(area.origin, point, area.reach + area.width);
    case Shape::wedge:
        return within(area.origin, point, area.reach) &&
               within_angle(area.heading, offset, {area.arc_degrees / 2});
    case Shape::line: {
        const Length ahead = along(offset, area.heading);
        return ahead.value >= 0 && ahead <= area.reach &&
               absolute(along(offset, quarter_turn(area.heading))) <= area.width / 2;
    }
    case Shape::none:
        break;
    }
    return false;
}

bool crosses(Box box, Vec2 from, Vec2 to) {
    if (std::max(from.x, to.x) <= box.min.x || std::min(from.x, to.x) >= box.max.x ||
        std::max(from.y, to.y) <= box.min.y || std::min(from.y, to.y) >= box.max.y) {
        return false;
    }
    // The bounds overlap, so the segment crosses unless the box lies wholly to one side of it. Both
    // sides of that test are doubled, so that the box's centre needs no rounding.
    const Vec2 line = to - from;
    const Vec2 size = box.max - box.min;
    const std::int64_t aside = cross(line, box.min - from) + cross(line, box.max - from);
    const std::int64_t breadth = std::int64_t{absolute(line.x).value} * size.y.value +
                                 std::int64_t{absolute(line.y).value} * size.x.value;
    return from == to || std::max(aside, -aside) < breadth;
}

Vec2 clamped(Vec2 point, Box box) {
    return {std::max(box.min.x, std::min(point.x, box.max.x)),
            std::max(box.min.y, std::min(point.y, box.max.y))};
}

} // namespace riposte::sim
