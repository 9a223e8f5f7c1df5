#include "game/app/flow/check_media.h"

#include "game/content/gauntlet.h"
#include "render/art/art_files.h"
#include "render/audio/library.h"
#include "render/audio/recipe_reader.h"
#include "render/audio/recording.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>
#include <iterator>
#include <map>
#include <mutex>
#include <set>
#include <utility>

namespace riposte::game {
namespace {

// The names of one kind of art or sound.
struct MediaNames {
    const Pack& pack;
    std::vector<Diagnostic>& found;
    std::string_view noun;
    std::vector<std::string> names;

    void expect(const std::string& name, const std::string& path) const {
        constexpr std::size_t most_findings = 1000;
        if (!name.empty() && found.size() < most_findings && !contains(names, name) &&
            !contains(names, local_part(name))) {
            found.push_back({Severity::warning, nearest_place(pack.places, path), path,
                             fmt::format("there is no {} {}; {}", noun, in_quotes(name),
                                         suggestion(name, names))});
        }
    }
};

// Those that have the prefix and the suffix, without them.
std::vector<std::string> names_between(std::string_view prefix, const std::vector<std::string>& all,
                                       std::string_view suffix = "") {
    std::vector<std::string> names;
    for (const std::string& name : all) {
        if (name.starts_with(prefix) && name.ends_with(suffix)) {
            names.push_back(
                name.substr(prefix.size(), name.size() - prefix.size() - suffix.size()));
        }
    }
    return names;
}

void check_gear(const Pack& pack, render::ArtFiles& art, std::vector<Diagnostic>& found) {
    const sim::Stage& stage = pack.stage;
    const MediaNames icons{pack, found, "icon", render::names_in(art.icons())};
    const MediaNames worn{pack, found, "gear", art.gear_names()};
    MediaNames held{pack, found, "gear or figure", art.gear_names()};
    append(held.names, art.figure_names());
    for (const sim::WeaponLook& weapon : stage.weapons) {
        icons.expect(weapon.icon, "weapons." + weapon.id + ".icon");
        held.expect(weapon.held, "weapons." + weapon.id + ".held");
    }
    for (const sim::ArmorLook& armor : stage.armor) {
        icons.expect(armor.icon, "armor." + armor.id + ".icon");
        worn.expect(armor.worn, "armor." + armor.id + ".worn");
    }
    MediaNames moves{pack, found, "move", art.move_names()};
    for (const sim::ActorLook& actor : stage.actors) {
        if (const auto model = art.figure(actor.figure)) {
            std::ranges::copy_if(render::names_in(model->moves), std::back_inserter(moves.names),
                                 [&](const auto& name) { return !contains(moves.names, name); });
        }
    }
    for (const yaml::PlacedKey& key : pack.places) {
        if (key.path.ends_with(".pose") &&
            (key.path.starts_with("maneuvers.") || key.path.starts_with("weapons."))) {
            moves.expect(key.text, key.path);
        }
    }
}

// A picture is asked for by a word of the pack, sometimes with a prefix such as maneuver_.
void check_art_is_named(const Pack& pack, const render::ArtFiles& art,
                        std::vector<Diagnostic>& found) {
    std::set<std::string, std::less<>> words;
    for (const yaml::PlacedKey& key : pack.places) {
        words.emplace(local_part(key.text));
    }
    for (const auto& [name, path] : art.additions()) {
        if (!words.contains(name) && !words.contains(name.substr(name.find('_') + 1))) {
            found.push_back({.place = {path},
                             .message = "this file is not used, since nothing in the pack names " +
                                        in_quotes(name)});
        }
    }
}

void check_art(const Pack& pack, const std::string& assets, std::vector<Diagnostic>& found) {
    const sim::Stage& stage = pack.stage;
    render::ArtFiles art(assets);
    art.set_pack_folder(stage.art_folder);
    art.check_pack();
    art.add_used_packs(stage.uses);
    const MediaNames figures{pack, found, "figure", art.figure_names()};
    for (const sim::ActorLook& actor : stage.actors) {
        figures.expect(actor.figure, "entities." + actor.id + ".figure");
    }
    const MediaNames icons{pack, found, "icon",
                           names_between("maneuver_", render::names_in(art.icons()))};
    for (const sim::ManeuverLook& maneuver : stage.maneuvers) {
        if (const std::string path = "maneuvers." + maneuver.id + ".icon"; place_of(pack, path)) {
            icons.expect(maneuver.icon, path);
        }
    }
    const MediaNames emblems{pack, found, "icon", render::names_in(art.icons())};
    for (const sim::StatusLook& status : stage.statuses) {
        if (const std::string path = "statuses." + status.id + ".icon"; place_of(pack, path)) {
            emblems.expect(status.icon, path);
        }
    }
    const MediaNames props{pack, found, "prop", render::names_in(art.props())};
    for (std::size_t row = 0; row < stage.weapons.size(); ++row) {
        props.expect(stage.weapons[row].missile,
                     "weapons." + pack.rules.weapons[row].id + ".missile");
    }
    for (std::size_t row = 0; row < stage.rooms.size(); ++row) {
        const std::string path = "rooms." + stage.rooms[row].id + ".props";
        for (const auto& [placed, here] : yaml::with_paths(stage.room_looks[row].props, path)) {
            props.expect(placed.prop, here + ".prop");
        }
    }
    check_gear(pack, art, found);
    check_art_is_named(pack, art, found);
    append(found, art.drain_mistakes());
}

// Empty for a whole file. Listening takes seconds, and every save of the pack checks it again.
std::string damage_in(const render::sound::Recording& recording) {
    static std::mutex mutex;
    static std::map<std::string, std::pair<render::sound::Recording, std::string>> heard;
    const std::scoped_lock lock(mutex);
    auto& [as_heard, damage] = heard[recording.path];
    if (std::exchange(as_heard, recording).saved_at != recording.saved_at) {
        try {
            listen_through(recording);
            damage.clear();
        } catch (const BadInput& failure) {
            damage = failure.what();
        }
    }
    return damage;
}

// The game finds damage past a file's header only when it comes to play it.
void check_recordings(const render::sound::Recipes& recipes, std::vector<Diagnostic>& found) {
    std::set<std::string> paths;
    for (const auto& [name, recipe] : recipes) {
        if (recipe.is_recorded() && paths.insert(recipe.recording.path).second) {
            if (std::string damage = damage_in(recipe.recording); !damage.empty()) {
                found.push_back(
                    {Severity::warning, {recipe.recording.path}, "", std::move(damage)});
            }
        }
    }
}

void check_families(const Pack& pack, const render::sound::Recipes& recipes,
                    std::vector<Diagnostic>& found) {
    const std::vector<std::string> names = render::names_in(recipes);
    const auto has = [&](std::string_view kind, const std::string& family,
                         std::string_view moment) {
        return recipes.contains(
            effect_named(recipes, render::sound::family_sound(kind, family, moment)));
    };
    const MediaNames weapons{pack, found, "family of weapon sounds",
                             names_between("weapon_", names, "_hit")};
    for (std::size_t row = 0; row < pack.stage.weapons.size(); ++row) {
        const std::string& family = pack.stage.weapons[row].sound;
        if (!has("weapon", family, "hit") && !has("weapon", family, "swing")) {
            weapons.expect(family, "weapons." + pack.rules.weapons[row].id + ".sound");
        }
    }
    const MediaNames voices{pack, found, "voice", names_between("voice_", names, "_hurt")};
    for (const sim::ActorLook& actor : pack.stage.actors) {
        if (!has("voice", actor.voice, "hurt") && !has("voice", actor.voice, "attack") &&
            !has("voice", actor.voice, "death")) {
            voices.expect(actor.voice, "entities." + actor.id + ".voice");
        }
    }
}

void check_sounds(const Pack& pack, const std::string& assets, std::vector<Diagnostic>& found) {
    render::sound::Recipes built_in;
    append(found, read_recipe_folder(assets + "/sounds", built_in));
    const render::sound::Recipes recipes = recipes_for(pack.stage, built_in, found);
    sim::Stage stage = pack.stage;
    settle_names(stage, recipes);
    append(found, unplayed_recordings(stage, built_in, recipes, gauntlet_music(pack)));
    check_recordings(recipes, found);
    check_families(pack, recipes, found);
    const std::vector<std::string> names = render::names_in(recipes);
    const MediaNames sounds{pack, found, "sound", names};
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        sounds.expect(stage.feedback[index_of(impact)].sound,
                      fmt::format("feedback.{}.sound", name_of(impact)));
    }
    for (const sim::StatusLook& status : stage.statuses) {
        sounds.expect(status.sound, "statuses." + status.id + ".sound");
    }
    const MediaNames ambience{pack, found, "ambience", names_between("ambience.", names)};
    for (std::size_t row = 0; row < stage.rooms.size(); ++row) {
        ambience.expect(stage.room_looks[row].ambience,
                        "rooms." + stage.rooms[row].id + ".ambience");
    }
    const MediaNames music{pack, found, "music", names_between("music.", names, ".calm")};
    for (const sim::EncounterLook& encounter : stage.encounters) {
        music.expect(std::string(music_named(recipes, encounter.music).piece),
                     "encounters." + encounter.id + ".music");
    }
    for (const sim::ActorLook& actor : stage.actors) {
        music.expect(std::string(music_named(recipes, actor.music).piece),
                     "entities." + actor.id + ".music");
    }
}

} // namespace

std::vector<std::string> gauntlet_music(const Pack& pack) {
    return pack.gauntlet ? mapped(pack.gauntlet->worlds, &gauntlet::World::music)
                         : std::vector<std::string>{};
}

std::vector<Diagnostic> check_media(const Pack& pack) {
    const std::string assets = assets_folder();
    std::vector<Diagnostic> found;
    check_art(pack, assets, found);
    check_sounds(pack, assets, found);
    for (Diagnostic& finding : found) {
        finding.severity = Severity::warning;
    }
    return found;
}

} // namespace riposte::game
