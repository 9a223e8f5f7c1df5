// Shares from 0 to 1, and runs of evenly spaced values.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace riposte::render {

// What has no length is already over, so a `whole` of 0 gives 1.
inline float progress_of(int part, int whole) {
    return whole <= 0 ? 1
                      : static_cast<float>(std::clamp(part, 0, whole)) / static_cast<float>(whole);
}

inline float from_percent(int percent) {
    return progress_of(percent, 100);
}

// Of something drawn `blend` of the way from its last tick to this one.
inline float ticks_old(int age, float blend) {
    return age == 0 ? 0 : static_cast<float>(age - 1) + blend;
}

inline float eased(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

inline float eased_out(float share) {
    const float rest = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - rest * rest * rest;
}

inline float fraction(float value) {
    return value - std::floor(value);
}

// From `first`, `pace` apart, all that are short of `end`.
inline std::vector<float> steps(float first, float end, float pace) {
    std::vector<float> all;
    for (int count = 0; first + static_cast<float>(count) * pace < end; ++count) {
        all.push_back(first + static_cast<float>(count) * pace);
    }
    return all;
}

} // namespace riposte::render
