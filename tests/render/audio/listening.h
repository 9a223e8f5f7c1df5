// Reading recipes, and measuring what they sound like.
#pragma once

#include "render/audio/recipe_reader.h"
#include "render/audio/synth.h"
#include "support/lists.h"
#include "tests/scratch.h"

#include <algorithm>
#include <complex>
#include <ebur128.h>
#include <gtest/gtest.h>
#include <numbers>

namespace riposte::render::sound {

inline std::string all_said(const yaml::Diagnostics& mistakes) {
    return joined(mistakes, "\n", yaml::to_text);
}

// The mistakes of a file named my.yaml.
inline std::string read_recipes(const std::string& text, Recipes& recipes) {
    const ScratchFolder folder;
    folder.write("my.yaml", text);
    return all_said(read_recipe_folder(folder.path(), recipes));
}

inline const Recipes& shipped() {
    static const Recipes recipes = [] {
        Recipes read;
        EXPECT_EQ(all_said(read_recipe_folder("assets/sounds", read)), "");
        return read;
    }();
    return recipes;
}

inline float peak_of(const Clip& clip) {
    const auto [least, most] = std::minmax_element(clip.begin(), clip.end());
    return std::max(-*least, *most);
}

// How much of one frequency the left side holds over some frames.
inline double strength_at(const Clip& clip, double hertz, std::size_t first, std::size_t frames) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / sample_rate);
    std::complex<double> sum;
    for (std::size_t frame = first; frame < std::min(first + frames, clip.size() / 2); ++frame) {
        sum = sum * turn + double{clip[2 * frame]};
    }
    return std::abs(sum);
}

// By EBU R 128, in LUFS.
struct Loudness {
    double integrated = 0;
    double loudest_moment = -1000; // of 400 ms
};

inline Loudness lufs_of(Clip clip) {
    constexpr std::size_t step = frames_in(0.1F);
    clip.resize(std::max(clip.size(), 8 * step));
    ebur128_state* meter = ebur128_init(2, sample_rate, EBUR128_MODE_I);
    Loudness loudness;
    for (std::size_t frame = 0; frame + step <= clip.size() / 2; frame += step) {
        ebur128_add_frames_float(meter, clip.data() + 2 * frame, step);
        double moment = 0;
        ebur128_loudness_momentary(meter, &moment);
        loudness.loudest_moment = std::max(loudness.loudest_moment, moment);
    }
    ebur128_loudness_global(meter, &loudness.integrated);
    ebur128_destroy(&meter);
    return loudness;
}

} // namespace riposte::render::sound
