#include "game/cli/command.h"
#include "game/content/load.h"
#include "render/art/art_files.h"
#include "render/audio/recipe_reader.h"
#include "support/folders.h"
#include "support/json.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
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
        if (!name.empty() && found.size() < most_findings && !contains(names, name)) {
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
    for (const std::string& folder : {assets, stage.art_folder}) {
        append(found, read_recipe_folder(folder + "/sounds", recipes));
    }
    const std::vector<std::string> names = render::names_in(recipes);
    const MediaNames sounds{pack, found, "sound", names};
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        sounds.expect(stage.feedback[index_of(impact)].sound,
                      fmt::format("feedback.{}.sound", name_of(impact)));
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

// Reads a pack's art and sounds as the game does, and looks up each name that the pack uses. All
// that it finds are warnings, since the game plays on without them.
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

Json diagnostics_json(const LoadResult& result, Severity severity) {
    std::vector<Diagnostic> chosen = result.diagnostics;
    std::erase_if(chosen, [&](const Diagnostic& found) { return found.severity != severity; });
    return json_list(chosen, [](const Diagnostic& found) {
        return Json{{"file", found.place.file},
                    {"line", found.place.line},
                    {"column", found.place.column},
                    {"path", found.path},
                    {"message", found.message}};
    });
}

std::string check_json(const LoadResult& result) {
    const Pack* pack = result.pack.get();
    return json_line({{"ok", pack != nullptr},
                      {"id", pack != nullptr ? Json(pack->stage.pack_id) : Json()},
                      {"hash", pack != nullptr ? Json(hash_text(pack->hash)) : Json()},
                      {"errors", diagnostics_json(result, Severity::error)},
                      {"warnings", diagnostics_json(result, Severity::warning)}});
}

std::string tally_of(const LoadResult& result, Severity severity) {
    const auto count = std::ranges::count(result.diagnostics, severity, &Diagnostic::severity);
    return fmt::format("{} {}{}", count, severity == Severity::error ? "error" : "warning",
                       count == 1 ? "" : "s");
}

void print_check(const LoadResult& result) {
    for (const Diagnostic& found : result.diagnostics) {
        print_line(to_text(found));
    }
    const std::string tally =
        tally_of(result, Severity::error) + ", " + tally_of(result, Severity::warning);
    print_line(result.pack ? fmt::format("{} loads: {}; pack hash {}", result.pack->stage.pack_id,
                                         tally, hash_text(result.pack->hash))
                           : tally);
}

ExitCode check_pack(const Arguments& arguments) {
    const LoadResult result = try_load_pack(arguments.text("PACK"), {}, check_media);
    if (arguments.has("--json")) {
        print_line(check_json(result));
    } else {
        print_check(result);
    }
    if (!result.pack) {
        return ExitCode::bad_input;
    }
    return arguments.has("--strict") && !result.diagnostics.empty() ? ExitCode::failed
                                                                    : ExitCode::done;
}

} // namespace

Subcommand check_command() {
    return {"check",
            "List every error and warning in a pack",
            {pack_argument(), flag_option("--strict", "Exit with 1 if there is any warning"),
             json_option()},
            check_pack,
            "Each line gives the file, line, column and key path. It exits with 2 if there is any "
            "error."};
}

} // namespace riposte::game
