// An intent's score: a base and named contributions that add up to it.
#pragma once

#include "sim/ai/options.h"

namespace riposte::sim {

// The parts are listed in `parts` when it is not null.
int score_intent(const Context& c, const Fighter& fighter, const Situation& seen, Intent intent,
                 const Option& option, int whim, std::vector<Contribution>* parts);

} // namespace riposte::sim
