#include "render/fight/camera.h"

#include <algorithm>

namespace riposte::render {
namespace {

// When the limits cross, as for players who are too far apart, it takes their middle.
float kept_within(float value, float least, float most) {
    return least <= most ? std::clamp(value, least, most) : (least + most) / 2;
}

// The origin nearest to `origin` that puts `inner`, on the plane, inside `frame`, on the screen.
Point framing(Point origin, Rect inner, Rect frame) {
    return {kept_within(origin.x, frame.x - inner.x, frame.right() - inner.right()),
            kept_within(origin.y, frame.y - inner.y, frame.bottom() - inner.bottom())};
}

Point showing_only(Point origin, Rect bounds) {
    return {kept_within(origin.x, screen_width - bounds.right(), -bounds.x),
            kept_within(origin.y, screen_height - bounds.bottom(), -bounds.y)};
}

} // namespace

void Camera::follow(Rect bounds, const Path& players, const Path& fight) {
    const Rect party =
        players.empty() && fight.empty() ? bounds : bounds_of(players.empty() ? fight : players);
    const Point interest =
        fight.empty() ? party.centre() : (party.centre() + bounds_of(fight).centre()) / 2.0F;
    const Point goal =
        showing_only(framing(safe_frame.centre() - interest, party, safe_frame.inset(70)), bounds);
    before_ = origin_;
    // A critically damped spring: it starts and stops gently, and never overshoots.
    velocity_ = placed_ ? velocity_ * 0.84F + (goal - origin_) * 0.0066F : Point{0, 0};
    origin_ =
        showing_only(placed_ ? framing(origin_ + velocity_, party, safe_frame) : goal, bounds);
    before_ = placed_ ? before_ : origin_;
    shake_pixels_ = placed_ ? shake_pixels_ : 0;
    placed_ = true;

    shaken_ = shake_along_ * shake_pixels_;
    shake_along_ = rotated(shake_along_, 155);
    shake_pixels_ *= shake_pixels_ < 0.8F ? 0 : 0.76F;
}

void Camera::shake(float pixels, Point along) {
    if (pixels > shake_pixels_) {
        shake_pixels_ = pixels;
        shake_along_ = unit(along);
    }
}

} // namespace riposte::render
