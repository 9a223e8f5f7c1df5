// The notation of a track: "D4 . A4 - | D3+A3 x o".
#pragma once

#include "render/audio/recipe.h"

namespace riposte::render::sound {

// Fills in the track's notes and steps. Returns the first word that is no note, or nothing.
std::optional<std::string> parse_notes(std::string_view text, Track& track);

} // namespace riposte::render::sound
