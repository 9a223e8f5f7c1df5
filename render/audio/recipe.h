// How a sound is made. Times are seconds and pitches are hertz.
#pragma once

#include "sim/vocabulary.h"

#include <map>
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

struct Note {
    int step = 0;
    int steps = 1;
    float pitch_ratio = 1; // against A4, at which an instrument is written
    float gain = 1;
    friend bool operator==(const Note&, const Note&) = default;
};

// Notes played on another sound's layers.
struct Track {
    std::string instrument;
    float step_beats = 1;
    int steps = 0; // in a loop the notes come round again after this many
    std::vector<Note> notes;
    float gain = 1;
    float pan = 0;
    friend bool operator==(const Track&, const Track&) = default;
};

struct Recipe {
    float level = 0.5F; // its loudest sample
    float vary = 0;     // how far its pitch strays from one playing to the next
    float reverb = 0;
    float tempo = 60;
    int loop_beats = 0; // 0 plays once
    std::vector<Layer> layers;
    std::vector<Track> tracks;
    friend bool operator==(const Recipe&, const Recipe&) = default;
};

// A piece of music is these loops, played in step and faded in as the fight asks.
RIPOSTE_ENUM(Stem, calm, fight, danger, boss)

// Effects and instruments go by their own names, and loops by those below.
using Recipes = std::map<std::string, Recipe, std::less<>>;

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
