// Where two states part, in words that a tester can act on.
#pragma once

#include "game/replay/replay.h"
#include "support/json.h"

namespace riposte::game {

struct FieldDifference {
    std::string path;          // such as "fighters[2].doing.until"
    std::string field;         // within the fighter, if it is a fighter's: "doing.until"
    std::uint32_t fighter = 0; // its number, as events give it; 0 when it is no fighter's
    std::string entity;        // that fighter's id in the pack
    Json a;
    Json b;
};

// Fighters' fields come first. A fighter that only one state has differs in `present`.
std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::World& a,
                                         const sim::World& b);
std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::Choreography& a,
                                         const sim::Choreography& b);

// Such as "fighter 2 (ogre) hp: 45 vs 44".
std::string describe_difference(const FieldDifference& difference);

} // namespace riposte::game
