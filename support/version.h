#pragma once

#include <string_view>

namespace riposte {

std::string_view game_version(); // such as "0.1.0"

} // namespace riposte
