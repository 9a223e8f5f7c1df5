#include "render/audio/loudness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace riposte::render::sound {

float loudness_of(const Clip& clip) {
    constexpr std::size_t window = frames_in(0.02F);
    constexpr float follow = 2 * std::numbers::pi_v<float> * 100 / sample_rate;
    std::array<float, 3> bass{}; // of three high-pass filters, one after the other
    float energy = 0;
    float most = 0;
    for (std::size_t frame = 0; frame < std::min(clip.size() / 2, frames_in(0.25F)); ++frame) {
        float sample = (clip[2 * frame] + clip[2 * frame + 1]) / 2;
        for (float& low : bass) {
            low += follow * (sample - low);
            sample -= low;
        }
        energy = (frame % window == 0 ? 0 : energy) + sample * sample;
        most = std::max(most, energy);
    }
    return std::sqrt(most / window);
}

} // namespace riposte::render::sound
