// The bounds that `check` warns by and `verify` judges by.
#pragma once

#include "sim/rules/arms.h"

#include <algorithm>

namespace riposte::game {

inline constexpr int widest_spread_percent = 15; // of a weapon's roll, either way

inline int spread_percent(const sim::Weapon& weapon) {
    return 100 * (weapon.damage_max - weapon.damage_min) /
           std::max(1, weapon.damage_max + weapon.damage_min);
}

// Whole numbers leave a small weapon no narrower spread than one point.
inline bool spreads_too_wide(const sim::Weapon& weapon) {
    return spread_percent(weapon) > widest_spread_percent &&
           weapon.damage_max > weapon.damage_min + 1;
}

// Criticals may be more frequent than this or heavier than this, but not both.
inline constexpr int frequent_critical_percent = 20;
inline constexpr int heavy_critical_percent = 150;

inline constexpr sim::Ticks shortest_hit_stop{3};
inline constexpr sim::Ticks longest_usual_hit_stop{8};
inline constexpr int senses_needed = 2;

// A blow that can take a third of the player's health needs the long tell.
constexpr bool is_heavy_blow(int worst_damage, int max_hp) {
    return std::int64_t{worst_damage} * 3 >= max_hp;
}

} // namespace riposte::game
