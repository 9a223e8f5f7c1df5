// Files as editors really save them.
#pragma once

#include "game/content/report.h"

namespace riposte::game::content {

// UTF-8 with plain line feeds, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::optional<std::string> decode_text(std::string_view file, std::string_view bytes,
                                       Report& report);

Spot spot_in(std::string_view file, std::string_view text, std::size_t offset);

} // namespace riposte::game::content
