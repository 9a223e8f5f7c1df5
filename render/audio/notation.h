// Notes and chords as they are written. A parser returns its complaint, or nothing.
#pragma once

#include "render/audio/recipe.h"

#include <optional>

namespace riposte::render::sound {

inline constexpr int most_note_letters = 4096;

using Phrases = std::map<std::string, Track, std::less<>>;

// Adds the notes and steps of text such as "D4 . A4*2 - | D3+A3 x o" to the track. Only a theme
// has `phrases`, and only its notes may follow the chords.
std::string parse_notes(std::string_view text, Track& track, const Phrases* phrases = nullptr);

// Fills in the section's bars and chords from text such as "Dm | Bb C7 | F/A".
std::string parse_chords(std::string_view text, Section& section);

std::optional<int> semitones_of(std::string_view note); // above A4, of a note such as F#3

// Takes the "^-5" off "call^-5", and gives -5. A word with no such end is left whole, and gives 0.
int pop_transposition(std::string_view& word);

} // namespace riposte::render::sound
