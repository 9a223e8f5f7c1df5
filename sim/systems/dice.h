// Every chance is settled here, by a die or by a meter, and announced.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

struct Roll {
    bool passed = false;
    int over = 0; // how far the die went past the chance; 0 under metered rolls
};

// `key` tells apart rolls that belong to no blow.
Roll roll(Context& c, RollKind kind, Fighter& roller, const Fighter* other, int chance,
          BlowId blow = {}, BlowId key = {});
// A chance of nothing is not rolled at all.
inline bool passes(Context& c, RollKind kind, Fighter& roller, const Fighter* other, int chance,
                   BlowId blow = {}, BlowId key = {}) {
    return chance > 0 && roll(c, kind, roller, other, chance, blow, key).passed;
}

} // namespace riposte::sim
