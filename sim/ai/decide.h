// The AI's turn: it chooses an intent, and works the same controls as a player.
#pragma once

#include "sim/ai/options.h"

namespace riposte::sim {

struct Choice {
    Intent intent = Intent::attack;
    Option option;
    int score = 0;
};

// The highest score on offer. `whim_bits` seeds the whims; 0 gives none. Fills `decision` if given.
Choice choose(const Context& c, const Fighter& fighter, const Situation& seen,
              std::uint64_t whim_bits, Decision* decision);

void run_ai(Context& c);

} // namespace riposte::sim
