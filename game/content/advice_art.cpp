#include "game/content/advice.h"
#include "game/content/keys/keys.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/spelling.h"
#include "support/yaml/tree.h"

#include <algorithm>
#include <filesystem>
#include <fmt/core.h>
#include <map>

namespace riposte::game::content {
namespace {

// The game's own files in an art folder, and the pack's.
std::vector<std::filesystem::path> art_files(const Pack& pack, std::string_view folder) {
    std::vector<std::filesystem::path> files;
    for (const std::string& root : {data_root() + "/assets", pack.stage.art_folder}) {
        std::error_code failure;
        const std::string path = root.empty() ? "" : fmt::format("{}/{}", root, folder);
        for (const auto& entry : std::filesystem::directory_iterator(path, failure)) {
            if (entry.is_regular_file(failure)) {
                files.push_back(entry.path());
            }
        }
    }
    return files;
}

std::vector<std::string> picture_names(const Pack& pack, std::string_view folder,
                                       std::string_view prefix = "") {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : art_files(pack, folder)) {
        const std::string name = file.stem().string();
        if (file.extension() == ".svg" && name.starts_with(prefix)) {
            names.push_back(name.substr(prefix.size()));
        }
    }
    return names;
}

// As the audio layer chooses them, so that a name in an editor's backup does not count.
bool is_recipe_file(const std::filesystem::path& file) {
    return (file.extension() == ".yaml" || file.extension() == ".yml") &&
           !file.filename().string().starts_with('.');
}

// By section: sounds, ambience and music. The audio layer judges the recipes themselves.
std::map<std::string, std::vector<std::string>> recipe_names(const Pack& pack) {
    std::map<std::string, std::vector<std::string>> names;
    for (const std::filesystem::path& file : art_files(pack, "sounds")) {
        if (!is_recipe_file(file)) {
            continue;
        }
        NodePool pool;
        Report unused;
        try {
            const Node* root = join_documents(
                parse_yaml("", read_file(file.string(), mebibyte), pool, unused), pool, unused);
            if (root == nullptr) {
                continue;
            }
            for (const Entry& section : root->entries) {
                for (const Entry& recipe : section.value->entries) {
                    names[section.key].push_back(recipe.key);
                }
            }
        } catch (const std::exception&) {
            continue; // what it names is then reported as missing
        }
    }
    return names;
}

class ArtShelf {
public:
    ArtShelf(Adviser& adviser, std::string noun, std::vector<std::string> names)
        : adviser_(adviser), noun_(std::move(noun)), names_(std::move(names)) {
        std::ranges::sort(names_);
    }

    void expect(const std::string& name, const std::string& path) {
        if (!name.empty() && !std::ranges::binary_search(names_, name)) {
            adviser_.warn(path, fmt::format("there is no {} {}; {}", noun_, in_quotes(name),
                                            suggestion(name, names_)));
        }
    }

private:
    Adviser& adviser_;
    std::string noun_;
    std::vector<std::string> names_;
};

void advise_on_sounds(Adviser& adviser) {
    const sim::Stage& stage = adviser.pack.stage;
    auto recipes = recipe_names(adviser.pack);
    ArtShelf sounds(adviser, "sound", recipes["sounds"]);
    for (std::size_t impact = 0; impact < stage.feedback.size(); ++impact) {
        sounds.expect(stage.feedback[impact].sound,
                      fmt::format("feedback.{}.sound", name_of(static_cast<sim::Impact>(impact))));
    }
    ArtShelf ambience(adviser, "ambience", recipes["ambience"]);
    for (std::size_t row = 0; row < stage.rooms.size(); ++row) {
        ambience.expect(stage.room_looks[row].ambience,
                        "rooms." + stage.rooms[row].id + ".ambience");
    }
    ArtShelf music(adviser, "music", recipes["music"]);
    for (const sim::EncounterLook& encounter : stage.encounters) {
        music.expect(encounter.music, "encounters." + encounter.id + ".music");
    }
}

} // namespace

void advise_on_art(Adviser& adviser) {
    const Pack& pack = adviser.pack;
    ArtShelf figures(adviser, "figure", picture_names(pack, "figures"));
    for (const sim::ActorLook& actor : pack.stage.actors) {
        figures.expect(actor.figure, "entities." + actor.id + ".figure");
    }
    ArtShelf icons(adviser, "icon", picture_names(pack, "icons", "maneuver_"));
    for (const sim::ManeuverLook& maneuver : pack.stage.maneuvers) {
        if (const std::string path = "maneuvers." + maneuver.id + ".icon"; place_of(pack, path)) {
            icons.expect(maneuver.icon, path);
        }
    }
    ArtShelf props(adviser, "prop", picture_names(pack, "props"));
    for (std::size_t row = 0; row < pack.stage.weapons.size(); ++row) {
        props.expect(pack.stage.weapons[row].missile,
                     "weapons." + pack.rules.weapons[row].id + ".missile");
    }
    for (std::size_t row = 0; row < pack.stage.rooms.size(); ++row) {
        const std::vector<sim::PropLook>& placed = pack.stage.room_looks[row].props;
        for (std::size_t index = 0; index < placed.size(); ++index) {
            props.expect(placed[index].prop,
                         path_to("rooms." + pack.stage.rooms[row].id + ".props", index) + ".prop");
        }
    }
    advise_on_sounds(adviser);
}

} // namespace riposte::game::content
