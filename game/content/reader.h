// Checks a YAML tree against the table of keys.
#pragma once

#include "game/content/names.h"

namespace riposte::game::content {

// Reports every mistake, marks where each key path is, and returns what could be read. A record's
// fields come in the table's order, whatever order they were written in.
Value read_pack(const YamlNode& root, Names& names, Report& report);

} // namespace riposte::game::content
