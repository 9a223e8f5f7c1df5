// What the view really did about one cue that the feedback contract covers. The headless view
// reports it and the feedback gate judges it.
#pragma once

#include "sim/stage.h"

namespace riposte::game {

struct Sensed {
    sim::Ticks tick;
    sim::Impact impact = sim::Impact::hit;
    bool sight = false;
    bool sound = false;
    bool touch = false;
    sim::Ticks hit_stop;
    int shake_pixels = 0;
};

} // namespace riposte::game
