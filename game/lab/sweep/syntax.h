// The small languages of --shard, --set and --vary. Each throws BadInput with an example.
#pragma once

#include "game/lab/sweep/sweep.h"

namespace riposte::game {

inline constexpr std::size_t max_varied_values = 100;

Shard parse_shard(std::string_view text);         // 2/8
Override parse_setting(std::string_view text);    // PATH=VALUE
Variation parse_variation(std::string_view text); // PATH=6..9, PATH=0.7..1.4:0.1 or PATH=a,b,c

} // namespace riposte::game
