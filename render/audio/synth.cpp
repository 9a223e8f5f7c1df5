#include "render/audio/synth.h"

#include "render/audio/recording.h"
#include "render/audio/reverb.h"
#include "support/error.h"
#include "support/log.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace riposte::render::sound {
namespace {

constexpr float reverb_tail_seconds = 1.4F;
constexpr float inaudible = 0.002F;
constexpr std::size_t most_kept_samples = 16'000'000; // of one track's notes

void mix_in(Clip& clip, std::size_t at_frame, const std::vector<float>& mono, float gain,
            float pan) {
    const Balance balance = balance_at(pan);
    clip.resize(std::max(clip.size(), 2 * (at_frame + mono.size())));
    float* out = clip.data() + 2 * at_frame;
    for (const float sample : mono) {
        *out++ += sample * gain * balance.left;
        *out++ += sample * gain * balance.right;
    }
}

int steps_played(const Recipe& recipe, const Track& track) {
    return recipe.loop_beats == 0 ? track.steps
                                  : static_cast<int>(std::lround(
                                        static_cast<float>(recipe.loop_beats) / track.step_beats));
}

void play_track(Clip& clip, const Recipe& recipe, const Track& track, const Recipe& instrument,
                float pitch_ratio, const std::stop_token& stop) {
    const float step_seconds = track.step_beats * 60 / recipe.tempo;
    const int steps = steps_played(recipe, track);
    std::map<std::pair<int, int>, std::vector<float>> played;
    std::size_t kept_samples = 0;
    for (int round = 0; round < steps; round += track.steps) {
        for (const Note& note : track.notes) {
            if (round + note.step >= steps || stop.stop_requested()) {
                return;
            }
            if (kept_samples > most_kept_samples) {
                played.clear();
                kept_samples = 0;
            }
            std::vector<float>& samples = played[{note.semitones, note.steps}];
            if (samples.empty()) {
                samples = note_on(instrument, {ratio_of(note.semitones) * pitch_ratio,
                                               static_cast<float>(note.steps) * step_seconds,
                                               static_cast<std::uint32_t>(16 * played.size())});
                kept_samples += samples.size();
            }
            mix_in(clip, frames_in(static_cast<float>(round + note.step) * step_seconds), samples,
                   note.gain * track.gain, track.pan);
        }
    }
}

void reverberate(Clip& clip, float amount) {
    clip.resize(clip.size() + 2 * frames_in(reverb_tail_seconds));
    Reverb().add(clip, amount, clip);
}

void fold_into_loop(Clip& clip, std::size_t frames) {
    for (std::size_t index = 2 * frames; index < clip.size(); ++index) {
        clip[index % (2 * frames)] += clip[index];
    }
    clip.resize(2 * frames);
}

void set_level(Clip& clip, float level) {
    float peak = 1e-6F;
    for (const float sample : clip) {
        peak = std::max(peak, std::abs(sample));
    }
    for (float& sample : clip) {
        sample *= level / peak;
    }
}

void trim_silence(Clip& clip) {
    while (clip.size() > 2 && std::abs(clip.back()) + std::abs(clip[clip.size() - 2]) < inaudible) {
        clip.resize(clip.size() - 2);
    }
}

} // namespace

float ratio_of(int semitones) {
    return std::exp2(static_cast<float>(semitones) / 12);
}

std::vector<float> note_on(const Recipe& instrument, Playing playing) {
    std::vector<float> note;
    for (const Layer& layer : instrument.layers) {
        ++playing.seed;
        const std::vector<float> voice = voice_of(layer, playing);
        const std::size_t start = frames_in(layer.at);
        note.resize(std::max(note.size(), start + voice.size()));
        for (std::size_t frame = 0; frame < voice.size(); ++frame) {
            note[start + frame] += voice[frame];
        }
    }
    return note;
}

Cost cost_of_note(const Recipe& instrument, float note_seconds) {
    Cost cost;
    for (const Layer& layer : instrument.layers) {
        const float end = layer.at + seconds_of(layer, note_seconds);
        cost = {cost.work + end, std::max(cost.length, end)};
    }
    return cost;
}

Balance balance_at(float pan) {
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * std::numbers::pi_v<float> / 4;
    return {std::cos(angle), std::sin(angle)};
}

Cost cost_of(const Recipes& recipes, const Recipe& recipe) {
    Cost cost = cost_of_note(recipe, 0);
    for (const Track& track : recipe.tracks) {
        const auto instrument = recipes.find(track.instrument);
        if (instrument == recipes.end()) {
            continue;
        }
        const float step_seconds = track.step_beats * 60 / recipe.tempo;
        const int steps = steps_played(recipe, track);
        for (const Note& note : track.notes) {
            const int rounds = (steps - note.step + track.steps - 1) / track.steps;
            const Cost one =
                cost_of_note(instrument->second, static_cast<float>(note.steps) * step_seconds);
            cost.work += static_cast<float>(rounds) * one.work;
            cost.length =
                std::max(cost.length, static_cast<float>(note.step) * step_seconds + one.length);
        }
    }
    cost.length = std::max(cost.length, recipe.recording.seconds);
    cost.length += recipe.reverb > 0 ? reverb_tail_seconds : 0;
    return cost;
}

Clip synthesise(const Recipes& recipes, const Recipe& recipe, int take,
                const std::stop_token& stop) {
    constexpr std::array<float, takes_of_a_varied_sound> strays{0, 1, -1};
    Playing playing{.pitch_ratio = 1 + recipe.vary * strays.at(static_cast<std::size_t>(take)),
                    .seed = 100 * static_cast<std::uint32_t>(take)};
    Clip clip(2);
    if (recipe.is_recorded()) {
        try {
            clip = decode(recipe.recording, playing.pitch_ratio, stop);
        } catch (const BadInput& damage) {
            log_warning(recipe.recording.path + ": " + damage.what());
        }
    }
    const std::size_t loop_frames =
        recipe.is_recorded() ? clip.size() / 2
                             : frames_in(static_cast<float>(recipe.loop_beats) * 60 / recipe.tempo);
    for (const Layer& layer : recipe.layers) {
        ++playing.seed;
        mix_in(clip, frames_in(layer.at), voice_of(layer, playing), 1, layer.pan);
    }
    for (const Track& track : recipe.tracks) {
        if (const auto instrument = recipes.find(track.instrument); instrument != recipes.end()) {
            play_track(clip, recipe, track, instrument->second, playing.pitch_ratio, stop);
        }
    }
    if (recipe.reverb > 0) {
        reverberate(clip, recipe.reverb);
    }
    if (recipe.loop_beats > 0) {
        fold_into_loop(clip, loop_frames);
    }
    set_level(clip, recipe.level);
    if (recipe.loop_beats == 0) {
        trim_silence(clip);
    }
    clip.shrink_to_fit();
    return clip;
}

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
