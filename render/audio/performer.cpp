#include "render/audio/performer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace riposte::render::sound {
namespace {

constexpr std::size_t most_ringing = 128; // bounds the audio thread's work
constexpr float note_strength = 0.3F;     // RMS, of a note at gain 1 in a theme of level 1

// Every instrument is as strong as every other, at any pitch, so a part's gain means one thing.
void even_out(std::vector<float>& note) {
    constexpr std::size_t window = frames_in(0.05F);
    float energy = 0;
    float most = 1e-9F;
    for (std::size_t frame = 0; frame < note.size(); ++frame) {
        energy = (frame % window == 0 ? 0 : energy) + note[frame] * note[frame];
        most = std::max(most, energy);
    }
    const float gain = note_strength / std::sqrt(most / window);
    for (float& sample : note) {
        sample *= gain;
    }
    while (!note.empty() && std::abs(note.back()) < note_strength / 500) {
        note.pop_back();
    }
    note.push_back(0); // made, even if it is silent
    note.shrink_to_fit();
}

} // namespace

Performer::Performer(SharedRecipes instruments, const Recipe& theme)
    : instruments_(std::move(instruments)), score_(score_of(*instruments_, theme)),
      level_(theme.level), reverb_amount_(theme.reverb), samples_(score_.tones.size()) {
    std::ranges::stable_sort(score_.strokes, {}, &Stroke::frame);
    ringing_.reserve(most_ringing);
}

const std::vector<float>& Performer::samples_of(std::size_t tone) {
    std::vector<float>& samples = samples_[tone];
    if (samples.empty()) {
        const Tone& wanted = score_.tones[tone];
        samples = note_on(*wanted.instrument, {ratio_of(wanted.semitones), wanted.seconds(),
                                               static_cast<std::uint32_t>(16 * tone)});
        even_out(samples);
    }
    return samples;
}

void Performer::rehearse(const std::stop_token& stop) {
    for (std::size_t tone = 0; tone < samples_.size() && !stop.stop_requested(); ++tone) {
        samples_of(tone);
    }
}

void Performer::strike_notes(std::size_t frames) {
    for (std::size_t done = 0; done < frames;) {
        const std::size_t until = std::min(score_.frames, frame_ + frames - done);
        for (; next_stroke_ < score_.strokes.size() && score_.strokes[next_stroke_].frame < until;
             ++next_stroke_) {
            const Stroke& stroke = score_.strokes[next_stroke_];
            if (ringing_.size() < most_ringing) {
                ringing_.push_back(
                    {&stroke, -static_cast<std::ptrdiff_t>(done + stroke.frame - frame_)});
            }
        }
        done += until - frame_;
        frame_ = until;
        if (frame_ == score_.frames) {
            frame_ = next_stroke_ = 0;
        }
    }
}

// The bass is kept out of the echoes, which it would only muddy.
void Performer::add_echoes(std::span<float> mix) {
    constexpr float follow = 2 * std::numbers::pi_v<float> * 280 / sample_rate;
    for (std::size_t index = 0; index < mix.size(); ++index) {
        mix[index] += dry_[index];
        float& bass = bass_[index % 2];
        bass += follow * (dry_[index] - bass) + 1e-12F;
        dry_[index] -= bass;
    }
    reverb_.add(dry_, reverb_amount_, mix);
}

void Performer::add_to(std::span<float> mix, const StemGains& from, const StemGains& to) {
    const auto frames = static_cast<std::ptrdiff_t>(mix.size() / 2);
    strike_notes(mix.size() / 2);
    dry_.assign(mix.size(), 0);
    for (Ringing& note : ringing_) {
        const Stroke& stroke = *note.stroke;
        const std::size_t stem = sim::index_of(stroke.stem);
        if (std::max(from[stem], to[stem]) >= faintest_gain) {
            const std::vector<float>& samples = samples_of(stroke.tone);
            const Balance balance = balance_at(stroke.pan);
            const float first = from[stem] * stroke.gain * level_;
            const float slope =
                (to[stem] * stroke.gain * level_ - first) / static_cast<float>(frames);
            const float* in = samples.data();
            float* out = dry_.data();
            const std::ptrdiff_t end = std::min(frames, std::ssize(samples) - note.age);
            for (std::ptrdiff_t frame = std::max<std::ptrdiff_t>(0, -note.age); frame < end;
                 ++frame) {
                const float sample =
                    in[note.age + frame] * (first + slope * static_cast<float>(frame));
                out[2 * frame] += sample * balance.left;
                out[2 * frame + 1] += sample * balance.right;
            }
        }
        note.age += frames;
    }
    std::erase_if(ringing_, [this](const Ringing& note) {
        return note.age >= std::ssize(samples_[note.stroke->tone]);
    });
    add_echoes(mix);
}

std::size_t Performer::section() const {
    const std::vector<std::size_t>& starts = score_.section_starts;
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, frame_) - starts.begin()) - 1;
}

void Performer::go_to_section(std::size_t entry) {
    frame_ = score_.section_starts[entry % score_.section_starts.size()];
    const auto next = std::ranges::lower_bound(score_.strokes, frame_, {}, &Stroke::frame);
    next_stroke_ = static_cast<std::size_t>(next - score_.strokes.begin());
    ringing_.clear();
}

} // namespace riposte::render::sound
