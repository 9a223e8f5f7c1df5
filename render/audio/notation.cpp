#include "render/audio/notation.h"

#include "support/lists.h"
#include "support/numbers.h"
#include "support/spelling.h"

#include <algorithm>
#include <array>

namespace riposte::render::sound {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t most_notes_of_a_track = 4096;
constexpr int most_steps_of_a_track = 1'000'000;
constexpr int widest_transposition = 36;
constexpr int longest_hold = 256;

struct Quality {
    std::string_view suffix;
    int third = 4;
    int fifth = 7;
    int seventh = 12;
};

constexpr std::array<Quality, 12> qualities{{{"", 4, 7, 12},
                                             {"m", 3, 7, 12},
                                             {"7", 4, 7, 10},
                                             {"m7", 3, 7, 10},
                                             {"maj7", 4, 7, 11},
                                             {"6", 4, 7, 9},
                                             {"m6", 3, 7, 9},
                                             {"sus2", 2, 7, 12},
                                             {"sus4", 5, 7, 12},
                                             {"dim", 3, 6, 12},
                                             {"aug", 4, 8, 12},
                                             {"5", 7, 7, 12}}};

std::string_view pop_word(std::string_view& text, std::string_view separators) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return word;
}

std::optional<int> number_in(std::string_view text, int least, int most) {
    const std::optional<int> number = whole_number(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<int> pop_number_after(char sign, std::string_view& word, int least, int most) {
    const std::size_t at = word.rfind(sign);
    const std::optional<int> number =
        at == std::string_view::npos ? std::nullopt : number_in(word.substr(at + 1), least, most);
    word = number ? word.substr(0, at) : word;
    return number;
}

// Takes a letter, with its sharp or flat, and gives the semitones from the A of its octave.
std::optional<int> pop_letter(std::string_view& word) {
    constexpr std::string_view scale = "C D EF G A B";
    const std::size_t degree = word.empty() ? std::string_view::npos : scale.find(word.front());
    if (degree == std::string_view::npos) {
        return std::nullopt;
    }
    word.remove_prefix(1);
    const int accidental = word.starts_with('#') ? 1 : word.starts_with('b') ? -1 : 0;
    word.remove_prefix(accidental == 0 ? 0 : 1);
    return static_cast<int>(degree) + accidental - 9;
}

std::optional<Note> note_named(std::string_view word, bool has_chords) {
    if (word == "x" || word == "o") {
        return Note{.gain = word == "x" ? 1 : 0.45F, .pitching = Pitching::own};
    }
    if (const std::optional<int> semitones = semitones_of(word)) {
        return Note{.semitones = *semitones};
    }
    if (has_chords && (word == "b" || word == "c")) {
        return Note{.pitching = word == "b" ? Pitching::bass : Pitching::chord};
    }
    const std::optional<int> degree = has_chords ? number_in(word, 1, 22) : std::nullopt;
    // Only the root, third, fifth and seventh of each octave are in a chord.
    if (degree && (*degree - 1) % 7 % 2 == 0) {
        return Note{.pitching = Pitching::chord_tone, .degree = *degree};
    }
    return std::nullopt;
}

void lengthen_last_chord(Track& track, int steps) {
    for (auto note = track.notes.rbegin();
         note != track.notes.rend() && note->step + note->steps == track.steps; ++note) {
        note->steps += steps;
    }
}

std::string add_phrase(std::string_view name, Track& track, const Phrases& phrases) {
    const int semitones = pop_transposition(name);
    const auto phrase = phrases.find(name);
    if (phrase == phrases.end()) {
        return "there is no phrase " + in_quotes(name) + "; " +
               suggestion(name, mapped(phrases, &Phrases::value_type::first));
    }
    for (Note note : phrase->second.notes) {
        note.step += track.steps;
        note.semitones += note.pitching == Pitching::own ? 0 : semitones;
        track.notes.push_back(note);
    }
    track.steps += phrase->second.steps;
    return "";
}

std::string add_word(std::string_view written, Track& track, bool has_chords) {
    std::string_view word = written;
    const int steps = pop_number_after('*', word, 1, longest_hold).value_or(1);
    if (word == "-") {
        lengthen_last_chord(track, steps);
    }
    for (std::string_view chord = word; word != "-" && word != "." && !chord.empty();) {
        std::optional<Note> note = note_named(pop_word(chord, "+"), has_chords);
        if (!note) {
            return in_quotes(written) +
                   " is no note; write D4, F#3, Bb2, D3+A3, D4*2, x, o, . or -" +
                   (has_chords ? ", or 1, 3, 5, 7, 8, b or c to follow the chords" : "");
        }
        note->step = track.steps;
        note->steps = steps;
        track.notes.push_back(*note);
    }
    track.steps += steps;
    return "";
}

std::optional<Chord> chord_named(std::string_view word) {
    std::string_view suffix = pop_word(word, "/");
    const std::optional<int> root = pop_letter(suffix);
    const std::optional<int> bass = word.empty() ? root : pop_letter(word);
    const auto* quality = std::ranges::find(qualities, suffix, &Quality::suffix);
    if (!root || !bass || !word.empty() || quality == qualities.end()) {
        return std::nullopt;
    }
    return Chord{0, *root, *bass, quality->third, quality->fifth, quality->seventh};
}

} // namespace

std::optional<int> semitones_of(std::string_view note) {
    const std::optional<int> letter = pop_letter(note);
    const std::optional<int> octave = note.size() == 1 ? number_in(note, 0, 8) : std::nullopt;
    return letter && octave ? std::optional(*letter + 12 * (*octave - 4)) : std::nullopt;
}

int pop_transposition(std::string_view& word) {
    return pop_number_after('^', word, -widest_transposition, widest_transposition).value_or(0);
}

std::string parse_notes(std::string_view text, Track& track, const Phrases* phrases) {
    while (!text.empty()) {
        const std::string_view word = pop_word(text, " \t\r\n|");
        if (word.empty()) {
            continue;
        }
        std::string complaint = phrases != nullptr && word.starts_with('$')
                                    ? add_phrase(word.substr(1), track, *phrases)
                                    : add_word(word, track, phrases != nullptr);
        if (!complaint.empty()) {
            return complaint;
        }
        if (track.notes.size() > most_notes_of_a_track || track.steps > most_steps_of_a_track) {
            return "a track may have at most 4096 notes and a million steps";
        }
    }
    return track.notes.empty() ? "a track needs at least one note" : "";
}

std::string parse_chords(std::string_view text, Section& section) {
    while (!text.empty()) {
        std::vector<Chord> chords;
        for (std::string_view bar = pop_word(text, "|"); !bar.empty();) {
            const std::string_view word = pop_word(bar, blanks);
            if (const std::optional<Chord> chord = chord_named(word)) {
                chords.push_back(*chord);
            } else if (!word.empty()) {
                return in_quotes(word) +
                       " is no chord; write a root such as F# or Bb, then "
                       "nothing, m, 7, m7, maj7, 6, m6, sus2, sus4, dim, aug or 5";
            }
        }
        for (std::size_t index = 0; index < chords.size(); ++index) {
            chords[index].bar = static_cast<float>(section.bars) +
                                static_cast<float>(index) / static_cast<float>(chords.size());
        }
        append(section.chords, chords);
        section.bars += chords.empty() ? 0 : 1;
    }
    return section.chords.empty() ? "a section needs a chord for each bar" : "";
}

} // namespace riposte::render::sound
