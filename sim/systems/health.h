// Losing and regaining health, and what follows from it.
#pragma once

#include "sim/rules/damage.h"
#include "sim/systems/context.h"

namespace riposte::sim {

// Takes shield and health, and nothing else. A fighter at 0 stays up until settle_defeats.
void take_damage(Context& c, Fighter* source, Fighter& victim, const Damage& damage, BlowId blow);
inline bool is_lethal(const Rules& rules, const Fighter& victim, int damage) {
    return damage >= victim.hp && !entity_of(rules, victim).immortal;
}
// What health lost to a blow also costs: morale, the combo, the chain, a moment's recovery.
void suffer_wound(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow,
                  Flags<BlowKind> kinds = {});
void heal(Context& c, Fighter* healer, Fighter& patient, int amount, ManeuverId maneuver);
// Brings back somebody with no health, fallen or about to fall, with this share of it.
void revive(Context& c, Fighter& healer, Fighter& patient, int percent);

// Tells the statuses of everybody newly at 0, and fells together those who were told before.
void settle_defeats(Context& c);

} // namespace riposte::sim
