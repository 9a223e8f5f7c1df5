// The two stages of the mix that SDL_mixer lacks: loops that keep step, and a limiter.
#pragma once

#include "render/audio/synth.h"

#include <array>
#include <mutex>
#include <span>

namespace riposte::render::sound {

using StemGains = std::array<float, sim::count_of<Stem>>;

// Loops of one length, each at its own gain. Every change fades. Any thread may call it.
class Bed {
public:
    void replace(std::vector<Clip> loops); // by Stem; an empty clip is silence
    void set_gains(const StemGains& gains);
    void add_to(std::span<float> mix);

private:
    struct Set {
        std::vector<Clip> loops;
        StemGains gains{};
        std::size_t sample = 0;

        void add_to(std::span<float> mix, const StemGains& wanted);
    };
    std::mutex mutex_;
    Set playing_;
    Set fading_;
    StemGains wanted_{};
};

inline constexpr float limiter_ceiling = 0.9F;

// Turns the mix down at once when it would pass the ceiling, and slowly back up.
class Limiter {
public:
    void apply(std::span<float> mix);

private:
    float gain_ = 1;
};

} // namespace riposte::render::sound
