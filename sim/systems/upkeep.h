// What the passing of ticks, beats and rounds does by itself.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

inline Ticks round_length(const Tuning& tuning) {
    return tuning.beat_ticks * tuning.round_beats;
}

// Ends what has run out, and returns stamina.
void keep_time(Context& c);

// At a round's end: refills reactions and sums the round up.
void close_round(Context& c);

} // namespace riposte::sim
