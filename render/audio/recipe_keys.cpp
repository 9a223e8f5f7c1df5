#include "render/audio/recipe_keys.h"

#include "support/yaml/declare.h"

#include <cmath>

namespace riposte::yaml {

template <> void store(render::sound::Sweep& field, const Value& value) {
    field = {value.items.front().real, value.items.back().real};
}

template <> void store(render::sound::Wobble& field, const Value& value) {
    field = {value.items[0].real, value.items[1].real};
}

} // namespace riposte::yaml

namespace riposte::render::sound {
namespace {

using yaml::KeysOf, yaml::real, yaml::Record, yaml::Type;

constexpr std::size_t most_parts = 16; // layers or tracks of a recipe
constexpr int most_note_letters = 4096;
constexpr int usual_ambience_beats = 16;

struct Piece {
    float tempo = 60;
    int beats = 32;
    std::array<std::optional<Recipe>, sim::count_of<Stem>> stems;
};

struct SoundFile {
    std::string format;
    std::map<std::string, Recipe> sounds;
    std::map<std::string, Recipe> ambience;
    std::map<std::string, Piece> music;
};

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

// Fills in the track's notes and steps from text such as "D4 . A4 - | D3+A3 x o". Returns the first
// word that is no note, or nothing.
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

const Record& layer_record() {
    const KeysOf<Layer> key;
    const Type sweep = list(real(1, 16000), 2, 1);
    const Type wobble = yaml::tuple("[rate, depth]", {real(0, 4000), real(0, 1)});
    static const Record keys{
        .name = "layer",
        .keys = {
            key("wave", &Layer::wave, yaml::keyword<Wave>()), key("pitch", &Layer::pitch, sweep),
            key("at", &Layer::at, real(0, 20)), key("attack", &Layer::attack, real(0, 20)),
            key("hold", &Layer::hold, real(0, 20)), key("decay", &Layer::decay, real(0.001F, 20)),
            key("gain", &Layer::gain, real(0, 10)), key("pan", &Layer::pan, real(-1, 1)),
            key("drive", &Layer::drive, real(0, 20)), key("low_pass", &Layer::low_pass, sweep),
            key("high_pass", &Layer::high_pass, sweep), key("band_pass", &Layer::band_pass, sweep),
            key("resonance", &Layer::resonance, real(0.5F, 30)),
            key("vibrato", &Layer::vibrato, wobble), key("tremolo", &Layer::tremolo, wobble),
            key("sustains", &Layer::sustains, yaml::flag())}};
    return keys;
}

yaml::Key notes_key() {
    const auto complaint = [](std::string_view notes) -> std::string {
        Track track;
        if (const std::optional<std::string> word = parse_notes(notes, track)) {
            return in_quotes(*word) + " is no note; write D4, F#3, Bb2, D3+A3, x, o, . or -";
        }
        return track.notes.empty() ? "a track needs at least one note" : "";
    };
    return {.name = "notes",
            .type = {.kind = yaml::Kind::text, .most = most_note_letters, .complaint = complaint},
            .store = [](const std::any& track, const yaml::Value& value) {
                parse_notes(value.text, *std::any_cast<Track*>(track));
            }};
}

const Record& track_record() {
    const KeysOf<Track> key;
    static const Record keys{
        .name = "track",
        .keys = {key("play", &Track::instrument, yaml::short_text()).required(),
                 notes_key().required(), key("step", &Track::step_beats, real(0.125F, 64)),
                 key("gain", &Track::gain, real(0, 10)), key("pan", &Track::pan, real(-1, 1))}};
    return keys;
}

Record recipe_record(std::string_view name, std::vector<yaml::Key> keys = {}) {
    const KeysOf<Recipe> key;
    keys.insert(keys.end(),
                {key("level", &Recipe::level, real(0, 1)),
                 key("vary", &Recipe::vary, real(0, 0.5F)),
                 key("reverb", &Recipe::reverb, real(0, 1)),
                 key("layers", &Recipe::layers, list(record(layer_record()), most_parts)),
                 key("tracks", &Recipe::tracks, list(record(track_record()), most_parts))});
    return {.name = name, .keys = std::move(keys)};
}

Record piece_record(const Type& tempo, const Type& beats) {
    static const Record stem_record = recipe_record("stem");
    const KeysOf<Piece> key;
    Record piece{.name = "piece of music",
                 .keys = {key("tempo", &Piece::tempo, tempo), key("beats", &Piece::beats, beats)}};
    for (std::size_t stem = 0; stem < sim::count_of<Stem>; ++stem) {
        piece.keys.push_back({.name = sim::name_of(static_cast<Stem>(stem)),
                              .type = record(stem_record),
                              .store =
                                  [stem](const std::any& row, const yaml::Value& value) {
                                      store(std::any_cast<Piece*>(row)->stems.at(stem), value);
                                  },
                              .is_required = static_cast<Stem>(stem) == Stem::calm});
    }
    return piece;
}

const Record& file_record() {
    const Type tempo = real(20, 600);
    const Type beats = yaml::whole(1, 256);
    const KeysOf<Recipe> timing;
    static const Record effect = recipe_record("sound", {timing("tempo", &Recipe::tempo, tempo)});
    static const Record ambience =
        recipe_record("ambience", {timing("tempo", &Recipe::tempo, tempo),
                                   timing("beats", &Recipe::loop_beats, beats)});
    static const Record piece = piece_record(tempo, beats);
    Type format = yaml::short_text();
    format.complaint = [](std::string_view number) -> std::string {
        return number == "1" ? "" : "this version reads sounds of format 1";
    };
    const auto by_name = [](const Record& keys) {
        return dictionary(yaml::short_text(), record(keys));
    };
    const KeysOf<SoundFile> key;
    static const Record keys{.name = "file of sounds",
                             .keys = {key("format", &SoundFile::format, format),
                                      key("sounds", &SoundFile::sounds, by_name(effect)),
                                      key("ambience", &SoundFile::ambience, by_name(ambience)),
                                      key("music", &SoundFile::music, by_name(piece))}};
    return keys;
}

} // namespace

std::vector<WrittenRecipe> read_recipe_file(const std::string& path, yaml::NodePool& pool,
                                            yaml::Diagnostics& mistakes) {
    static const Type type = record(file_record());
    const yaml::File file = read_yaml_file(type, path, {}, pool, mistakes);
    SoundFile written;
    if (!file.report.unreadable("format")) {
        store(written, file.value);
    }
    std::vector<WrittenRecipe> recipes;
    const auto add = [&](std::string name, Recipe& recipe, const std::string& whole,
                         const std::string& part = "") {
        if (!file.report.unreadable(whole)) {
            recipes.push_back({std::move(name), std::move(recipe),
                               nearest_place(file.report.places(), whole + part), whole + part});
        }
    };
    for (auto& [name, recipe] : written.sounds) {
        add(name, recipe, "sounds." + name);
    }
    for (auto& [name, recipe] : written.ambience) {
        recipe.loop_beats = recipe.loop_beats > 0 ? recipe.loop_beats : usual_ambience_beats;
        add(ambience_name(name), recipe, "ambience." + name);
    }
    for (auto& [name, piece] : written.music) {
        for (std::size_t index = 0; index < piece.stems.size(); ++index) {
            const auto stem = static_cast<Stem>(index);
            if (std::optional<Recipe>& recipe = piece.stems[index]) {
                recipe->tempo = piece.tempo;
                recipe->loop_beats = piece.beats;
                add(stem_name(name, stem), *recipe, "music." + name,
                    '.' + std::string(sim::name_of(stem)));
            }
        }
    }
    return recipes;
}

} // namespace riposte::render::sound
