// Reading recipes from YAML.
#pragma once

#include "render/audio/recipe.h"

namespace riposte::render::sound {

// Each adds to `recipes`, replacing those of the same name, and returns the mistakes as
// "file:line: cause". A recipe with a mistake is left out and the rest are kept.
std::vector<std::string> read_recipes(const std::string& yaml, const std::string& file,
                                      Recipes& recipes);
std::vector<std::string> read_recipe_folder(const std::string& folder, Recipes& recipes);

} // namespace riposte::render::sound
