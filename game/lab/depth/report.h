// A `depth` as text, JSON and HTML. None of them says where a pack is.
#pragma once

#include "game/lab/depth/depth.h"

namespace riposte::game {

std::string depth_text(const Depth& depth);
std::string depth_json(const Depth& depth);
std::string depth_html(const Depth& depth);

} // namespace riposte::game
