// A loaded pack.
#pragma once

#include "game/content/description.h"
#include "game/content/story.h"
#include "sim/rules/rules.h"
#include "sim/stage.h"
#include "support/yaml/report.h"

#include <memory>
#include <string>
#include <vector>

namespace riposte::game {

namespace gauntlet {
struct Design;
}

namespace content {
struct Uses; // see uses.h
}

struct PackFile {
    std::string name; // relative to the pack
    std::string text;
    bool operator==(const PackFile&) const = default;
};

// Replaces one value, such as entities.ogre.stats.vigor, without touching the files.
struct Override {
    std::string path;
    std::string value;
};

// All that is needed to compile a pack again. Replays and hosts carry it.
struct PackSource {
    std::vector<PackFile> files;
    std::vector<Override> overrides;
    std::vector<std::string> added; // YAML that is in no file; see try_add_yaml
    // What the files' `uses` stood for. Null has it read from the disk, so reset it with the files.
    std::shared_ptr<const content::Uses> uses;
};

struct Pack {
    sim::Rules rules;
    sim::Stage stage;
    Story story;
    std::shared_ptr<const gauntlet::Design> gauntlet; // null if the pack has none
    std::string description;
    PackSource source;
    std::string location; // its folder or file; in a replay or packet, where art is, if known
    std::vector<yaml::PlacedKey> places; // see place_of
    // The key path that each row comes from, such as maneuvers.rend.effects.2 or
    // weapons.axe.riposte.
    std::vector<std::string> status_paths;
    std::vector<std::string> maneuver_paths;
    std::vector<content::Description> status_descriptions; // as written; see describe_status
    std::uint64_t hash = 0; // the same whatever the file order, key order, comments or line ends
};

using SharedPack = std::shared_ptr<const Pack>;

} // namespace riposte::game
