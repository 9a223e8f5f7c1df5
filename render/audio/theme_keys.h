// The keys of a theme, which is a piece of music in sections.
#pragma once

#include "render/audio/recipe.h"
#include "support/yaml/keys.h"

#include <any>
#include <optional>

namespace riposte::render::sound {

struct WrittenPart : Track {
    std::string text; // of its notes
    std::string from;
};

struct WrittenSection {
    std::string chords;
    std::vector<std::string> parts;
    float gain = 1;
};

struct WrittenTheme {
    float tempo = 60;
    int bar_beats = 4;
    std::optional<float> level;
    std::optional<float> reverb;
    std::map<std::string, std::string> phrases;
    std::map<std::string, WrittenPart> parts;
    std::map<std::string, WrittenSection> sections;
    std::vector<std::string> order;
};

// All but `tempo`, for a record whose row holds a theme.
std::vector<yaml::Key> theme_keys(WrittenTheme& (*theme_in)(const std::any& row));

struct Fault {
    std::string path;    // below the piece, such as .parts.tune.notes
    std::string message; // empty if there is no fault
};

// Fills in the recipe's tracks, sections and order. Phrases multiply notes, so they are rationed.
Fault arrange(const WrittenTheme& theme, Recipe& recipe, std::size_t& notes_left);

} // namespace riposte::render::sound
