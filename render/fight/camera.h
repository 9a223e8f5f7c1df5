// Which part of the room is on the screen, and how large.
#pragma once

#include "render/raster/lens.h"
#include "render/shapes.h"
#include "sim/math/geometry.h"

#include <optional>

namespace riposte::render {

// Where the plane is on the screen.
struct Shot {
    Point origin{0, 0}; // of the plane, in the units of the lens
    Lens lens;

    [[nodiscard]] Point to_screen(Point place) const { return (origin + place) * lens.zoom; }
    [[nodiscard]] Rect to_screen(Rect box) const { return box.moved(origin).scaled(lens.zoom); }
    [[nodiscard]] Point to_plane(Point screen) const { return screen / lens.zoom - origin; }
    [[nodiscard]] Rect to_plane(Rect box) const { return box.scaled(1 / lens.zoom).moved(-origin); }
};

// What the camera is asked to show on one tick. Boxes are on the plane.
struct Subject {
    sim::Vec2 room_size;
    std::optional<Rect> players; // never let out of the frame
    std::optional<Rect> fight;   // the players, and whoever matters to them
    std::size_t closest_stop = 0;
    bool urgent = false;  // a player is threatened from outside the frame
    bool settled = false; // the fight is over, so the zoom stays as it is
};

// A short lean toward something, on top of the framing.
struct Push {
    float zoom = 0; // added: 0.1 is a tenth closer
    int ticks = 0;
    float pace = 0; // of the way in that is left, a tick
};

class Camera {
public:
    void set_window(Rect visible) { window_ = visible; }
    // While there is such a box, on the plane, every shot is of it.
    void fix_on(std::optional<Rect> box) { fixed_on_ = box; }
    // Once a tick. `motion` runs from 0, at which the camera only ever cuts, to 1.
    void follow(const Subject& subject, float motion);
    // The next `follow` goes straight to its place.
    void cut();
    // Neither pushes nor shakes add up: the strongest wins.
    void push(const Push& push, Rect toward);
    void shake(float pixels, Point along);

    [[nodiscard]] Shot shot(float blend = 1) const;
    // A whole room, or the top middle of a large one.
    [[nodiscard]] Shot still_of(sim::Vec2 room_size) const;
    [[nodiscard]] Rect window() const { return window_; }
    // The part of a room of this size that any shot may show.
    [[nodiscard]] Rect bounds_for(sim::Vec2 room_size) const;
    // Where a body is clear of the HUD, on the screen.
    [[nodiscard]] Rect safe_frame() const;
    [[nodiscard]] Point shaken() const { return fixed_on_ ? Point{0, 0} : shaken_; }
    [[nodiscard]] float closest_zoom() const;

private:
    struct Framing {
        Point centre{600, 180}; // the place on the plane that is in the middle of the window
        float zoom = 1;         // times the widest
    };

    [[nodiscard]] float widest() const;
    [[nodiscard]] Lens lens_at(float zoom) const;
    [[nodiscard]] Point holding(Framing framing, std::optional<Rect> box, Rect frame) const;
    [[nodiscard]] Point inside_room(Framing framing) const;
    [[nodiscard]] Point best_centre(const Subject& subject, float zoom) const;
    [[nodiscard]] std::size_t closest_fit(const Subject& subject, Rect frame) const;
    void choose_stop(const Subject& subject);
    void pan(const Subject& subject, bool glides);
    void lean(const Subject& subject, float motion);

    Rect window_ = whole_screen;
    std::optional<Rect> fixed_on_;
    sim::Vec2 room_size_;
    bool placed_ = false;
    Framing steady_; // without the push
    Framing shown_;
    Framing before_;

    std::size_t stop_ = 0; // the one that it rests at, or is easing to
    float eased_from_ = 1;
    int ticks_at_stop_ = 0;
    int ticks_cramped_ = 0; // for which the fight has not fitted
    int ticks_roomy_ = 0;   // for which it would have fitted a closer stop
    Point aim_{0, 0};
    Point velocity_{0, 0};
    Point bound_for_{0, 0}; // the centre at which the easing will end

    Push push_;
    Rect pushed_toward_;
    float pushed_zoom_ = 0;
    Point pushed_by_{0, 0};

    Point shaken_{0, 0};
    Point shake_along_{1, 0};
    float shake_pixels_ = 0;
};

} // namespace riposte::render
