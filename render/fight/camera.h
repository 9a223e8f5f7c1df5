// Which part of the room is on the screen.
#pragma once

#include "render/shapes.h"

namespace riposte::render {

// Where feet may stand with the whole figure in view and clear of the HUD.
inline constexpr Rect safe_frame{70, 170, screen_width - 140, 430};

class Camera {
public:
    // Eases toward the `fight` as far as it can while keeping all of `players` in frame.
    void follow(Rect bounds, const Path& players, const Path& fight);
    void cut() { placed_ = false; }
    // Shakes never add up: the strongest wins.
    void shake(float pixels, Point along);

    // Where the plane's origin is on the screen.
    [[nodiscard]] Point origin(float blend = 1) const {
        return before_ + (origin_ - before_) * blend;
    }
    [[nodiscard]] Point shaken() const { return shaken_; }

private:
    bool placed_ = false;
    Point origin_{40, 180};
    Point before_{40, 180};
    Point velocity_{0, 0};
    Point shaken_{0, 0};
    Point shake_along_{1, 0};
    float shake_pixels_ = 0;
};

} // namespace riposte::render
