#include "render/audio/recipe_reader.h"

#include "render/audio/notes.h"
#include "render/numbers.h"

#include <algorithm>
#include <filesystem>
#include <fmt/core.h>
#include <fstream>
#include <functional>
#include <set>
#include <yaml-cpp/yaml.h>

namespace riposte::render::sound {
namespace {

constexpr int recipe_format = 1;
constexpr std::uintmax_t most_file_bytes = 1U << 20U;
constexpr std::size_t most_recipes = 512; // a section
constexpr std::size_t most_parts = 16;    // layers or tracks of a recipe
constexpr std::size_t most_note_letters = 4096;
constexpr float longest_loop_seconds = 60;
constexpr float longest_effect_seconds = 20;

using YAML::Node;

[[noreturn]] void refuse(const Node& node, const std::string& cause) {
    throw YAML::Exception(node.Mark(), cause);
}

// A key that a map may have, and what to do with its value.
struct Key {
    std::string_view name;
    std::function<void(const Node&)> read;
};

void for_each_entry(const Node& map, const std::function<void(const Node&, const Node&)>& visit) {
    if (!map.IsMap() || map.size() > most_recipes) {
        refuse(map, fmt::format("expected up to {} keys with their values", most_recipes));
    }
    std::set<std::string> seen;
    for (const auto& entry : map) {
        if (!seen.insert(entry.first.Scalar()).second) {
            refuse(entry.first, fmt::format("{} is given twice", entry.first.Scalar()));
        }
        visit(entry.first, entry.second);
    }
}

void read_keys(const Node& map, const std::vector<Key>& keys) {
    for_each_entry(map, [&](const Node& name, const Node& value) {
        std::string known;
        for (const Key& key : keys) {
            if (key.name == name.Scalar()) {
                return key.read(value);
            }
            known += fmt::format("{}{}", known.empty() ? "" : ", ", key.name);
        }
        refuse(name, fmt::format("unknown key {}; expected one of {}", name.Scalar(), known));
    });
}

float number_in(const Node& node, std::string_view name, float least, float most) {
    const std::optional<float> value = number_within(node.Scalar(), least, most);
    if (!value) {
        refuse(node, fmt::format("{} must be a number from {} to {}", name, least, most));
    }
    return *value;
}

Key number_key(std::string_view name, float& field, float least, float most) {
    return {name, [=, &field](const Node& node) { field = number_in(node, name, least, most); }};
}

Key sweep_key(std::string_view name, Sweep& field) {
    return {name, [=, &field](const Node& node) {
                const bool pair = node.IsSequence() && node.size() == 2;
                field = {number_in(pair ? node[0] : node, name, 1, 16000),
                         number_in(pair ? node[1] : node, name, 1, 16000)};
            }};
}

Key wobble_key(std::string_view name, Wobble& field) {
    return {name, [=, &field](const Node& node) {
                if (!node.IsSequence() || node.size() != 2) {
                    refuse(node, fmt::format("{} must be [rate, depth]", name));
                }
                field = {number_in(node[0], "its rate", 0, 4000),
                         number_in(node[1], "its depth", 0, 1)};
            }};
}

template <class Part>
Key list_key(std::string_view name, std::vector<Part>& parts, Part (*read)(const Node&)) {
    return {name, [=, &parts](const Node& node) {
                if (!node.IsSequence() || node.size() > most_parts) {
                    refuse(node, fmt::format("{} must be a list of at most {}", name, most_parts));
                }
                for (const Node& item : node) {
                    parts.push_back(read(item));
                }
            }};
}

Layer layer_in(const Node& node) {
    Layer layer;
    const auto read_wave = [&](const Node& value) {
        const std::optional<Wave> wave = sim::parse_enum<Wave>(value.Scalar());
        if (!wave) {
            refuse(value, fmt::format("wave must be one of {}", enum_names(Wave{})));
        }
        layer.wave = *wave;
    };
    const auto read_sustains = [&](const Node& value) {
        if (!YAML::convert<bool>::decode(value, layer.sustains)) {
            refuse(value, "sustains must be true or false");
        }
    };
    read_keys(node, {{"wave", read_wave},
                     sweep_key("pitch", layer.pitch),
                     number_key("at", layer.at, 0, 20),
                     number_key("attack", layer.attack, 0, 20),
                     number_key("hold", layer.hold, 0, 20),
                     number_key("decay", layer.decay, 0.001F, 20),
                     number_key("gain", layer.gain, 0, 10),
                     number_key("pan", layer.pan, -1, 1),
                     number_key("drive", layer.drive, 0, 20),
                     sweep_key("low_pass", layer.low_pass),
                     sweep_key("high_pass", layer.high_pass),
                     sweep_key("band_pass", layer.band_pass),
                     number_key("resonance", layer.resonance, 0.5F, 30),
                     wobble_key("vibrato", layer.vibrato),
                     wobble_key("tremolo", layer.tremolo),
                     {"sustains", read_sustains}});
    return layer;
}

Track track_in(const Node& node) {
    Track track;
    const auto read_notes = [&](const Node& value) {
        if (value.Scalar().size() > most_note_letters) {
            refuse(value, fmt::format("notes may be at most {} letters long", most_note_letters));
        }
        if (const std::optional<std::string> word = parse_notes(value.Scalar(), track)) {
            refuse(value,
                   fmt::format("{} is no note; write D4, F#3, Bb2, D3+A3, x, o, . or -", *word));
        }
    };
    read_keys(node, {{"play", [&](const Node& value) { track.instrument = value.Scalar(); }},
                     {"notes", read_notes},
                     number_key("step", track.step_beats, 0.125F, 64),
                     number_key("gain", track.gain, 0, 10),
                     number_key("pan", track.pan, -1, 1)});
    if (track.instrument.empty() || track.notes.empty()) {
        refuse(node, "a track needs `play` and `notes`");
    }
    return track;
}

Key beats_key(Recipe& recipe) {
    return {"beats", [&recipe](const Node& node) {
                recipe.loop_beats = static_cast<int>(number_in(node, "beats", 1, 256));
            }};
}

std::vector<Key> sound_keys(Recipe& recipe) {
    return {number_key("level", recipe.level, 0, 1), number_key("vary", recipe.vary, 0, 0.5F),
            number_key("reverb", recipe.reverb, 0, 1), list_key("layers", recipe.layers, layer_in),
            list_key("tracks", recipe.tracks, track_in)};
}

void check_length(const Node& node, const Recipe& recipe) {
    const float beat_seconds = 60 / recipe.tempo;
    if (recipe.layers.empty() && recipe.tracks.empty()) {
        refuse(node, "a sound needs layers or tracks");
    }
    if (static_cast<float>(recipe.loop_beats) * beat_seconds > longest_loop_seconds) {
        refuse(node, fmt::format("a loop may last at most {} seconds", longest_loop_seconds));
    }
    const float longest = recipe.loop_beats > 0 ? longest_loop_seconds : longest_effect_seconds;
    for (const Track& track : recipe.tracks) {
        if (static_cast<float>(track.steps) * track.step_beats * beat_seconds > longest) {
            refuse(node, fmt::format("a track here may last at most {} seconds", longest));
        }
    }
}

Recipe recipe_in(const Node& node, Recipe recipe) {
    std::vector<Key> keys = sound_keys(recipe);
    keys.push_back(number_key("tempo", recipe.tempo, 20, 600));
    if (recipe.loop_beats > 0) {
        keys.push_back(beats_key(recipe));
    }
    read_keys(node, keys);
    check_length(node, recipe);
    return recipe;
}

void read_piece(const std::string& name, const Node& node, Recipes& recipes) {
    Recipe timing{.loop_beats = 32};
    std::vector<Key> keys{number_key("tempo", timing.tempo, 20, 600), beats_key(timing)};
    std::vector<std::pair<Stem, Node>> written;
    for (std::size_t index = 0; index < sim::count_of<Stem>; ++index) {
        const auto stem = static_cast<Stem>(index);
        keys.push_back({sim::name_of(stem), [&written, stem](const Node& value) {
                            written.emplace_back(stem, value);
                        }});
    }
    read_keys(node, keys);
    Recipes stems;
    for (const auto& [stem, value] : written) {
        Recipe& recipe = stems[stem_name(name, stem)] = timing;
        read_keys(value, sound_keys(recipe));
        check_length(value, recipe);
    }
    if (!stems.contains(stem_name(name, Stem::calm))) {
        refuse(node, "a piece of music needs at least its `calm` stem");
    }
    // A piece is replaced whole: stems of another tempo would not keep step with it.
    for (std::size_t index = 0; index < sim::count_of<Stem>; ++index) {
        recipes.erase(stem_name(name, static_cast<Stem>(index)));
    }
    recipes.merge(stems);
}

// Text from a file ends up on a terminal, so it loses its control characters.
std::string mistake_text(const std::string& file, int line, const std::string& cause) {
    std::string text =
        line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : fmt::format("{}: {}", file, cause);
    std::replace_if(
        text.begin(), text.end(), [](unsigned char letter) { return letter < ' '; }, '?');
    return text;
}

std::vector<std::string> missing_instruments(const std::string& folder, const Recipes& recipes) {
    std::vector<std::string> mistakes;
    for (const auto& [name, recipe] : recipes) {
        for (const Track& track : recipe.tracks) {
            const auto found = recipes.find(track.instrument);
            if (found == recipes.end() || found->second.layers.empty()) {
                mistakes.push_back(
                    mistake_text(folder, 0,
                                 fmt::format("{} plays {}, which is no sound with layers", name,
                                             track.instrument)));
            }
        }
    }
    return mistakes;
}

} // namespace

std::vector<std::string> read_recipes(const std::string& yaml, const std::string& file,
                                      Recipes& recipes) {
    std::vector<std::string> mistakes;
    const auto attempt = [&](const std::function<void()>& read) {
        try {
            read();
        } catch (const YAML::Exception& error) {
            mistakes.push_back(mistake_text(file, error.mark.line + 1, error.msg));
        }
    };
    const auto section = [&](std::string_view name,
                             const std::function<void(const std::string&, const Node&)>& read) {
        return Key{name, [&attempt, read](const Node& entries) {
                       for_each_entry(entries, [&](const Node& key, const Node& value) {
                           attempt([&] { read(key.Scalar(), value); });
                       });
                   }};
    };
    const auto read_effect = [&](const std::string& name, const Node& node) {
        recipes.insert_or_assign(name, recipe_in(node, {}));
    };
    const auto read_ambience = [&](const std::string& name, const Node& node) {
        recipes.insert_or_assign(ambience_name(name), recipe_in(node, {.loop_beats = 16}));
    };
    const auto read_format = [](const Node& node) {
        if (node.Scalar() != std::to_string(recipe_format)) {
            refuse(node, fmt::format("this version reads sounds of format {}", recipe_format));
        }
    };
    attempt([&] {
        for (const Node& document : YAML::LoadAll(yaml)) {
            if (document.IsNull()) {
                continue;
            }
            read_keys(document, {{"format", read_format},
                                 section("sounds", read_effect),
                                 section("ambience", read_ambience),
                                 section("music", [&](const std::string& name, const Node& node) {
                                     read_piece(name, node, recipes);
                                 })});
        }
    });
    return mistakes;
}

std::vector<std::string> read_recipe_folder(const std::string& folder, Recipes& recipes) {
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if ((path.extension() == ".yaml" || path.extension() == ".yml") &&
            !path.filename().string().starts_with('.')) {
            files.insert(path);
        }
    }
    std::vector<std::string> mistakes;
    for (const fs::path& path : files) {
        const std::uintmax_t bytes = fs::file_size(path, error);
        std::string yaml(error || bytes > most_file_bytes ? 0 : bytes, '\0');
        if (error || bytes > most_file_bytes ||
            !std::ifstream(path, std::ios::binary).read(yaml.data(), std::ssize(yaml))) {
            mistakes.push_back(mistake_text(path, 0, "is no readable file of at most 1 MiB"));
            continue;
        }
        const std::vector<std::string> found = read_recipes(yaml, path, recipes);
        mistakes.insert(mistakes.end(), found.begin(), found.end());
    }
    const std::vector<std::string> missing = missing_instruments(folder, recipes);
    mistakes.insert(mistakes.end(), missing.begin(), missing.end());
    return mistakes;
}

} // namespace riposte::render::sound
