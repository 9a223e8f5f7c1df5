#include "render/fight/camera.h"

#include "render/easing.h"
#include "render/plane.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr std::array zoom_stops{1.0F, 1.4F, 1.9F}; // for a crowd, a skirmish and a duel
// A window of an odder shape than this is filled by zooming in.
constexpr Point most_in_view{1800, 1500};

// It is quick to widen and slow to close in, so that it does not hunt.
constexpr int ticks_before_widening = 20;
constexpr int ticks_before_closing = 50;
constexpr int least_ticks_at_a_stop = 150;
constexpr int easing_ticks = 45;
constexpr Point closing_margin{110, 30}; // to spare, on the screen, before it closes in
constexpr Point dead_zone{56, 26};       // the fight may drift this far before the camera follows

// When the limits cross, as for players who are too far apart, it takes their middle.
float kept_within(float value, float least, float most) {
    return least <= most ? std::clamp(value, least, most) : (least + most) / 2;
}

Point kept_within(Point point, Point least, Point most) {
    return {kept_within(point.x, least.x, most.x), kept_within(point.y, least.y, most.y)};
}

float zoom_to_fit(Rect box, Rect frame) {
    return std::min(frame.width / std::max(box.width, 1.0F),
                    frame.height / std::max(box.height, 1.0F));
}

} // namespace

float Camera::widest() const {
    return std::max({1.0F, window_.width / most_in_view.x, window_.height / most_in_view.y});
}

float Camera::closest_zoom() const {
    return zoom_stops.back() * widest();
}

Rect Camera::bounds_for(sim::Vec2 room_size) const {
    return united(view_bounds(room_size, window_.size() / widest()),
                  view_bounds(room_size, {0, 0}));
}

Rect Camera::safe_frame() const {
    return {window_.x + 30, window_.y + 64, window_.width - 60, window_.height - 64 - 100};
}

// The nearest centre that puts `box`, on the plane, inside `frame`, on the screen.
Point Camera::holding(Framing framing, std::optional<Rect> box, Rect frame) const {
    const Rect reach = frame.moved(-window_.centre()).scaled(1 / (framing.zoom * widest()));
    return box ? kept_within(framing.centre, box->far_corner() - reach.far_corner(),
                             box->corner() - reach.corner())
               : framing.centre;
}

Point Camera::inside_room(Framing framing) const {
    const Point half = window_.size() / (2 * framing.zoom * widest());
    const Rect bounds = view_bounds(room_size_, 2.0F * half);
    return kept_within(framing.centre, bounds.corner() + half, bounds.far_corner() - half);
}

// The fight stands low in the frame, which leaves the back wall in view above it.
Point Camera::best_centre(const Subject& subject, float zoom) const {
    const Rect fight = subject.fight.value_or(bounds_for(room_size_));
    const Rect frame = safe_frame();
    const float scale = zoom * widest();
    const float spare = std::max(0.0F, frame.height - fight.height * scale);
    const float feet = frame.bottom() - std::min(spare / 2, 0.08F * frame.height + spare / 12);
    const Point centre{fight.centre().x, fight.bottom() - (feet - window_.centre().y) / scale};
    return inside_room({holding({centre, zoom}, subject.players, frame.grown({-70, -20})), zoom});
}

std::size_t Camera::closest_fit(const Subject& subject, Rect frame) const {
    const float most = subject.fight ? zoom_to_fit(*subject.fight, frame) / widest() : 0;
    std::size_t stop = std::min(subject.closest_stop, zoom_stops.size() - 1);
    while (stop > 0 && zoom_stops.at(stop) > most) {
        --stop;
    }
    return stop;
}

void Camera::choose_stop(const Subject& subject) {
    const std::size_t fits = closest_fit(subject, safe_frame());
    const std::size_t roomy = closest_fit(subject, safe_frame().grown(-closing_margin));
    ticks_cramped_ = fits < stop_ && !subject.settled ? ticks_cramped_ + 1 : 0;
    ticks_roomy_ = roomy > stop_ && !subject.settled ? ticks_roomy_ + 1 : 0;
    ticks_at_stop_ = std::min(ticks_at_stop_ + 1, least_ticks_at_a_stop);
    const bool widens = ticks_cramped_ > (subject.urgent ? 0 : ticks_before_widening);
    const bool closes =
        ticks_roomy_ > ticks_before_closing && ticks_at_stop_ == least_ticks_at_a_stop;
    if (!placed_) {
        stop_ = roomy;
        ticks_at_stop_ = least_ticks_at_a_stop;
        ticks_cramped_ = ticks_roomy_ = 0;
    } else if (widens || closes) {
        stop_ = widens ? fits : roomy;
        eased_from_ = steady_.zoom;
        ticks_at_stop_ = ticks_cramped_ = ticks_roomy_ = 0;
    }
    steady_.zoom = std::lerp(eased_from_, zoom_stops.at(stop_),
                             eased(progress_of(ticks_at_stop_, easing_ticks)));
}

void Camera::pan(const Subject& subject, bool glides) {
    const float zoom = steady_.zoom;
    bound_for_ = best_centre(subject, zoom_stops.at(stop_));
    const auto held = [&](Point centre) {
        return inside_room({holding({centre, zoom}, subject.players, safe_frame()), zoom});
    };
    if (!placed_ || !glides) {
        const auto loses_a_player = [&](Point centre) {
            return length_of(held(centre) - centre) > 1;
        };
        const bool can_hold =
            !subject.players || zoom_to_fit(*subject.players, safe_frame()) >= zoom * widest();
        if (!placed_ || (can_hold && loses_a_player(steady_.centre))) {
            steady_.centre = before_.centre = aim_ = bound_for_;
        }
        velocity_ = {0, 0};
        return;
    }
    const Point slack = ticks_at_stop_ < easing_ticks ? Point{0, 0} : dead_zone / (zoom * widest());
    aim_ = kept_within(aim_, bound_for_ - slack, bound_for_ + slack);
    // A critically damped spring: it starts and stops gently, and never overshoots.
    velocity_ = velocity_ * 0.82F + (aim_ - steady_.centre) * 0.0088F;
    steady_.centre = held(steady_.centre + velocity_);
}

// A push goes only as far in as leaves the players clear of the HUD, with what it is toward.
void Camera::lean(const Subject& subject, float motion) {
    constexpr float return_pace = 0.09F;
    float zoom = 0;
    Point by{0, 0};
    if (push_.ticks > 0) {
        const Rect both = united(pushed_toward_, subject.players.value_or(pushed_toward_));
        const float room = zoom_to_fit(both, safe_frame()) / (steady_.zoom * widest()) - 1;
        zoom = std::clamp(room, 0.0F, push_.zoom) * motion;
        by = (both.centre() - steady_.centre) * std::min(1.0F, 4 * zoom);
    }
    const float pace = push_.ticks > 0 ? push_.pace : return_pace;
    pushed_zoom_ += (zoom - pushed_zoom_) * pace;
    pushed_by_ += (by - pushed_by_) * pace;
    push_.ticks = std::max(0, push_.ticks - 1);
    if (push_.ticks == 0) { // the way back ends, so that pictures are crisp again
        pushed_zoom_ = std::max(0.0F, pushed_zoom_ - 0.0004F);
    }
    shown_ = {steady_.centre + pushed_by_, steady_.zoom * (1 + pushed_zoom_)};
    if (motion > 0) {
        shown_.centre = holding(shown_, subject.players, safe_frame());
    }
}

void Camera::follow(const Subject& subject, float motion) {
    room_size_ = subject.room_size;
    before_ = shown_;
    Subject allowed = subject;
    const std::size_t closest = motion < 0.3F ? 0 : motion < 0.7F ? 1 : 2;
    allowed.closest_stop = std::min(subject.closest_stop, closest);
    placed_ = placed_ && (motion > 0 || steady_.zoom == 1);
    choose_stop(allowed);
    pan(allowed, motion > 0);
    lean(allowed, motion);
    before_ = placed_ ? before_ : shown_;
    shake_pixels_ = placed_ ? shake_pixels_ : 0;
    placed_ = true;

    shaken_ = shake_along_ * shake_pixels_;
    shake_along_ = rotated(shake_along_, 155);
    shake_pixels_ *= shake_pixels_ < 0.8F ? 0 : 0.76F;
}

void Camera::cut() {
    placed_ = false;
    push_ = {};
    pushed_zoom_ = 0;
    pushed_by_ = {0, 0};
}

void Camera::push(const Push& push, Rect toward) {
    if (push_.ticks == 0 || push.zoom >= push_.zoom) {
        push_ = push;
        pushed_toward_ = toward;
    }
}

void Camera::shake(float pixels, Point along) {
    if (pixels > shake_pixels_) {
        shake_pixels_ = pixels;
        shake_along_ = unit(along);
    }
}

Lens Camera::lens_at(float zoom) const {
    Lens lens{.zoom = zoom * widest()};
    std::ranges::transform(zoom_stops, lens.stops.begin(),
                           [this](float stop) { return stop * widest(); });
    return lens;
}

Shot Camera::shot(float blend) const {
    if (fixed_on_) {
        const float zoom = std::clamp(zoom_to_fit(*fixed_on_, window_), 0.05F, 3 * widest());
        return {window_.centre() / zoom - fixed_on_->centre(), {zoom, {zoom, zoom, zoom}}};
    }
    const Framing now{before_.centre + (shown_.centre - before_.centre) * blend,
                      std::lerp(before_.zoom, shown_.zoom, blend)};
    Lens lens = lens_at(now.zoom);
    const auto gap = [this](float stop) { return std::abs(stop - steady_.zoom); };
    lens.nearest = static_cast<std::size_t>(std::ranges::min_element(zoom_stops, {}, gap) -
                                            zoom_stops.begin());
    lens.goal = stop_;
    const Point origin = window_.centre() / lens.zoom - inside_room(now);
    if (ticks_at_stop_ < easing_ticks && placed_) {
        lens.bound_for =
            box_around(origin + bound_for_, window_.size() / (2 * lens.stops.at(stop_)));
    }
    return {origin, lens};
}

Shot Camera::still_of(sim::Vec2 room_size) const {
    const Rect bounds = bounds_for(room_size);
    const Rect seen = window_.scaled(1 / widest());
    return {{seen.centre().x - bounds.centre().x, seen.y - bounds.y}, lens_at(1)};
}

} // namespace riposte::render
