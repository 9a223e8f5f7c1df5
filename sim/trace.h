// Why things happened. Asking for a trace changes nothing in the world.
#pragma once

#include "sim/status_words.h"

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

// One trigger that an event woke.
struct TriggerRecord {
    Ticks tick;
    FighterId bearer;
    FighterId other;
    EntityId bearer_entity;
    EntityId other_entity;
    StatusId status;
    std::size_t trigger = 0; // among the status's
    Event event = Event::beat;
    int amount = 0;
    int depth = 1;
    StatusId caused_by;         // whose trigger raised the event, if one did
    std::string_view held_back; // why it did not fire; empty when it did
};

// step appends to it.
struct Trace {
    std::vector<Decision> decisions;
    std::vector<BlowRecord> blows;
    std::vector<TriggerRecord> triggers;
};

} // namespace riposte::sim
