// The bounds that `check` warns by and `verify` judges by. Those on tells are in threats.h.
#pragma once

#include "sim/rules/arms.h"
#include "sim/rules/tuning.h"
#include "sim/stage.h"

#include <algorithm>

namespace riposte::game {

inline constexpr int least_touches_survived = 2;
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

// Criticals may be frequent or heavy, but not both.
inline bool has_wild_criticals(const sim::Tuning& tuning, const sim::Weapon& weapon) {
    return weapon.crit_percent > 20 && tuning.critical_percent > 150;
}

inline constexpr sim::Ticks shortest_hit_stop{3};
inline constexpr sim::Ticks longest_usual_hit_stop{8};
inline constexpr int senses_needed = 2;

// A row of the feedback contract reaches a sense only with something of more than no size.
inline bool asks_for_sight(const sim::Feedback& row) {
    return row.flash_percent > 0 || row.sparks > 0;
}
inline bool asks_for_touch(const sim::Feedback& row) {
    return row.shake_pixels > 0 || row.rumble_percent > 0;
}

} // namespace riposte::game
