// The words of statuses as a player reads them.
#pragma once

#include "sim/stage.h"
#include "sim/status_words.h"

namespace riposte::game::content {

struct EventWords {
    std::string_view opening; // "When wounded"
    std::string_view other;   // "the attacker"
    std::string_view amount;  // "the damage"
};

EventWords words_for(sim::Event event);
std::string words_for(sim::Measure measure, const sim::Stage& stage); // "the time between swings"
std::string_view words_for(sim::BlowKind kind);                       // "a riposte"

std::string said_of_bearer(sim::Capability flag); // "is unaware"

// Whether it is itself counted in percents, as a chance is.
bool is_in_points(sim::Measure measure);

} // namespace riposte::game::content
