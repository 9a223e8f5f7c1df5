// Why things happened. Asking for a trace changes nothing in the world.
#pragma once

#include "sim/vocabulary.h"

#include <array>
#include <string>
#include <vector>

namespace riposte::sim {

// One named part of a number. A list of them adds up to that number.
struct Term {
    std::string name;
    int value = 0;
};
using Terms = std::vector<Term>;

struct Contribution {
    std::string name;
    Dimension dimension = Dimension::bias;
    int value = 0;
    BiasId bias; // the pack's bias behind it, if one is
};

struct IntentScore {
    Intent intent = Intent::attack;
    int score = 0;
    FighterId target;
    ManeuverId maneuver;                     // what it would use
    std::string_view not_offered;            // why; empty when it is on offer
    std::vector<Contribution> contributions; // the base first; they add up to the score
};

struct Decision {
    Ticks tick;
    FighterId fighter;
    EntityId entity;
    Intent chosen = Intent::attack;
    std::array<IntentScore, count_of<Intent>> scores;
};

struct RollRecord {
    RollKind kind = RollKind::hit;
    FighterId roller;
    int chance = 0;
    int rolled = 0; // the die, or under metered rolls the meter with the chance added
    bool passed = false;
};

// One blow meeting one fighter.
struct BlowRecord {
    Ticks tick;
    BlowId blow;
    FighterId source;
    FighterId target; // who took it, after any interception
    EntityId source_entity;
    EntityId target_entity;
    std::string_view result; // hit, critical, glance, miss, riposte or parried
    Terms chance;            // empty when a read made it certain
    std::vector<RollRecord> rolls;
    Terms damage; // from the weapon's roll to the armor
};

// step appends to it.
struct Trace {
    std::vector<Decision> decisions;
    std::vector<BlowRecord> blows;
};

} // namespace riposte::sim
