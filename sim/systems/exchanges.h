// The four reads and the finisher: what each costs the one who was read, and earns the reader.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Announces a read, lengthens the chain, costs the other its morale and counts toward a drill.
void note_read(Context& c, Fighter& reader, Fighter& other, Feat feat, BlowId blow);
void count_feat(Context& c, const Fighter& fighter, Feat feat);

// What follows a riposte: a shot flies back, and anything else is countered and answered.
void answer_blow(Context& c, const Contact& contact);
// A guard has put the attacker off balance, and its owner may strike again at once.
void counter(Context& c, const Contact& contact);
// A brace has read an outflank or a shove.
void stand_firm(Context& c, Fighter& reader, Fighter& mover, BlowId blow);
// Before and after the damage of a blow that has a payoff.
void open_payoff(Context& c, const Contact& contact);
void close_payoff(Context& c, const Contact& contact, int damage);

// The AI's held brace makes its next blow heavier.
void gather(Context& c, Fighter& fighter);

} // namespace riposte::sim
