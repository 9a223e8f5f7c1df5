// Who did what to whom: it feeds both the AI's threat and the share of experience.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

void credit_damage(Context& c, Fighter& source, Fighter& victim, int damage);
void credit_miss(Context& c, const Fighter& source, Fighter& victim);
void credit_control(Context& c, Fighter& source, Fighter& victim);
void credit_healing(Context& c, Fighter& healer, int healed);

int threat_of(const Fighter& fighter, FighterId other);
void fade_threat(const Tuning& tuning, Fighter& fighter);

// Keeps the running totals of a long fight from overflowing.
void raise_score(int& score, int amount);

} // namespace riposte::sim
