#include "game/app/flow/check_media.h"

#include "render/art/art_files.h"
#include "render/audio/recipe_reader.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <fmt/core.h>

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

void check_art(const Pack& pack, const std::string& assets, std::vector<Diagnostic>& found) {
    const sim::Stage& stage = pack.stage;
    render::ArtFiles art(assets);
    art.set_pack_folder(stage.art_folder);
    art.check_pack();
    art.add_used_packs(stage.uses);
    const MediaNames figures{pack, found, "figure", art.figure_names()};
    for (const sim::ActorLook& actor : stage.actors) {
        art.figure(actor.figure);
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
    append(found, art.drain_mistakes());
}

void check_sounds(const Pack& pack, const std::string& assets, std::vector<Diagnostic>& found) {
    const sim::Stage& stage = pack.stage;
    render::sound::Recipes recipes;
    append(found, read_recipe_folder(assets + "/sounds", recipes));
    const render::sound::Recipes built_in = recipes;
    append(found, read_recipe_folder(stage.art_folder + "/sounds", recipes));
    for (const sim::UsedPack& used : stage.uses) {
        add_used_recipes(used.id, used.art_folder + "/sounds", built_in, recipes);
    }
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
}

} // namespace

std::vector<Diagnostic> check_media(const Pack& pack) {
    const std::string assets = data_root() + "/assets";
    std::vector<Diagnostic> found;
    check_art(pack, assets, found);
    check_sounds(pack, assets, found);
    for (Diagnostic& finding : found) {
        finding.severity = Severity::warning;
    }
    return found;
}

} // namespace riposte::game
