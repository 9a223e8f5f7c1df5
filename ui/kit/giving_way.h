// Fades a part of the HUD while it covers a fighter or anything else in focus.
#pragma once

#include "render/shapes.h"

#include <algorithm>
#include <optional>
#include <span>

namespace riposte::ui {

class GivingWay {
public:
    static constexpr float faintest = 0.22F;

    // Once a frame. It goes quickly and comes back slowly, so that a passer-by causes no flicker.
    float opacity(render::Rect box, std::span<const render::Rect> focus, double seconds) {
        constexpr float seconds_to_go = 0.15F;
        constexpr float seconds_to_return = 0.6F;
        const bool hides =
            std::ranges::any_of(focus, [box](render::Rect other) { return box.overlaps(other); });
        const float passed = asked_at_ ? static_cast<float>(seconds - *asked_at_) : 1;
        asked_at_ = seconds;
        opacity_ += hides ? -passed / seconds_to_go : passed / seconds_to_return;
        opacity_ = std::clamp(opacity_, faintest, 1.F);
        return opacity_;
    }

private:
    float opacity_ = 1;
    std::optional<double> asked_at_;
};

} // namespace riposte::ui
