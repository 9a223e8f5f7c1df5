// The kinds of cue whose `detail` is the value of an enum. One table serves both the events, which
// name the value, and the reader of replays, which checks it.
#pragma once

#include "sim/cue.h"

namespace riposte::game {

struct DetailEnum {
    std::string_view key;   // in an event
    std::string_view names; // for sim::name_in_list
    std::size_t count = 0;
};

std::optional<DetailEnum> detail_enum(sim::CueKind kind);

} // namespace riposte::game
