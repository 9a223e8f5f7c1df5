// Sorts the files of one of the art's folders, and names those that will not be used.
#pragma once

#include "render/art/rig.h"
#include "support/yaml/report.h"

namespace riposte::render {

// Paths, by the file's name without its extension.
struct ArtFolder {
    ByName<std::string> pictures; // SVG or PNG
    ByName<std::string> keys;     // YAML
    ByName<std::string> sheets;   // JSON
};

enum class Holds : std::uint8_t { pictures, pictures_and_keys, figures };

ArtFolder list_art(const std::string& folder, Holds holds, yaml::Diagnostics& mistakes);

// `problem` is a phrase to follow the words "this file". True if there is one.
bool report_problem(const std::string& path, const std::string& problem,
                    yaml::Diagnostics& mistakes);

} // namespace riposte::render
