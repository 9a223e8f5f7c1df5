// Reading recipes from YAML.
#pragma once

#include "render/audio/recipe.h"
#include "support/yaml/report.h"

namespace riposte::render::sound {

// Adds a folder's recipes and recordings, which replace those of the same name, and returns the
// mistakes. A recipe that has one, or is over its budget, is left out and the rest are kept.
yaml::Diagnostics read_recipe_folder(const std::string& folder, Recipes& recipes);

// Adds what a used pack's folder adds to the game's sounds or changes in them, as PACK/NAME. It
// replaces none.
void add_used_recipes(const std::string& pack, const std::string& folder, const Recipes& built_in,
                      Recipes& recipes);

} // namespace riposte::render::sound
