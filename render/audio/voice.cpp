#include "render/audio/voice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace riposte::render::sound {
namespace {

constexpr float rate = sample_rate;
constexpr float pi = std::numbers::pi_v<float>;
constexpr std::size_t block_frames = 32; // sweeps and envelopes move once a block

// `turns` is 0 to 1. Two parabolas come within a thousandth, at a fraction of std::sin's cost.
float quick_sine(float turns) {
    const float x = 1 - 2 * turns;
    const float rough = 4 * x * (1 - std::abs(x));
    return rough * (0.775F + 0.225F * std::abs(rough));
}

float wobble_at(Wobble wobble, float seconds) {
    const float turns = wobble.rate * seconds;
    return quick_sine(turns - std::floor(turns));
}

float swept(Sweep sweep, float progress) {
    return sweep.from == sweep.to ? sweep.from
                                  : sweep.from * std::pow(sweep.to / sweep.from, progress);
}

// Rounds the jump of a saw or a square, whose harmonics would otherwise fold back as noise.
float rounded_step(float phase, float step) {
    if (phase < step) {
        const float t = phase / step;
        return t + t - t * t - 1;
    }
    if (phase > 1 - step) {
        const float t = (phase - 1) / step;
        return t * t + t + t + 1;
    }
    return 0;
}

class Oscillator {
public:
    Oscillator(const Layer& layer, const Playing& playing)
        : wave_(layer.wave), noise_(playing.seed * 2654435761U | 1U) {
        if (wave_ == Wave::pluck) {
            tighten_string(layer.pitch.from * playing.pitch_ratio);
        }
    }

    // `step` is the share of a cycle that one sample takes.
    float next(float step) {
        const float phase = advance(phases_[0], step);
        switch (wave_) {
        case Wave::sine:
            return quick_sine(phase);
        case Wave::triangle:
            return 1 - 4 * std::abs(phase - 0.5F);
        case Wave::saw:
            return 2 * phase - 1 - rounded_step(phase, step);
        case Wave::square:
            return (phase < 0.5F ? 1.0F : -1.0F) + rounded_step(phase, step) -
                   rounded_step(phase < 0.5F ? phase + 0.5F : phase - 0.5F, step);
        case Wave::metal:
            return ring(phase, step);
        case Wave::pluck:
            return vibrate_string();
        case Wave::crackle:
            ember_ = (noise() + 1) / 2 < step ? 2 * noise() : ember_ * 0.985F + 1e-9F;
            return ember_ * noise();
        default:
            return noise();
        }
    }

private:
    static float advance(float& phase, float step) {
        phase += step;
        return phase -= phase >= 1 ? 1.0F : 0.0F;
    }

    float noise() {
        noise_ ^= noise_ << 13U;
        noise_ ^= noise_ >> 17U;
        noise_ ^= noise_ << 5U;
        return static_cast<float>(noise_) / 2147483648.0F - 1;
    }

    // The overtones of a struck bar, which die sooner the higher they are.
    float ring(float phase, float step) {
        constexpr std::array<float, 4> overtones{1.51F, 2.76F, 4.07F, 5.4F};
        brightness_ = std::max(brightness_ * 0.9999F, 0.05F);
        float sum = quick_sine(phase);
        float weight = 1;
        for (std::size_t index = 0; index < overtones.size(); ++index) {
            weight *= 0.8F * brightness_;
            if (const float own = step * overtones[index]; own < 0.45F) {
                sum += weight * quick_sine(advance(phases_[index + 1], own));
            }
        }
        return sum / 2;
    }

    // Karplus and Strong's string: noise that goes round a delay line and loses its edge.
    void tighten_string(float hertz) {
        const float period = rate / std::clamp(hertz, 20.0F, 8000.0F);
        string_.resize(static_cast<std::size_t>(period - 0.6F));
        const float fraction = period - 0.5F - static_cast<float>(string_.size());
        tuning_ = (1 - fraction) / (1 + fraction);
        float mean = 0;
        for (float& sample : string_) {
            mean += (sample = noise()) / static_cast<float>(string_.size());
        }
        for (float& sample : string_) {
            sample -= mean;
        }
    }

    float vibrate_string() {
        const float out = string_[place_];
        const float damped = (out + last_out_) / 2;
        last_tuned_ = tuning_ * (damped - last_tuned_) + last_damped_;
        string_[place_] = last_tuned_;
        last_out_ = out;
        last_damped_ = damped;
        place_ = place_ + 1 == string_.size() ? 0 : place_ + 1;
        return 2 * out;
    }

    Wave wave_;
    std::uint32_t noise_;
    std::array<float, 5> phases_{};
    float brightness_ = 1;
    float ember_ = 0;
    std::vector<float> string_;
    std::size_t place_ = 0;
    float tuning_ = 0;
    float last_out_ = 0;
    float last_damped_ = 0;
    float last_tuned_ = 0;
};

enum class Pass : std::uint8_t { low, high, band };

// A state-variable filter, which stays stable however fast it is swept.
void filter(std::vector<float>& samples, Pass pass, Sweep cutoff, float resonance) {
    if (cutoff.from == 0) {
        return;
    }
    const float damping = 1 / resonance;
    float band_state = 0;
    float low_state = 0;
    float gain = 0;
    float norm = 0;
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        if (frame % block_frames == 0) {
            const float progress = static_cast<float>(frame) / static_cast<float>(samples.size());
            gain = std::tan(pi * swept(cutoff, progress) / rate);
            norm = 1 / (1 + gain * (gain + damping));
        }
        const float band = (band_state + gain * (samples[frame] - low_state)) * norm;
        const float low = low_state + gain * band;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        samples[frame] = pass == Pass::low    ? low
                         : pass == Pass::band ? band * std::sqrt(damping)
                                              : samples[frame] - damping * band - low;
    }
}

float loudness_at(const Layer& layer, float hold, float seconds) {
    const float fallen = std::clamp((seconds - layer.attack - hold) / layer.decay, 0.0F, 1.0F);
    const float left = 1 - fallen;
    const float envelope = seconds < layer.attack ? seconds / layer.attack : left * left * left;
    const float dip = layer.tremolo.depth * (1 - wobble_at(layer.tremolo, seconds)) / 2;
    return layer.gain * envelope * (1 - dip);
}

float hold_of(const Layer& layer, float note_seconds) {
    return layer.hold + (layer.sustains ? std::max(0.0F, note_seconds - layer.attack) : 0);
}

} // namespace

float seconds_of(const Layer& layer, float note_seconds) {
    return layer.attack + hold_of(layer, note_seconds) + layer.decay;
}

std::vector<float> voice_of(const Layer& layer, const Playing& playing) {
    const float hold = hold_of(layer, playing.note_seconds);
    const float seconds = seconds_of(layer, playing.note_seconds);
    std::vector<float> samples(frames_in(seconds));
    Oscillator oscillator(layer, playing);
    float step = 0;
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        if (frame % block_frames == 0) {
            const float now = static_cast<float>(frame) / rate;
            const float hertz = swept(layer.pitch, now / seconds) * playing.pitch_ratio *
                                (1 + layer.vibrato.depth * wobble_at(layer.vibrato, now));
            step = std::clamp(hertz / rate, 1e-6F, 0.45F);
        }
        samples[frame] = oscillator.next(step);
    }
    if (layer.drive > 0) {
        for (float& sample : samples) {
            sample *= (1 + layer.drive) / (1 + layer.drive * std::abs(sample));
        }
    }
    filter(samples, Pass::low, layer.low_pass, layer.resonance);
    filter(samples, Pass::high, layer.high_pass, 0.7F);
    filter(samples, Pass::band, layer.band_pass, layer.resonance);
    for (std::size_t start = 0; start < samples.size(); start += block_frames) {
        const float from = loudness_at(layer, hold, static_cast<float>(start) / rate);
        const float to = loudness_at(layer, hold, static_cast<float>(start + block_frames) / rate);
        for (std::size_t frame = start; frame < std::min(start + block_frames, samples.size());
             ++frame) {
            samples[frame] *= from + (to - from) * static_cast<float>(frame - start) / block_frames;
        }
    }
    return samples;
}

} // namespace riposte::render::sound
