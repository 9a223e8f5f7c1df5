// One function a formula. Resolution, the AI, the HUD and `odds` all call these, so an explanation
// cannot drift from a result. Those that take `terms` list their parts there when it is not null.
#pragma once

#include "sim/rules/lookup.h"
#include "sim/trace.h"

namespace riposte::sim {

// The stats that the formulas count from.
inline constexpr Stats ordinary_stats{};

int stat_damage(const Tuning& tuning, Stats stats);
int guard_reduction(const Tuning& tuning, Stats stats);
int counter_chance(const Tuning& tuning, Stats defender);
int breakthrough_chance(const Tuning& tuning, Stats attacker, Stats defender);
int morale_mitigation(const Tuning& tuning, Stats stats);
HitStyle hit_style(Stats stats);
Dominant dominant_dimension(Stats stats);

int flee_threshold(const Rules& rules, const Fighter& fighter); // -1 for one that never flees
int stabilize_chance(const Tuning& tuning, const Fighter& fighter);
Ticks attack_interval(const Rules& rules, const Fighter& fighter);
bool is_unguardable(const Rules& rules, const Fighter& fighter, ManeuverId maneuver);
Ticks windup_length(const Rules& rules, const Fighter& fighter, ManeuverId maneuver);

int hit_chance(const Rules& rules, const Fighter& attacker, const Fighter& defender,
               ManeuverId maneuver, Terms* terms = nullptr);
int glance_chance(const Tuning& tuning, int hit, bool metered);

// What the mover is up against.
struct Opposition {
    bool guarded = false; // its target
    bool braced = false;  // any enemy beside it
};
int reposition_chance(const Tuning& tuning, const Fighter& mover, Opposition opposition,
                      Terms* terms = nullptr);
int disengage_chance(const Tuning& tuning, const Fighter& fighter, bool threatened,
                     Terms* terms = nullptr);

// `shielded` is the ally that it would step in front of; null gives its own part of the chance.
int intercept_chance(const Rules& rules, const Fighter& ally, const Fighter* shielded,
                     Terms* terms = nullptr);

} // namespace riposte::sim
