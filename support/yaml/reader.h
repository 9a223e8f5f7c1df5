// Checks a YAML tree against a table of keys.
#pragma once

#include "support/yaml/names.h"

namespace riposte::yaml {

// Reports every mistake, marks where each key path is, and returns what could be read. A record's
// fields come in the table's order, whatever order they were written in. Throws GiveUp.
Value read_tree(const Type& type, const Node& root, Names& names, Report& report);

// The same for one file, with a report of its own. After a syntax error the value has no type.
Value read_text(const Type& type, std::string_view file, std::string_view bytes, Names names,
                NodePool& pool, Report& report);

} // namespace riposte::yaml
