#include "render/audio/score.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::render::sound {
namespace {

constexpr double longest_theme_seconds = 600;
constexpr std::size_t most_strokes = 50'000;
constexpr Cost most_for_a_themes_tones{.work = 3000, .length = 600};
constexpr double beat_rounding = 0.01; // a step of 0.3333 is a third of a beat

// The semitones at which a pitch class first occurs, going up from `lowest`.
int folded(int semitones, int lowest) {
    return lowest + ((semitones - lowest) % 12 + 12) % 12;
}

// One part during one section.
struct Passage {
    const Track& track;
    const Section& section;
    const Recipe& instrument;
    double first_beat = 0;
    int key = 0;   // the section's transposition, which moves the chords
    int shift = 0; // the part's own
};

class Copyist {
public:
    Copyist(const Recipe& theme, Score& score) : theme_(theme), score_(score) {}

    [[nodiscard]] std::size_t frame_at(double beat) const {
        return static_cast<std::size_t>(std::llround(beat * 60 / theme_.tempo * sample_rate));
    }

    void write(const Passage& passage) {
        const Track& track = passage.track;
        const double end = passage.section.bars * theme_.bar_beats;
        for (double round = 0; score_.strokes.size() <= most_strokes; round += track.steps) {
            for (const Note& note : track.notes) {
                const double beat = (round + note.step) * track.step_beats;
                if (beat > end - beat_rounding) {
                    return;
                }
                write(passage, note, beat,
                      std::min(end, beat + double{track.step_beats} * note.steps));
            }
        }
    }

private:
    // A note that follows the chords is struck again when they change under it.
    void write(const Passage& passage, const Note& note, double beat, double end) {
        if (note.pitching == Pitching::named || note.pitching == Pitching::own) {
            const int moved = note.pitching == Pitching::own ? 0 : passage.key;
            strike(passage, note.gain, note.semitones + moved, beat, end);
            return;
        }
        const std::vector<Chord>& chords = passage.section.chords;
        const auto start_of = [this](const Chord& chord) {
            return double{chord.bar} * theme_.bar_beats;
        };
        auto next = std::ranges::upper_bound(chords, beat + beat_rounding, {}, start_of);
        for (; beat < end - beat_rounding && score_.strokes.size() <= most_strokes; ++next) {
            const double until = next == chords.end() ? end : std::min(end, start_of(*next));
            follow(passage, note, *(next - 1), beat, until);
            if (next == chords.end()) {
                return;
            }
            beat = until;
        }
    }

    void follow(const Passage& passage, const Note& note, const Chord& chord, double beat,
                double end) {
        const auto placed = [&](int semitones) {
            return folded(semitones + passage.key, passage.track.lowest) + note.semitones;
        };
        const std::array<int, 4> above_root{0, chord.third, chord.fifth, chord.seventh};
        if (note.pitching == Pitching::bass) {
            strike(passage, 1, placed(chord.bass), beat, end);
        } else if (note.pitching == Pitching::chord_tone) {
            const int tone = above_root.at(static_cast<std::size_t>((note.degree - 1) % 7 / 2));
            strike(passage, 1, placed(chord.root) + tone + (note.degree - 1) / 7 * 12, beat, end);
        } else {
            // Kept within one octave, each voice moves little from chord to chord.
            constexpr float share = 0.58F; // three notes are then as loud as one
            for (std::size_t voice = 0; voice < above_root.size(); ++voice) {
                const int tone = above_root[voice];
                if (tone < 12 && (voice == 0 || tone != above_root[voice - 1])) {
                    strike(passage, share, placed(chord.root + tone), beat, end);
                }
            }
        }
    }

    void strike(const Passage& passage, float gain, int semitones, double beat, double end) {
        const bool sustains = std::ranges::any_of(passage.instrument.layers, &Layer::sustains);
        const double seconds = sustains ? (end - beat) * 60 / theme_.tempo : 0;
        const Tone tone{&passage.instrument, semitones + passage.shift,
                        static_cast<int>(std::lround(seconds * 100))};
        const auto [known, is_new] = places_.try_emplace(tone, score_.tones.size());
        if (is_new) {
            score_.tones.push_back(tone);
        }
        // As a player would, lean on the start of a bar and go lightly between the beats.
        const double in_bar = std::fmod(beat + beat_rounding, theme_.bar_beats);
        const float stress = in_bar < 0.1 ? 1 : std::fmod(in_bar, 1) < 0.1 ? 0.9F : 0.78F;
        score_.strokes.push_back({frame_at(passage.first_beat + beat), known->second,
                                  gain * stress * passage.track.gain * passage.section.gain,
                                  passage.track.pan, passage.track.stem});
    }

    const Recipe& theme_;
    Score& score_;
    std::map<Tone, std::size_t> places_;
};

} // namespace

Score score_of(const Recipes& instruments, const Recipe& theme) {
    Score score;
    Copyist copyist(theme, score);
    double beat = 0;
    for (const Transposed& entry : theme.order) {
        const Section& section = theme.sections.at(entry.index);
        score.section_starts.push_back(copyist.frame_at(beat));
        for (const Transposed& part : section.tracks) {
            const Track& track = theme.tracks.at(part.index);
            if (const auto found = instruments.find(track.instrument); found != instruments.end()) {
                copyist.write(
                    {track, section, found->second, beat, entry.semitones, part.semitones});
            }
        }
        beat += section.bars * theme.bar_beats;
    }
    score.frames = copyist.frame_at(beat);
    return score;
}

std::string objection_to_theme(const Recipes& instruments, const Recipe& theme) {
    const Score score = score_of(instruments, theme);
    if (static_cast<double>(score.frames) / sample_rate > longest_theme_seconds ||
        score.strokes.size() > most_strokes) {
        return fmt::format("a theme may last at most {} seconds and strike {} notes",
                           longest_theme_seconds, most_strokes);
    }
    Cost cost;
    for (const Tone& tone : score.tones) {
        const Cost one = cost_of_note(*tone.instrument, tone.seconds());
        cost = {cost.work + one.work, cost.length + one.length};
    }
    const Cost most = most_for_a_themes_tones;
    return cost.work <= most.work && cost.length <= most.length
               ? ""
               : fmt::format("its different notes last {:.0f} seconds, made from {:.0f} seconds of "
                             "layers, and the budgets are {} and {}",
                             cost.length, cost.work, most.length, most.work);
}

} // namespace riposte::render::sound
