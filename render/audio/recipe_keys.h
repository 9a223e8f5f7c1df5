// The keys of a file of sounds.
#pragma once

#include "render/audio/recipe.h"
#include "support/yaml/folder.h"

namespace riposte::render::sound {

struct WrittenRecipe {
    std::string name; // as in Recipes
    Recipe recipe;
    yaml::Place place;
    std::string path; // such as music.march.calm
};

using Written = std::map<std::string, WrittenRecipe>;

// Those that have no mistake in their keys. A piece of music comes whole or not at all.
std::vector<WrittenRecipe> read_recipe_file(const std::string& path, yaml::NodePool& pool,
                                            yaml::Diagnostics& mistakes);

} // namespace riposte::render::sound
