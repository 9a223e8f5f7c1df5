// Which intents are on offer, against whom, and with what.
#pragma once

#include "sim/ai/situation.h"

namespace riposte::sim {

struct Option {
    const Fighter* about = nullptr;           // a foe, or for protect an ally
    std::optional<std::size_t> maneuver_slot; // a ready maneuver that serves the intent
    std::string_view not_offered;
};

Option option_for(const Context& c, const Fighter& fighter, const Situation& seen, Intent intent);

constexpr bool is_assault(Intent intent) {
    return intent == Intent::attack || intent == Intent::pressure || intent == Intent::finish;
}

// Any assault counts as a repeat of any other.
constexpr bool repeats_last(const Mind& mind, Intent intent) {
    return intent == mind.last_done || (is_assault(intent) && is_assault(mind.last_done));
}

// Whether a reposition now means getting clear, rather than an outflank.
bool wants_distance(const Context& c, const Fighter& fighter, const Fighter& target,
                    const Fighter* tell);

} // namespace riposte::sim
