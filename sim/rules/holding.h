// Putting statuses on a fighter and taking them off, with no cue and no event. During a fight,
// sim/systems/statuses.h does it.
#pragma once

#include "sim/rules/modifiers.h"

namespace riposte::sim {

// Works out again all that the fighter keeps about its statuses: the masks, stats and max health.
void refresh_statuses(const Rules& rules, Fighter& fighter);

// Adds the status, or stacks of it, until `until`. Null if the fighter holds too many already.
HeldStatus* hold_status(const Rules& rules, Fighter& fighter, Dose dose, Ticks now, Ticks until);
void drop_status(const Rules& rules, Fighter& fighter, StatusId status);

// As a fighter that is being made gets them, each for its own duration.
void start_with(const Rules& rules, Fighter& fighter, Dose dose, Ticks now, bool of_weapon = false);
void start_with(const Rules& rules, Fighter& fighter, std::span<const StatusId> statuses,
                Ticks now);
// Those of its kind, weapon, armor and resources, in place of any that it had.
void start_with_own_statuses(const Rules& rules, Fighter& fighter, Ticks now);
// Changes the weapon and the armor, and with them their statuses.
void change_gear(const Rules& rules, Fighter& fighter, WeaponId weapon, ArmorId armor, Ticks now);

} // namespace riposte::sim
