// Replacing one value of a pack by its key path, without touching the files.
#pragma once

#include "game/content/yaml/tree.h"

namespace riposte::game::content {

// The tree with the override in it. A key that is not written yet is added, so the reader judges
// it like any other.
const YamlNode* apply_override(const YamlNode& root, const Override& change, Forest& forest,
                               Report& report);

} // namespace riposte::game::content
