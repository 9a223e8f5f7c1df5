// The game's words as a player reads them, and what each means in one line. The figures come from
// the tuning, so a pack's overrides show. A value out of range gives an empty string.
#pragma once

#include "sim/rules/tuning.h"
#include "sim/vocabulary.h"

#include <string>

namespace riposte::sim {

std::string_view label_of(State state);           // "Off-balance"
std::string_view label_of(Engagement engagement); // `covered` is "Protected"
std::string_view label_of(Terrain terrain);
std::string_view label_of(Action action);

std::string_view label_of(Feat feat);

std::string explain(State state, const Tuning& tuning);
std::string explain(Engagement engagement, const Tuning& tuning);
std::string explain(Terrain terrain, const Tuning& tuning);
std::string explain(Action action, const Tuning& tuning);

std::string_view explain(Feat feat); // how to bring it off
std::string_view explain(Role role);
std::string_view explain(Intent intent);

std::string_view refusal_reason(Refusal refusal); // "Not enough stamina"

} // namespace riposte::sim
