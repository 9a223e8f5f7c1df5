// Stamina and a pack's own resources.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

// What the fighter's statuses make of a price in stamina.
inline int stamina_price(const Rules& rules, const Fighter& fighter, int stamina) {
    return stamina > 0 ? modified(rules, fighter, Measure::stamina_cost, stamina) : 0;
}
// Of one of the five actions. A guard that it keeps is free.
inline int stamina_price(const Rules& rules, const Fighter& fighter, Action action) {
    const bool is_free =
        action == Action::guard && has_flag(rules, fighter, Capability::keeps_guard);
    return is_free ? 0 : stamina_price(rules, fighter, stamina_cost(rules.tuning, action));
}
template <class Price> bool can_afford(const Rules& rules, const Fighter& fighter, Price price) {
    return stamina_points(fighter) >= stamina_price(rules, fighter, price);
}
void spend_stamina(Context& c, Fighter& fighter, int price);
void change_stamina(const Tuning& tuning, Fighter& fighter, int stamina);

void change_resource(Context& c, Fighter& fighter, ResourceId resource, int amount);

} // namespace riposte::sim
