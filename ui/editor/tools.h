// The tools that add things to a room.
#pragma once

#include "ui/editor/things.h"

namespace riposte::ui::editor {

struct ToolFacts {
    const char* label;
    const char* key;
    const char* list;
    Form form;
    const char* help;
};

const ToolFacts& facts_of(Tool tool);
bool places_spawns(Tool tool);
bool can_use(const Desk& desk, Tool tool);

// Until one is chosen: the pack's first fighter for the party, and its last for the foes.
std::string entity_for(const Desk& desk, Tool tool);

// Asks for it, and for any row that it needs. Returns its path.
KeyPath add_thing(Desk& desk, Tool tool, const Thing& thing);

} // namespace riposte::ui::editor
