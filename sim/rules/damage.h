// From a weapon's roll to health lost.
#pragma once

#include "sim/rules/formulas.h"

namespace riposte::sim {

// The dice of a swing or a maneuver.
struct DamageRange {
    int least = 0;
    int most = 0;
    bool hurts = true; // false for a maneuver with no damage effect
};

// Under metered rolls both ends are the mean.
DamageRange damage_range(const Rules& rules, const Fighter& attacker, ManeuverId maneuver,
                         bool metered);

// The step of the chain that the swing being wound up will land on; 0 is none.
int coming_combo(const Rules& rules, const Fighter& fighter);

enum class Quality : std::uint8_t { plain, critical, glance };

struct Strike {
    int roll = 0;
    ManeuverId maneuver;
    Quality quality = Quality::plain;
    int combo = 0;            // the step of the chain; 0 is none
    int absorbed_percent = 0; // by a guard or a status
    Payoff payoff = Payoff::none;
    bool gathered = false;
};

struct Damage {
    int dealt = 0;
    int guard_stopped = 0;
    int armor_stopped = 0;
    int shield_stopped = 0;
};

Damage blow_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                   const Strike& strike, Terms* terms = nullptr);
Damage hazard_damage(const Rules& rules, const Hazard& hazard, const Fighter& victim,
                     Terms* terms = nullptr);

// Damage that is no blow, such as a trigger's or a slam's. With no type it meets no armor. `tags`
// are those of the status that deals it.
Damage plain_damage(const Rules& rules, int amount, DamageTypeId type,
                    std::span<const std::string> tags, const Fighter* source,
                    const Fighter& victim);

// The share of a blow that the defender's guard or statuses would absorb without a read.
int absorption(const Rules& rules, const Fighter& defender, const Occasion& occasion);

} // namespace riposte::sim
