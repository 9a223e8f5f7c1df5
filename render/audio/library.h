// All the sounds that a stage can play, and the names by which it asks for them.
#pragma once

#include "render/audio/recipe.h"
#include "sim/stage.h"
#include "support/yaml/report.h"

#include <span>

namespace riposte::render::sound {

inline constexpr std::string_view default_place = "keep"; // its music and its ambience

// The game's sounds, with those of the stage's pack and of the packs that it uses.
Recipes recipes_for(const sim::Stage& stage, const Recipes& built_in, yaml::Diagnostics& mistakes);

// The recipe that plays for a name, or the name itself if none does. The name ronin/NAME is the
// game's NAME if that pack has none, and Big-Bang is the file big_bang.wav.
std::string effect_named(const Recipes& recipes, std::string_view name);
// The same for each name of an effect, an ambience or a piece of music in the stage.
void settle_names(sim::Stage& stage, const Recipes& recipes);

// A weapon's or a voice's sound, such as ronin/voice_monk_hurt. Empty if the family is.
std::string family_sound(std::string_view kind, std::string_view family, std::string_view moment);

// The pack's own recordings that nothing asks for. The stage's names have been settled, and
// `more_music` is what the pack plays that the stage does not show.
yaml::Diagnostics unplayed_recordings(const sim::Stage& stage, const Recipes& built_in,
                                      const Recipes& recipes,
                                      std::span<const std::string> more_music);

} // namespace riposte::render::sound
