// Stamina and a pack's own resources.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

bool can_afford(const Rules& rules, const Fighter& fighter, int stamina);
void spend_stamina(Context& c, Fighter& fighter, int stamina);
void change_stamina(const Tuning& tuning, Fighter& fighter, int stamina);

void change_resource(Context& c, Fighter& fighter, ResourceId resource, int amount);
void trigger(Context& c, Fighter& fighter, Trigger event);

// Pays for the extra damage that blow_damage has just counted.
void spend_on_blow(Context& c, Fighter& attacker);

} // namespace riposte::sim
