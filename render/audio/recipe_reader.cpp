#include "render/audio/recipe_reader.h"

#include "render/audio/recipe_keys.h"
#include "render/audio/recording_reader.h"
#include "render/audio/score.h"
#include "render/audio/synth.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::render::sound {
namespace {

constexpr yaml::FolderLimits sound_files{.files = 100, .mebibytes_each = 1, .mebibytes_in_all = 4};
constexpr float longest_loop_seconds = 60;

// The game may have to wait for an effect, and keeps every one. Loops are made in the background,
// and only while they play.
constexpr float most_effect_work = 200;
constexpr float most_loop_work = 10'000;
constexpr Cost most_for_all_effects{.work = 10'000, .length = 600};

// Empty if it may be played.
std::string objection_to(const Recipe& recipe, const Recipes& instruments) {
    if (recipe.is_theme()) {
        return objection_to_theme(instruments, recipe);
    }
    if (recipe.is_recorded()) {
        return ""; // its length was checked when it was found
    }
    const float beat_seconds = 60 / recipe.tempo;
    const bool loops = recipe.loop_beats > 0;
    if (recipe.layers.empty() && recipe.tracks.empty()) {
        return "a sound needs layers or tracks, or a WAV or OGG file of its name";
    }
    if (static_cast<float>(recipe.loop_beats) * beat_seconds > longest_loop_seconds) {
        return fmt::format("a loop may last at most {} seconds", longest_loop_seconds);
    }
    const float longest = loops ? longest_loop_seconds : longest_effect_seconds;
    for (const Track& track : recipe.tracks) {
        if (static_cast<float>(track.steps) * track.step_beats * beat_seconds > longest) {
            return fmt::format("a track here may last at most {} seconds", longest);
        }
    }
    const float work = cost_of(instruments, recipe).work;
    const float budget = loops ? most_loop_work : most_effect_work;
    return work <= budget ? ""
                          : fmt::format("its layers, counted for each note, last {:.0f} seconds in "
                                        "all, and the budget is {}",
                                        work, budget);
}

// A piece of music replaces the whole of another: stems of two tempos would not keep step.
template <class Map> void erase_replaced(Map& recipes, const WrittenRecipe& written) {
    if (written.path.starts_with("music.")) {
        const std::string piece = written.name.substr(0, written.name.rfind('.') + 1);
        for (const Stem stem : sim::values_of<Stem>) {
            recipes.erase(piece + std::string(sim::name_of(stem)));
        }
    }
}

Written read_files(const std::string& folder, yaml::Diagnostics& mistakes) {
    Written all;
    yaml::NodePool pool;
    for (const auto& path : files_in(folder, yaml::is_yaml, sound_files, mistakes)) {
        std::vector<WrittenRecipe> found = read_recipe_file(path, pool, mistakes);
        for (const WrittenRecipe& written : found) {
            erase_replaced(all, written);
        }
        for (WrittenRecipe& written : found) {
            all[written.name] = std::move(written);
        }
    }
    return all;
}

Recipes with_written(Recipes recipes, const Written& all) {
    for (const auto& [name, written] : all) {
        erase_replaced(recipes, written);
    }
    for (const auto& [name, written] : all) {
        recipes[name] = written.recipe;
    }
    return recipes;
}

void drop_unplayable(Written& all, const Recipes& instruments, yaml::Diagnostics& mistakes) {
    Cost total;
    std::erase_if(all, [&](const auto& entry) {
        const WrittenRecipe& written = entry.second;
        std::string objection = objection_to(written.recipe, instruments);
        if (objection.empty() && written.recipe.loop_beats == 0) {
            const Cost cost = cost_of(instruments, written.recipe);
            const auto takes = static_cast<float>(takes_of(written.recipe));
            const Cost sum{total.work + takes * cost.work, total.length + takes * cost.length};
            if (sum.work <= most_for_all_effects.work &&
                sum.length <= most_for_all_effects.length) {
                total = sum;
            } else {
                objection = fmt::format("this is past the budget for all of a pack's sounds: {} "
                                        "seconds, made from {} seconds of layers",
                                        most_for_all_effects.length, most_for_all_effects.work);
            }
        }
        if (!objection.empty()) {
            mistakes.push_back({yaml::Severity::error, written.place, written.path, objection});
        }
        return !objection.empty();
    });
}

// Replacing an instrument also changes the recipes that play it, the game's own among them.
void check_tracks(const Written& all, Recipes& recipes, yaml::Diagnostics& mistakes) {
    std::vector<std::string> refused;
    const auto is_written = [&all](const Track& track) { return all.contains(track.instrument); };
    for (const auto& [name, recipe] : recipes) {
        if (!all.contains(name) && std::ranges::none_of(recipe.tracks, is_written)) {
            continue;
        }
        const std::string objection = objection_to(recipe, recipes);
        for (const Track& track : recipe.tracks) {
            const auto found = recipes.find(track.instrument);
            const bool missing = found == recipes.end() || found->second.layers.empty();
            const auto blamed = all.find(all.contains(name) ? name : track.instrument);
            if (blamed != all.end() && (missing || !objection.empty())) {
                mistakes.push_back(
                    {yaml::Severity::error, blamed->second.place, blamed->second.path,
                     fmt::format("{} plays {}, {}", name, in_quotes(track.instrument),
                                 missing ? "which is no sound with layers" : "so " + objection)});
            }
        }
        if (!objection.empty()) {
            refused.push_back(name);
        }
    }
    for (const std::string& name : refused) {
        recipes.erase(name);
    }
}

} // namespace

yaml::Diagnostics read_recipe_folder(const std::string& folder, Recipes& recipes) {
    yaml::Diagnostics mistakes;
    Written all = read_files(folder, mistakes);
    add_recordings(folder, recipes, all, mistakes);
    drop_unplayable(all, with_written(recipes, all), mistakes);
    recipes = with_written(std::move(recipes), all);
    check_tracks(all, recipes, mistakes);
    put_in_order(mistakes);
    return mistakes;
}

void add_used_recipes(const std::string& pack, const std::string& folder, const Recipes& built_in,
                      Recipes& recipes) {
    Recipes all = built_in;
    read_recipe_folder(folder, all); // its mistakes are for whoever checks that pack
    const auto is_own = [&](const std::string& name) {
        const auto [written, usual] = std::pair(all.find(name), built_in.find(name));
        return written != all.end() &&
               (usual == built_in.end() || usual->second != written->second);
    };
    // A piece keeps its stems together, so one stem of its own makes it the pack's.
    const auto is_in_own_piece = [&](const std::string& name) {
        const std::string piece = name.substr(0, name.rfind('.') + 1);
        return name.starts_with("music.") &&
               std::ranges::any_of(sim::values_of<Stem>, [&](Stem stem) {
                   return is_own(piece + std::string(sim::name_of(stem)));
               });
    };
    for (const auto& [name, written] : all) {
        Recipe recipe = written;
        for (Track& track : recipe.tracks) {
            track.instrument =
                is_own(track.instrument) ? qualified(pack, track.instrument) : track.instrument;
        }
        if (is_own(name) || is_in_own_piece(name) || recipe != written) {
            recipes[std::string(name).insert(name.find('.') + 1, pack + '/')] = std::move(recipe);
        }
    }
}

} // namespace riposte::render::sound
