// Players joining, dropping and quitting mid-fight.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// Back into its old fighter if it has one; otherwise as a watching newcomer, far from the foes.
void seat_player(Context& c, PlayerId player, EntityId entity);
void hand_to_ai(Context& c, Fighter& fighter);
void unseat(Context& c, Fighter& fighter);

} // namespace riposte::sim
