// Finding the WAV and OGG files of a folder of sounds.
#pragma once

#include "render/audio/recipe_keys.h"

namespace riposte::render::sound {

// Gives each of the folder's recipes the file that it asks for, and each other file recipes under
// its own name. `earlier` is what the folder adds to. A file that is left out is among the
// mistakes.
void add_recordings(const std::string& folder, const Recipes& earlier, Written& written,
                    yaml::Diagnostics& mistakes);

} // namespace riposte::render::sound
