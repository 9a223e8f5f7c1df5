// The table of keys, written out for editors and for people.
#pragma once

#include <string>

namespace riposte::game {

std::string pack_json_schema();
std::string pack_reference_page(); // docs/pack-reference.md

} // namespace riposte::game
