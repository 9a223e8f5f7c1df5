// What a bout came to, in whole numbers, so that sums are the same in any order.
#pragma once

#include "game/lab/bout.h"

#include <map>

namespace riposte::game {

RIPOSTE_ENUM(Mechanic, hit, critical, glance, miss, evade, absorb, riposte, counter, guard_broken,
             stand_firm, stabilize, outflank, outflank_failed, strike_brace, intercept, reaction,
             opportunity, interrupt, maneuver, heal, hazard, combo, stagger, flight, rally, yield,
             rout, collapse, disengage, pursuit, phase)

inline constexpr int whole_permille = 1000;

struct BoutResult {
    sim::Outcome outcome = sim::Outcome::unfinished;
    sim::Ticks ticks;
    int health_lost_permille = 0;                // of the starting party's, at most all of it
    int lowest_health_permille = whole_permille; // the player's; 0 only when it fell
    friend bool operator==(const BoutResult&, const BoutResult&) = default;
};

// One kind of fighter, over any number of bouts.
struct EntityCounts {
    std::string id;
    std::int64_t felled = 0;       // as an enemy
    std::int64_t hits_to_fell = 0; // summed over those
    std::array<std::int64_t, sim::count_of<sim::Intent>> intents{};
};

// What is counted of each maneuver and status. A maneuver's steps count as the maneuver.
RIPOSTE_ENUM(ManeuverCount, uses, hits, damage)
RIPOSTE_ENUM(StatusCount, gained, fired, damage)
using RowCounts = std::array<std::int64_t, 3>;
using CountsById = std::map<std::string, RowCounts>;

struct Counts {
    std::vector<EntityCounts> entities; // by EntityId
    std::array<std::int64_t, sim::count_of<Mechanic>> mechanics{};
    std::int64_t player_damage = 0;         // from the blows that landed on the player...
    std::int64_t player_health_at_hits = 0; // ...and its max health, once for each of them
    CountsById maneuvers;                   // with those that a fighter had and never used
    CountsById statuses;                    // but for hidden ones
};

Counts no_counts(const Pack& pack);
void add_counts(EntityCounts& sum, const EntityCounts& more);
void add_counts(Counts& sum, const Counts& more); // of the same pack

// Plays the bout, and shows `watch` each tick.
BoutResult play_bout(const Bout& bout, const std::function<void(const sim::Choreography&)>& watch);

// Plays the bout, and adds what happened to `counts`.
BoutResult measure_bout(const Bout& bout, Counts& counts);

} // namespace riposte::game
