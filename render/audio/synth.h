// Turns a recipe into samples. The same recipe and take always give the same ones.
#pragma once

#include "render/audio/voice.h"

#include <stop_token>

namespace riposte::render::sound {

using Clip = std::vector<float>; // left, right, left, right, at sample_rate

// A recipe that varies is made this many times, each at its own pitch and with its own noise.
inline constexpr int takes_of_a_varied_sound = 3;

inline int takes_of(const Recipe& recipe) {
    return recipe.vary > 0 ? takes_of_a_varied_sound : 1;
}

// A loop's tail is folded into its start, so that it has no seam. Once `stop` is asked for, what
// comes back is unfinished.
Clip synthesise(const Recipes& recipes, const Recipe& recipe, int take = 0,
                const std::stop_token& stop = {});

// In seconds, for one take.
struct Cost {
    float work = 0;   // of every layer, once for each note that plays it
    float length = 0; // of the clip, at most
};
Cost cost_of(const Recipes& recipes, const Recipe& recipe); // but of a theme, see score.h
Cost cost_of_note(const Recipe& instrument, float note_seconds);

float ratio_of(int semitones);
// An instrument is played in mono, and placed by its track.
std::vector<float> note_on(const Recipe& instrument, Playing playing);

struct Balance {
    float left = 1;
    float right = 1;
};
Balance balance_at(float pan); // the same power wherever it is, and 1 at the most

inline constexpr float faintest_heard = 0.003F; // 50 dB under full scale

// The RMS of the loudest 20 ms in the clip's first quarter second, less what lies under 100 Hz.
// A sound that starts later, or is too low for a small speaker, tells a player nothing.
float loudness_of(const Clip& clip);

} // namespace riposte::render::sound
