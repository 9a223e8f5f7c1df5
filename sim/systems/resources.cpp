#include "sim/systems/resources.h"

#include "sim/systems/events.h"
#include <algorithm>

namespace riposte::sim {

void spend_stamina(Context& c, Fighter& fighter, int price) {
    if (price > 0) {
        change_stamina(c.tuning, fighter, -price);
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
        raise_event(c, fighter, change > 0 ? Event::resource_rose : Event::resource_fell,
                    {.amount = change, .resource = resource});
    }
}

} // namespace riposte::sim
