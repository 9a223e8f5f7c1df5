// How a sound is made. Times are seconds and pitches are hertz.
#pragma once

#include "sim/vocabulary.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace riposte::render::sound {

RIPOSTE_ENUM(Wave, sine, triangle, saw, square, noise, metal, pluck, crackle)

// A value that slides from one figure to another over a layer's life. 0 is not in use.
struct Sweep {
    float from = 0;
    float to = 0;
    friend bool operator==(const Sweep&, const Sweep&) = default;
};

struct Wobble {
    float rate = 0;
    float depth = 0;
    friend bool operator==(const Wobble&, const Wobble&) = default;
};

struct Layer {
    Wave wave = Wave::sine;
    Sweep pitch{440, 440};
    float at = 0;
    float attack = 0.002F;
    float hold = 0;
    float decay = 0.2F;
    float gain = 1;
    float pan = 0;
    float drive = 0;
    Sweep low_pass;
    Sweep high_pass;
    Sweep band_pass;
    float resonance = 0.7F;
    Wobble vibrato;
    Wobble tremolo;
    bool sustains = false; // it also holds for as long as a note is written
    friend bool operator==(const Layer&, const Layer&) = default;
};

// Where a note's pitch comes from: its name, the instrument as it is written, or the chord of the
// moment, of which it is one tone, the bass note or the whole.
enum class Pitching : std::uint8_t { named, own, chord_tone, bass, chord };

struct Note {
    int step = 0;
    int steps = 1;
    int semitones = 0; // above A4, at which an instrument is written
    float gain = 1;
    Pitching pitching = Pitching::named;
    int degree = 1; // of a chord tone: 1 is the root, 3 the third and 8 the root an octave up
    friend bool operator==(const Note&, const Note&) = default;
};

// The parts of a piece of music, which play in step and are faded in as the fight asks.
RIPOSTE_ENUM(Stem, calm, fight, danger, boss)

// Notes played on another sound's layers.
struct Track {
    std::string instrument;
    float step_beats = 1;
    int steps = 0; // in a loop or a section the notes come round again after this many
    std::vector<Note> notes;
    float gain = 1;
    float pan = 0;
    Stem stem = Stem::calm; // in a theme
    int lowest = -21;       // C3: a chord's root lies in the octave from here up
    friend bool operator==(const Track&, const Track&) = default;
};

struct Chord {
    float bar = 0; // when it begins, in its section
    int root = 0;  // semitones above A
    int bass = 0;
    int third = 4; // semitones above the root
    int fifth = 7;
    int seventh = 12; // the octave, if it has none
    friend bool operator==(const Chord&, const Chord&) = default;
};

// A track or a section, by its position, played some semitones higher.
struct Transposed {
    std::size_t index = 0;
    int semitones = 0;
    friend bool operator==(const Transposed&, const Transposed&) = default;
};

struct Section {
    int bars = 0;
    std::vector<Chord> chords;
    std::vector<Transposed> tracks;
    float gain = 1;
    friend bool operator==(const Section&, const Section&) = default;
};

inline constexpr float longest_effect_seconds = 20; // of a track or a recording

// A WAV or OGG file. Only its header has been read.
struct Recording {
    std::string path;
    float seconds = 0;
    std::int64_t saved_at = 0; // so that a file saved again is another recording
    bool bare = false;         // no recipe names it, so it goes by its file's name
    friend bool operator==(const Recording&, const Recording&) = default;
};

struct Recipe {
    float level = 0.5F; // its loudest sample; of a theme, a gain
    float vary = 0;     // how far its pitch strays from one playing to the next
    float reverb = 0;
    float tempo = 60;
    int loop_beats = 0; // 0 plays once
    std::vector<Layer> layers;
    std::vector<Track> tracks;
    Recording recording; // if it has a path, in place of layers and tracks

    // A theme is a piece of music in sections. All its stems are in the calm stem's recipe.
    int bar_beats = 4;
    std::vector<Section> sections;
    std::vector<Transposed> order;

    [[nodiscard]] bool is_theme() const { return !order.empty(); }
    [[nodiscard]] bool is_recorded() const { return !recording.path.empty(); }
    friend bool operator==(const Recipe&, const Recipe&) = default;
};

// Effects and instruments go by their own names, and loops by those below.
using Recipes = std::map<std::string, Recipe, std::less<>>;
using SharedRecipes = std::shared_ptr<const Recipes>;

inline std::string ambience_name(std::string_view place) {
    return "ambience." + std::string(place);
}
inline std::string stem_name(std::string_view piece, Stem stem) {
    return "music." + std::string(piece) + "." + std::string(sim::name_of(stem));
}

struct Music {
    std::string_view piece; // empty for the usual one
    bool boss = false;
};

// "sea_boss" is the piece "sea" with its boss stem, unless a piece has that very name.
inline Music music_named(const Recipes& recipes, std::string_view name) {
    const bool boss = !recipes.contains(stem_name(name, Stem::calm)) &&
                      (name == "boss" || name.ends_with("_boss"));
    return {boss ? name.substr(0, name == "boss" ? 0 : name.rfind('_')) : name, boss};
}

} // namespace riposte::render::sound
