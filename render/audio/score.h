// A theme written out in full: each different note once, and every moment at which one is struck.
#pragma once

#include "render/audio/synth.h"

namespace riposte::render::sound {

struct Tone {
    const Recipe* instrument = nullptr;
    int semitones = 0;  // above A4
    int hundredths = 0; // of a second that it is held; 0 on an instrument that does not sustain
    friend auto operator<=>(const Tone&, const Tone&) = default;

    [[nodiscard]] float seconds() const { return static_cast<float>(hundredths) / 100; }
};

struct Stroke {
    std::size_t frame = 0;
    std::size_t tone = 0;
    float gain = 1;
    float pan = 0;
    Stem stem = Stem::calm;
};

struct Score {
    std::vector<Tone> tones;
    std::vector<Stroke> strokes;             // in no order
    std::vector<std::size_t> section_starts; // in frames, for each entry of the order
    std::size_t frames = 0;
};

// It points into `instruments`. A part whose instrument is missing is silent.
Score score_of(const Recipes& instruments, const Recipe& theme);

// Empty if the theme is within its budgets.
std::string objection_to_theme(const Recipes& instruments, const Recipe& theme);

} // namespace riposte::render::sound
