// For code that only names Json, or only quotes a text. Other code includes support/json.h.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace riposte {

using Json = nlohmann::ordered_json; // keys keep the order in which they were added

std::string json_quoted(std::string_view text); // as json_line writes it

} // namespace riposte
