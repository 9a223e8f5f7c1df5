// A fight written in the test that needs it.
#pragma once

#include "tests/sim/fight.h"

#include <string>

namespace riposte::sim {

// Each field is YAML. The `hero` stands at (8, 6) and the `foe` at (9.3, 6), in a bare room of 20
// by 12 m. Each has 200 hp, unless its keys say otherwise, and deals 7.
struct Duel {
    std::string tables; // of the pack
    std::string hero;   // this and the next: keys of the entity
    std::string foe = "puppet: none";
    std::string allies; // this and the next: more spawns
    std::string enemies;
    std::string room;
    std::string encounter;
    std::uint64_t seed = 1;
};

// With the dice taken out.
Fight start(const Duel& duel);

// The AI's fighter uses its first maneuver, again and again.
void have_maneuver_used(Fight& fight, std::string_view entity = "foe");

int stacks_of(const Fight& fight, const Fighter& bearer, std::string_view status); // 0 if not held
// As a designer does, on the next tick. 0 takes it away.
Fight& give(Fight& fight, const Fighter& bearer, std::string_view status, int stacks = 1);
std::vector<int> ticks_fired(const Fight& fight, std::string_view status);

// Of the hits so far that have this mark.
std::vector<int> damage_marked(const Fight& fight, Mark mark);

} // namespace riposte::sim
