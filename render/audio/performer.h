// Plays a theme as it is heard. Each different note is synthesised once and struck many times, so
// a long theme costs no more than a short one with the same notes.
#pragma once

#include "render/audio/reverb.h"
#include "render/audio/score.h"

#include <array>
#include <span>

namespace riposte::render::sound {

using StemGains = std::array<float, sim::count_of<Stem>>;

inline constexpr float faintest_gain = 1e-4F; // under it, a stem is not mixed

class Performer {
public:
    Performer(SharedRecipes instruments, const Recipe& theme);

    // Synthesises every note. Without this, add_to makes each when it is first heard.
    void rehearse(const std::stop_token& stop = {});
    // Plays on, and comes round at the end. The stems' gains slide from one set to the other.
    void add_to(std::span<float> mix, const StemGains& from, const StemGains& to);

    [[nodiscard]] std::size_t section() const; // the entry of the order that is playing
    void go_to_section(std::size_t entry);

private:
    struct Ringing {
        const Stroke* stroke = nullptr;
        std::ptrdiff_t age = 0; // in frames, at the start of the block
    };
    const std::vector<float>& samples_of(std::size_t tone);
    void strike_notes(std::size_t frames);
    void add_echoes(std::span<float> mix);

    SharedRecipes instruments_; // the score points into them
    Score score_;
    float level_;
    float reverb_amount_;
    std::vector<std::vector<float>> samples_; // by tone
    std::vector<Ringing> ringing_;
    std::size_t frame_ = 0;
    std::size_t next_stroke_ = 0;
    Clip dry_;
    std::array<float, 2> bass_{};
    Reverb reverb_;
};

} // namespace riposte::render::sound
