// Turns the uneven time between frames into whole ticks.
#pragma once

#include "sim/math/units.h"

#include <algorithm>
#include <cmath>

namespace riposte::game {

inline constexpr double tick_seconds = 1.0 / sim::ticks_per_second;

// Time past this is dropped, so that a stall cannot land a blow whose tell was never drawn.
inline constexpr int most_ticks_a_frame = 6;
inline constexpr double longest_frame_seconds = most_ticks_a_frame * tick_seconds;

class FixedStep {
public:
    // The ticks that fall due in a frame of this length. `speed` is 1 for real time.
    int advance(double frame_seconds, double speed = 1) {
        owed_ticks_ += std::clamp(frame_seconds, 0.0, longest_frame_seconds) * speed / tick_seconds;
        // Sixty sixtieths must make sixty ticks, whichever way the division rounds.
        constexpr double rounding = 1e-6;
        const double due = std::floor(owed_ticks_ + rounding);
        owed_ticks_ -= due;
        return static_cast<int>(due);
    }

    // How far the frame stands between the last two ticks.
    [[nodiscard]] float blend() const {
        return static_cast<float>(std::clamp(owed_ticks_, 0.0, 1.0));
    }

private:
    double owed_ticks_ = 0;
};

} // namespace riposte::game
