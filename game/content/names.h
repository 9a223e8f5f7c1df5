// Everything that a pack names.
#pragma once

#include "game/content/keys/keys.h"
#include "support/yaml/names.h"

namespace riposte::game::content {

// Built-in rows come first. The rest are sorted, so that the order of files changes no fight;
// only encounters stay as they are written. Replays store row numbers, so this order is part of
// format 1.
Names gather_names(const Node& root);

} // namespace riposte::game::content
