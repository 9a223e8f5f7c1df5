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

// Whether a reposition now means getting clear, rather than an outflank.
bool wants_distance(const Context& c, const Fighter& fighter, const Fighter& target,
                    const Fighter* tell);

} // namespace riposte::sim
