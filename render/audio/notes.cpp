#include "render/audio/notes.h"

#include <cmath>

namespace riposte::render::sound {
namespace {

std::string_view pop_word(std::string_view& text, std::string_view separators) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return word;
}

std::optional<Note> note_named(std::string_view word) {
    if (word == "x" || word == "o") {
        return Note{.gain = word == "x" ? 1 : 0.45F};
    }
    constexpr std::string_view scale = "C D EF G A B";
    if (word.size() < 2 || word.size() > 3 || word.back() < '0' || word.back() > '8') {
        return std::nullopt;
    }
    const std::size_t degree = scale.find(word.front());
    const std::size_t accidental = word.size() == 2 ? 1 : std::string_view("b #").find(word[1]);
    if (degree == std::string_view::npos || accidental == std::string_view::npos) {
        return std::nullopt;
    }
    const int from_a4 = static_cast<int>(degree + accidental) - 1 - 9 + 12 * (word.back() - '4');
    return Note{.pitch_ratio = std::exp2(static_cast<float>(from_a4) / 12)};
}

void lengthen_last_chord(Track& track) {
    for (auto note = track.notes.rbegin();
         note != track.notes.rend() && note->step + note->steps == track.steps; ++note) {
        ++note->steps;
    }
}

} // namespace

std::optional<std::string> parse_notes(std::string_view text, Track& track) {
    while (!text.empty()) {
        const std::string_view word = pop_word(text, " \t\r\n|");
        if (word.empty()) {
            continue;
        }
        if (word == "-") {
            lengthen_last_chord(track);
        }
        for (std::string_view chord = word; word != "-" && word != "." && !chord.empty();) {
            std::optional<Note> note = note_named(pop_word(chord, "+"));
            if (!note) {
                return std::string(word);
            }
            note->step = track.steps;
            track.notes.push_back(*note);
        }
        ++track.steps;
    }
    return std::nullopt;
}

} // namespace riposte::render::sound
