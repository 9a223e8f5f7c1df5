// A loaded pack.
#pragma once

#include "sim/rules/rules.h"
#include "sim/stage.h"

#include <memory>
#include <string>
#include <vector>

namespace riposte::game {

struct PackFile {
    std::string name; // relative to the pack
    std::string text;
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
};

struct Pack {
    sim::Rules rules;
    sim::Stage stage;
    PackSource source;
    std::uint64_t hash = 0; // the same whatever the file order, key order, comments or line ends
};

using SharedPack = std::shared_ptr<const Pack>;

} // namespace riposte::game
