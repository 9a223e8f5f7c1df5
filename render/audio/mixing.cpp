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
    if (theme) {
        const StemGains before = gains;
        const float way = 1 - std::exp(-fade_a_sample * static_cast<float>(mix.size()));
        for (std::size_t stem = 0; stem < gains.size(); ++stem) {
            gains[stem] += (wanted[stem] - gains[stem]) * way;
        }
        if (std::ranges::max(gains) >= faintest_gain) {
            theme->add_to(mix, before, gains);
        }
    }
    for (std::size_t stem = 0; stem < std::min(loops.size(), gains.size()); ++stem) {
        const Clip& loop = loops[stem];
        float& gain = gains[stem];
        if (loop.empty() || std::max(gain, wanted[stem]) < faintest_gain) {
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
    fade_to({.loops = std::move(loops)});
}

void Bed::replace(const std::string& name, std::unique_ptr<Performer> theme) {
    fade_to({.theme_name = name, .theme = std::move(theme)});
}

void Bed::fade_to(Set fresh) {
    Set gone; // freed after the lock is let go, so the device never waits for it
    const std::scoped_lock lock(mutex_);
    if (playing_.theme) {
        stopped_in_[playing_.theme_name] = playing_.theme->section();
    }
    if (fresh.theme) {
        fresh.theme->go_to_section(stopped_in_[fresh.theme_name]);
    }
    gone = std::exchange(fading_, std::exchange(playing_, std::move(fresh)));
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
