// The two stages of the mix that SDL_mixer lacks: loops that keep step, and a limiter.
#pragma once

#include "render/audio/performer.h"

#include <memory>
#include <mutex>
#include <span>

namespace riposte::render::sound {

// A theme, or loops that keep step, with each stem at its own gain. Every change fades. Any thread
// may call it.
class Bed {
public:
    void replace(std::vector<Clip> loops); // by Stem; an empty clip is silence
    // A theme that has played before takes up the section in which it stopped, so that short
    // fights do not all hear its opening.
    void replace(const std::string& name, std::unique_ptr<Performer> theme);
    void set_gains(const StemGains& gains);
    void add_to(std::span<float> mix);

private:
    struct Set {
        std::vector<Clip> loops;
        std::string theme_name;
        std::unique_ptr<Performer> theme;
        StemGains gains{};
        std::size_t sample = 0;

        void add_to(std::span<float> mix, const StemGains& wanted);
    };
    void fade_to(Set fresh);

    std::mutex mutex_;
    std::map<std::string, std::size_t> stopped_in_; // sections, by theme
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
