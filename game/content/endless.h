#pragma once

#include "game/content/pack.h"

namespace riposte::game {

// Such as a training room, whose foe never falls.
bool cannot_be_won(const sim::Rules& rules, sim::EncounterId id);

// Nothing finishes it, so it is optional, and never the next chapter.
inline bool is_endless(const sim::Rules& rules, const Chapter& chapter) {
    return !chapter.escape_counts && cannot_be_won(rules, chapter.encounter);
}

} // namespace riposte::game
