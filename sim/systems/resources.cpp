#include "sim/systems/resources.h"

#include <algorithm>

namespace riposte::sim {

bool can_afford(const Rules& rules, const Fighter& fighter, int stamina) {
    return stamina_points(fighter) >= stamina || bends(rules, fighter, Bend::tireless);
}

void spend_stamina(Context& c, Fighter& fighter, int stamina) {
    if (stamina > 0 && !bends(c.rules, fighter, Bend::tireless)) {
        change_stamina(c.tuning, fighter, -stamina);
        fighter.timers.stamina_at = c.now + c.tuning.stamina_delay_ticks + Ticks{1};
    }
}

void change_stamina(const Tuning& tuning, Fighter& fighter, int stamina) {
    fighter.stamina = std::clamp(fighter.stamina + stamina * ticks_per_second, 0,
                                 tuning.stamina_max * ticks_per_second);
}

void change_resource(Context& c, Fighter& fighter, ResourceId resource, int amount) {
    const std::optional<std::size_t> slot = resource_slot(c.rules, fighter, resource);
    if (!slot) {
        return;
    }
    int& held = fighter.resources[*slot];
    const int change = std::clamp(held + amount, 0, c.rules.resources[resource.index()].max) - held;
    if (change != 0) {
        held += change;
        emit(c, cue::ResourceChanged{resource, change}, nullptr, &fighter);
    }
}

void trigger(Context& c, Fighter& fighter, Trigger event) {
    for (const ResourceId resource : entity_of(c.rules, fighter).resources) {
        for (const ResourceChange& change : c.rules.resources[resource.index()].changes) {
            if (change.on == event) {
                change_resource(c, fighter, resource, change.amount);
            }
        }
    }
}

void spend_on_blow(Context& c, Fighter& attacker) {
    const std::vector<ResourceId>& held = entity_of(c.rules, attacker).resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        const int cost = c.rules.resources[held[slot].index()].spend_cost;
        if (cost > 0 && attacker.resources[slot] >= cost) {
            change_resource(c, attacker, held[slot], -cost);
        }
    }
}

} // namespace riposte::sim
