// One function a formula. Resolution, the AI, the HUD and `odds` all call these, so an explanation
// cannot drift from a result. Those that take `terms` list their parts there when it is not null.
#pragma once

#include "sim/rules/lookup.h"
#include "sim/trace.h"

namespace riposte::sim {

// The stats that the formulas count from.
inline constexpr Stats ordinary_stats{};

int stat_damage(const Tuning& tuning, Stats stats);
int guard_reduction(const Rules& rules, const Fighter& fighter, const Occasion& occasion = {});
int counter_chance(const Rules& rules, const Fighter& defender, const Occasion& occasion = {});
int breakthrough_chance(const Rules& rules, const Fighter& attacker, const Fighter& defender);
int morale_mitigation(const Tuning& tuning, Stats stats);
HitStyle hit_style(Stats stats);
Dominant dominant_dimension(Stats stats);

int flee_threshold(const Rules& rules, const Fighter& fighter); // -1 for one that never flees
// The morale at which it flees or, if it cannot, breaks.
int morale_threshold(const Rules& rules, const Fighter& fighter);
int stabilize_chance(const Rules& rules, const Fighter& fighter);
Ticks attack_interval(const Rules& rules, const Fighter& fighter);
// What beats this blow. No maneuver is a plain swing.
Answer answer_of(const Rules& rules, const Fighter& fighter, ManeuverId maneuver);
inline bool is_unguardable(const Rules& rules, const Fighter& fighter, ManeuverId maneuver) {
    return answer_of(rules, fighter, maneuver) != Answer::guard;
}
int shots_of(const Rules& rules, const Fighter& fighter, ManeuverId maneuver); // 0 in melee
// What conditions can know of a blow before it is rolled.
Flags<BlowKind> blow_kinds(const Rules& rules, const Fighter& attacker, ManeuverId maneuver,
                           Payoff payoff = Payoff::none);
int critical_chance(const Rules& rules, const Fighter& attacker, const Occasion& occasion);
Ticks windup_length(const Rules& rules, const Fighter& fighter, ManeuverId maneuver);

int hit_chance(const Rules& rules, const Fighter& attacker, const Fighter& defender,
               ManeuverId maneuver, Terms* terms = nullptr);
Ticks outflank_tell_length(const Rules& rules, const Fighter& fighter);
int glance_chance(const Tuning& tuning, int hit, bool metered);

// What the mover is up against.
struct Opposition {
    bool guarded = false; // its target
    bool braced = false;  // any enemy beside it
};
int reposition_chance(const Rules& rules, const Fighter& mover, Opposition opposition,
                      Terms* terms = nullptr);
int disengage_chance(const Rules& rules, const Fighter& fighter, bool threatened,
                     Terms* terms = nullptr);

// `shielded` is the ally that it would step in front of; null gives its own part of the chance.
int intercept_chance(const Rules& rules, const Fighter& ally, const Fighter* shielded,
                     Terms* terms = nullptr);

} // namespace riposte::sim
