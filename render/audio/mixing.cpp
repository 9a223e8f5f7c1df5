#include "render/audio/mixing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace riposte::render::sound {
namespace {

constexpr float fade_a_sample = 1 / (0.5F * 2 * sample_rate); // most of the way in half a second
constexpr float recovery_a_frame = 1 / (0.15F * sample_rate);

} // namespace

void Bed::Set::add_to(std::span<float> mix, const StemGains& wanted) {
    for (std::size_t stem = 0; stem < std::min(loops.size(), gains.size()); ++stem) {
        const Clip& loop = loops[stem];
        float& gain = gains[stem];
        if (loop.empty() || std::max(gain, wanted[stem]) < 1e-4F) {
            continue;
        }
        std::size_t place = sample % loop.size();
        for (float& out : mix) {
            gain += (wanted[stem] - gain) * fade_a_sample;
            out += loop[place] * gain;
            place = place + 1 == loop.size() ? 0 : place + 1;
        }
    }
    sample += mix.size();
}

void Bed::replace(std::vector<Clip> loops) {
    Set gone; // freed after the lock is let go, so the device never waits for it
    const std::scoped_lock lock(mutex_);
    gone = std::exchange(fading_, std::exchange(playing_, Set{std::move(loops)}));
}

void Bed::set_gains(const StemGains& gains) {
    const std::scoped_lock lock(mutex_);
    wanted_ = gains;
}

void Bed::add_to(std::span<float> mix) {
    const std::scoped_lock lock(mutex_);
    playing_.add_to(mix, wanted_);
    fading_.add_to(mix, {});
}

void Limiter::apply(std::span<float> mix) {
    for (std::size_t left = 0; left + 1 < mix.size(); left += 2) {
        const float peak = std::max({std::abs(mix[left]), std::abs(mix[left + 1]), 1e-6F});
        gain_ = std::min(gain_ + (1 - gain_) * recovery_a_frame, limiter_ceiling / peak);
        mix[left] *= gain_;
        mix[left + 1] *= gain_;
    }
}

} // namespace riposte::render::sound
