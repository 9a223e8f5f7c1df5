// When something applies: a maneuver's `needs`, and the `if` of a status and of its parts.
#pragma once

#include "sim/status_words.h"

#include <optional>
#include <vector>

namespace riposte::sim {

inline constexpr int no_limit = 1'000'000;
inline constexpr Length max_ally_within{10'000};

// Holds when every part that is given holds. A list asks for any one of its entries. "Own" is the
// bearer or the user, and "target" is whoever it is dealing with: the other end of a blow or event.
// With nobody there, a part about the target fails.
struct Condition {
    Flags<State> target_states;
    Flags<State> own_states;
    Flags<Terrain> terrain; // under the bearer
    Flags<Capability> target_flags;
    Flags<BlowKind> blow;
    std::vector<StatusId> own_statuses;
    std::vector<StatusId> target_statuses;
    int own_hp_below_percent = 101;
    int target_hp_below_percent = 101;
    int chain_at_least = 0;
    ResourceId resource; // the bearer has from `at_least` to `at_most` of it
    int at_least = 0;
    int at_most = no_limit;
    std::optional<Length> ally_within;
    bool has_reaction = false; // it has not spent this round's
};

struct Conditions {
    std::optional<Condition> only_if;
    std::optional<Condition> unless;
};

} // namespace riposte::sim
