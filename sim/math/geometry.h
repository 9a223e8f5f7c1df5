// Integer geometry on a room's floor. The origin is the top left corner and y points down.
#pragma once

#include "sim/math/units.h"
#include "sim/vocabulary.h"

namespace riposte::sim {

struct Vec2 {
    Length x;
    Length y;
    RIPOSTE_FIELDS(x, y)

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator/(Vec2 a, int parts) { return {a.x / parts, a.y / parts}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

// A direction of length `unit`. A stick half pushed is shorter; (0, 0) is no direction.
struct Heading {
    static constexpr int unit = 1024;
    std::int16_t x = 0;
    std::int16_t y = 0;
    RIPOSTE_FIELDS(x, y)

    static constexpr Heading of(int x, int y) {
        return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
    }
    constexpr explicit operator bool() const { return x != 0 || y != 0; }
    friend constexpr bool operator==(Heading, Heading) = default;
    friend constexpr Heading operator-(Heading a) { return of(-a.x, -a.y); }
    friend constexpr Vec2 operator*(Heading a, Length length) {
        return {{static_cast<std::int32_t>(std::int64_t{length.value} * a.x / unit)},
                {static_cast<std::int32_t>(std::int64_t{length.value} * a.y / unit)}};
    }
};

inline constexpr Heading east{Heading::unit, 0};

struct Box {
    Vec2 min;
    Vec2 max;
    RIPOSTE_FIELDS(min, max)
};

RIPOSTE_ENUM(Shape, none,
             wedge,  // from `origin` along `heading`: radius `reach`, opening `arc_degrees`
             line,   // from `origin` along `heading`: `reach` long, `width` wide
             circle, // round `origin`: radius `reach`
             ring)   // round `origin`: from the radius `reach` outward, `width` wide

// What a blow touches. A fighter is inside when the point between its feet is.
struct Area {
    Vec2 origin;
    Heading heading;
    Length reach;
    Length width;
    Shape shape = Shape::none;
    bool stops_at_walls = false; // it spreads from `origin`, unlike a zone of the floor plan
    std::int16_t arc_degrees = 0;
    RIPOSTE_FIELDS(origin, heading, reach, width, shape, stops_at_walls, arc_degrees)
};

constexpr Area burst_at(Vec2 origin, Length radius) {
    return {.origin = origin, .reach = radius, .shape = Shape::circle, .stops_at_walls = true};
}

constexpr std::int64_t squared(Length length) {
    return std::int64_t{length.value} * length.value;
}
constexpr std::int64_t distance_squared(Vec2 a, Vec2 b) {
    return squared(a.x - b.x) + squared(a.y - b.y);
}
constexpr bool within(Vec2 a, Vec2 b, Length range) {
    return distance_squared(a, b) <= squared(range);
}
constexpr std::int64_t cross(Vec2 a, Vec2 b) {
    return std::int64_t{a.x.value} * b.y.value - std::int64_t{a.y.value} * b.x.value;
}

// How far `offset` goes along `heading`.
constexpr Length along(Vec2 offset, Heading heading) {
    const std::int64_t dot =
        std::int64_t{offset.x.value} * heading.x + std::int64_t{offset.y.value} * heading.y;
    return {static_cast<std::int32_t>(dot / Heading::unit)};
}
constexpr Heading quarter_turn(Heading heading) {
    return Heading::of(-heading.y, heading.x);
}
constexpr Box grown(Box box, Length margin) {
    return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}
constexpr Box bounds_of(Vec2 a, Vec2 b) {
    return {{a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y},
            {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}};
}

constexpr Vec2 centre(Box box) {
    return (box.min + box.max) / 2;
}
constexpr bool contains(Box box, Vec2 point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y;
}

std::int64_t square_root(std::int64_t value); // rounded down
Length distance(Vec2 a, Vec2 b);
Heading heading_to(Vec2 from, Vec2 to, Heading when_equal = east);
Heading heading_at(Degrees clockwise_from_east);
Heading turned(Heading heading, Degrees clockwise);
Heading normalised(Heading heading); // (0, 0) stays as it is
bool within_angle(Heading heading, Vec2 offset, Degrees either_side);
bool contains(const Area& area, Vec2 point); // its bare shape; `covers` minds the walls too
bool crosses(Box box, Vec2 from, Vec2 to);   // touching an edge is not crossing
Vec2 clamped(Vec2 point, Box box);

} // namespace riposte::sim
