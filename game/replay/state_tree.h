// Any record as a tree of named values, which dumps print and diffs walk.
#pragma once

#include "sim/state/world.h"

namespace riposte::game {

struct StateNode {
    enum class Kind : std::uint8_t { value, record, list };

    Kind kind = Kind::value;
    std::string_view name; // empty in a list
    std::string json;      // of a value
    std::vector<StateNode> parts;

    StateNode& add(std::string_view part_name);
};

// For a World, a Choreography, and a Fighter or a Figure of theirs.
template <class State> StateNode state_tree(const State& state);

} // namespace riposte::game
