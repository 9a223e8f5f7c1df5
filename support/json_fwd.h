// For a header that only names Json. Source files include support/json.h.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace riposte {

using Json = nlohmann::ordered_json; // keys keep the order in which they were added

} // namespace riposte
