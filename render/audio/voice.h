// One layer as samples: a wave, its filters and its envelope.
#pragma once

#include "render/audio/recipe.h"

namespace riposte::render::sound {

inline constexpr int sample_rate = 44100;

constexpr std::size_t frames_in(float seconds) {
    return static_cast<std::size_t>(static_cast<double>(seconds) * sample_rate);
}

struct Playing {
    float pitch_ratio = 1;
    float note_seconds = 0;
    std::uint32_t seed = 1; // of its noise
};

float seconds_of(const Layer& layer, float note_seconds); // from its own start

// Mono, from the layer's own start.
std::vector<float> voice_of(const Layer& layer, const Playing& playing);

} // namespace riposte::render::sound
