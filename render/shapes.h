// Points, boxes, colours and outlines, in logical units: the screen is 1280 by 720 at any size.
// A window of another shape shows more round it; see Canvas::visible.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <vector>

namespace riposte::render {

using Point = glm::vec2;
using Path = std::vector<Point>;

inline constexpr float screen_width = 1280;
inline constexpr float screen_height = 720;

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] Point corner() const { return {x, y}; }
    [[nodiscard]] Point far_corner() const { return {right(), bottom()}; }
    [[nodiscard]] Point size() const { return {width, height}; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    // A negative margin grows it.
    [[nodiscard]] constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    [[nodiscard]] Rect grown(Point margin) const {
        return {x - margin.x, y - margin.y, width + 2 * margin.x, height + 2 * margin.y};
    }
    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] Rect scaled(float by) const { return {x * by, y * by, width * by, height * by}; }
    [[nodiscard]] float area() const { return width * height; }
};

inline constexpr Rect whole_screen{0, 0, screen_width, screen_height};

struct Rgba {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;
    friend constexpr bool operator==(Rgba, Rgba) = default;
};

constexpr Rgba rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}
Rgba faded(Rgba colour, float opacity); // multiplies its alpha
Rgba mixed(Rgba from, Rgba to, float share);

enum class Flow : std::uint8_t { down, right, outward };

// One colour, or a gradient across the bounds of whatever it fills.
struct Paint {
    Rgba from;
    Rgba to;
    Flow flow = Flow::down;

    // NOLINTNEXTLINE(google-explicit-constructor): a colour is the usual paint
    constexpr Paint(Rgba colour) : from(colour), to(colour) {}
    constexpr Paint(Rgba start, Rgba end, Flow way = Flow::down)
        : from(start), to(end), flow(way) {}
};

inline Paint fading_out(Rgba colour, Flow flow = Flow::down) {
    return {colour, faded(colour, 0), flow};
}

inline Paint fading_in(Rgba colour, Flow flow = Flow::down) {
    return {faded(colour, 0), colour, flow};
}

// Angles are degrees clockwise from east; the top of a circle is -90.
Point direction_at(float degrees);
float degrees_of(Point direction);
float length_of(Point offset);
Point unit(Point offset); // east, for no offset
Point rotated(Point point, float degrees);
Rect box_around(Point centre, Point radii);
Rect bounds_of(const Path& path);
Rect intersection(Rect a, Rect b);
Rect united(Rect a, Rect b); // the least box that holds both
Path moved(Path path, Point offset);
Path chained(std::initializer_list<Path> parts);

Path box_path(Rect box);
Path rounded_path(Rect box, float radius);
Path chamfered_path(Rect box, float cut);
Path ellipse_path(Point centre, Point radii);
Path arc_path(Point centre, Point radii, float from_degrees, float sweep_degrees);
Path pie_path(Point centre, Point radii, float from_degrees, float sweep_degrees);
Path curve_path(Point from, Point control, Point to);
Path diamond_path(Point centre, Point radii);

} // namespace riposte::render
