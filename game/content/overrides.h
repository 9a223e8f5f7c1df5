// Replacing one value of a pack by its key path, without touching the files.
#pragma once

#include "game/content/keys/keys.h"
#include "game/content/pack.h"
#include "support/yaml/tree.h"

namespace riposte::game::content {

// The tree with the override in it. A key that is not written yet is added, so the reader judges
// it like any other.
const Node* apply_override(const Node& root, const Override& change, NodePool& pool,
                           Report& report);

} // namespace riposte::game::content
