#include "render/audio/recipe_keys.h"

#include "render/audio/notation.h"
#include "render/audio/theme_keys.h"
#include "support/lists.h"
#include "support/yaml/declare.h"

#include <algorithm>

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
constexpr int usual_ambience_beats = 16;
constexpr std::size_t most_notes_of_a_files_themes = 100'000;

struct Piece : WrittenTheme {
    int beats = 32;
    std::array<std::optional<Recipe>, sim::count_of<Stem>> stems;
};

struct SoundFile {
    std::string format;
    std::map<std::string, Recipe> sounds;
    std::map<std::string, Recipe> ambience;
    std::map<std::string, Piece> music;
};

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
        return parse_notes(notes, track);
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
                 {.name = "file",
                  .type = yaml::short_text(),
                  .store =
                      [](const std::any& recipe, const yaml::Value& value) {
                          std::any_cast<Recipe*>(recipe)->recording.path = value.text;
                      }},
                 key("layers", &Recipe::layers, list(record(layer_record()), most_parts)),
                 key("tracks", &Recipe::tracks, list(record(track_record()), most_parts))});
    return {.name = name, .keys = std::move(keys)};
}

Record piece_record(const Type& tempo, const Type& beats) {
    static const Record stem_record = recipe_record("stem");
    const KeysOf<Piece> key;
    Record piece{.name = "piece of music",
                 .keys = {key("tempo", &Piece::tempo, tempo), key("beats", &Piece::beats, beats)}};
    append(piece.keys, theme_keys([](const std::any& row) -> WrittenTheme& {
               return *std::any_cast<Piece*>(row);
           }));
    for (std::size_t stem = 0; stem < sim::count_of<Stem>; ++stem) {
        piece.keys.push_back({.name = sim::name_of(static_cast<Stem>(stem)),
                              .type = record(stem_record),
                              .store = [stem](const std::any& row, const yaml::Value& value) {
                                  store(std::any_cast<Piece*>(row)->stems.at(stem), value);
                              }});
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

// A theme becomes the calm stem. So does a piece that only sets the level of its recording.
Fault settle_stems(Piece& piece, std::size_t& notes_left) {
    std::optional<Recipe>& calm = piece.stems[sim::index_of(Stem::calm)];
    const bool has_stems =
        std::ranges::any_of(piece.stems, [](const auto& stem) { return stem.has_value(); });
    const bool has_theme = !piece.parts.empty() || !piece.sections.empty() || !piece.order.empty();
    if (has_stems && (has_theme || piece.level || piece.reverb)) {
        return {"", "a piece in stems has no parts, sections or order, and each stem has its own "
                    "level and reverb"};
    }
    if (has_stems) {
        return {"", calm ? "" : "a piece in stems needs 'calm'"};
    }
    Recipe& whole = calm.emplace();
    whole.level = piece.level.value_or(whole.level);
    whole.reverb = piece.reverb.value_or(0);
    return has_theme ? arrange(piece, whole, notes_left) : Fault{};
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
    std::size_t notes_left = most_notes_of_a_files_themes;
    for (auto& [name, piece] : written.music) {
        const std::string whole = "music." + name;
        if (file.report.unreadable(whole)) {
            continue;
        }
        if (const Fault fault = settle_stems(piece, notes_left); !fault.message.empty()) {
            mistakes.push_back(file.error_at(whole + fault.path, fault.message));
            continue;
        }
        for (const Stem stem : sim::values_of<Stem>) {
            if (std::optional<Recipe>& recipe = piece.stems[sim::index_of(stem)]) {
                recipe->tempo = piece.tempo;
                recipe->loop_beats = piece.beats;
                add(stem_name(name, stem), *recipe, whole,
                    recipe->is_theme() ? "" : '.' + std::string(sim::name_of(stem)));
            }
        }
    }
    return recipes;
}

} // namespace riposte::render::sound
