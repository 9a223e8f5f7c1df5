#include "render/audio/library.h"

#include "render/audio/audio.h"
#include "render/audio/recipe_reader.h"
#include "support/lists.h"
#include "support/qualified.h"

#include <filesystem>
#include <fmt/format.h>
#include <set>

namespace riposte::render::sound {
namespace {

template <class Exists> std::string first_spelling(std::string_view name, const Exists& exists) {
    const std::string local(local_part(name));
    const std::string prefix(name.substr(0, name.size() - local.size()));
    for (const std::string& spelling :
         {prefix + local, prefix + canonical_id(local), local, canonical_id(local)}) {
        if (exists(spelling)) {
            return spelling;
        }
    }
    return std::string(name);
}

std::string piece_named(const Recipes& recipes, std::string_view name) {
    return first_spelling(name, [&](const std::string& piece) {
        return recipes.contains(stem_name(music_named(recipes, piece).piece, Stem::calm));
    });
}

template <class Enum> void add_each(std::string_view prefix, std::set<std::string>& names) {
    for (const Enum value : sim::values_of<Enum>) {
        names.insert(fmt::format("{}{}", prefix, sim::name_of(value)));
    }
}

std::set<std::string> effects_asked_for(const sim::Stage& stage, const Recipes& built_in,
                                        const Recipes& recipes) {
    std::set<std::string> names;
    for (const auto& [name, recipe] : built_in) {
        if (recipe.loop_beats == 0) {
            names.insert(name);
        }
    }
    // The game leaves some of these silent.
    add_each<sim::CueKind>("cue_", names);
    add_each<sim::State>("state_", names);
    add_each<sim::Action>("action_", names);
    add_each<sim::TellKind>("release_", names);
    add_each<sim::FixtureKind>("fixture_", names);
    for (const sim::Feedback& feedback : stage.feedback) {
        names.insert(feedback.sound);
    }
    for (const sim::StatusLook& status : stage.statuses) {
        names.insert(status.sound);
    }
    for (const sim::WeaponLook& weapon : stage.weapons) {
        for (const std::string_view moment : {"swing", "hit"}) {
            names.insert(effect_named(recipes, family_sound("weapon", weapon.sound, moment)));
        }
    }
    for (const sim::ActorLook& actor : stage.actors) {
        for (const std::string_view moment : {"attack", "hurt", "death"}) {
            names.insert(effect_named(recipes, family_sound("voice", actor.voice, moment)));
        }
    }
    names.erase("");
    return names;
}

std::set<std::string> loops_asked_for(const sim::Stage& stage, const Recipes& recipes,
                                      std::span<const std::string> more_music) {
    std::vector<std::string> pieces(more_music.begin(), more_music.end());
    append(pieces, mapped(stage.encounters, &sim::EncounterLook::music));
    append(pieces, mapped(stage.actors, &sim::ActorLook::music));
    pieces.emplace_back(default_place);
    for (const MenuMusic piece : sim::values_of<MenuMusic>) {
        pieces.emplace_back(sim::name_of(piece));
    }
    std::set<std::string> names{ambience_name(default_place)};
    for (const std::string& piece : pieces) {
        const std::string settled = piece_named(recipes, piece);
        for (const Stem stem : sim::values_of<Stem>) {
            names.insert(stem_name(music_named(recipes, settled).piece, stem));
        }
    }
    for (const sim::RoomLook& room : stage.room_looks) {
        names.insert(ambience_name(room.ambience));
    }
    return names;
}

std::string why_unplayed(const Recording& recording, const std::vector<std::string>& effects) {
    const std::string name = canonical_id(std::filesystem::path(recording.path).stem().string());
    if (!recording.bare) {
        return "nothing plays the recipe that names this file";
    }
    if (contains(effects, name)) {
        return fmt::format("this lasts {:.1f} seconds, and an effect may last {}",
                           recording.seconds, longest_effect_seconds);
    }
    const std::string near = near_miss(name, effects);
    return fmt::format("nothing plays {}; {}", in_quotes(name),
                       near.empty() ? "name it in the pack as a sound, music or ambience"
                                    : "did you mean " + in_quotes(near) + "?");
}

} // namespace

Recipes recipes_for(const sim::Stage& stage, const Recipes& built_in, yaml::Diagnostics& mistakes) {
    Recipes recipes = built_in;
    if (!stage.art_folder.empty()) {
        append(mistakes, read_recipe_folder(stage.art_folder + "/sounds", recipes));
    }
    for (const sim::UsedPack& used : stage.uses) {
        if (!used.art_folder.empty()) {
            add_used_recipes(used.id, used.art_folder + "/sounds", built_in, recipes);
        }
    }
    return recipes;
}

std::string effect_named(const Recipes& recipes, std::string_view name) {
    return first_spelling(name,
                          [&](const std::string& effect) { return recipes.contains(effect); });
}

void settle_names(sim::Stage& stage, const Recipes& recipes) {
    for (sim::StatusLook& status : stage.statuses) {
        status.sound = effect_named(recipes, status.sound);
    }
    for (sim::Feedback& feedback : stage.feedback) {
        feedback.sound = effect_named(recipes, feedback.sound);
    }
    for (sim::RoomLook& room : stage.room_looks) {
        room.ambience = first_spelling(room.ambience, [&](const std::string& place) {
            return recipes.contains(ambience_name(place));
        });
    }
    for (sim::EncounterLook& encounter : stage.encounters) {
        // A plain "boss" is the usual piece with its boss stem, in whichever pack.
        const std::string piece = piece_named(recipes, encounter.music);
        const bool own = recipes.contains(stem_name(piece, Stem::calm));
        encounter.music = !own && local_part(piece) == "boss" ? "boss" : piece;
    }
    for (sim::ActorLook& actor : stage.actors) {
        actor.music = piece_named(recipes, actor.music);
    }
}

std::string family_sound(std::string_view kind, std::string_view family, std::string_view moment) {
    const std::string_view local = local_part(family);
    return family.empty()
               ? ""
               : fmt::format("{}{}_{}_{}", family.substr(0, family.size() - local.size()), kind,
                             local, moment);
}

yaml::Diagnostics unplayed_recordings(const sim::Stage& stage, const Recipes& built_in,
                                      const Recipes& recipes,
                                      std::span<const std::string> more_music) {
    std::map<std::string, Recording> unplayed; // by path
    for (const auto& [name, recipe] : recipes) {
        if (recipe.is_recorded() &&
            recipe.recording.path.starts_with(stage.art_folder + "/sounds/")) {
            unplayed[recipe.recording.path] = recipe.recording;
        }
    }
    if (unplayed.empty()) {
        return {};
    }
    const std::set<std::string> effects = effects_asked_for(stage, built_in, recipes);
    const std::set<std::string> loops = loops_asked_for(stage, recipes, more_music);
    for (const auto& [name, recipe] : recipes) {
        if (effects.contains(name) || loops.contains(name)) {
            unplayed.erase(recipe.recording.path);
        }
    }
    const std::vector<std::string> effect_names(effects.begin(), effects.end());
    return mapped(unplayed, [&](const auto& entry) {
        return yaml::Diagnostic{
            yaml::Severity::warning, {entry.first}, "", why_unplayed(entry.second, effect_names)};
    });
}

} // namespace riposte::render::sound
