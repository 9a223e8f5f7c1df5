#include "game/app/session/refit.h"

#include "sim/rules/holding.h"

#include <algorithm>

namespace riposte::game {

sim::World refitted(sim::World world, const sim::Rules& before, const sim::Rules& after) {
    for (sim::Fighter& fighter : world.fighters) {
        const std::size_t row = fighter.entity.index();
        const int shift = after.entities.at(row).hp - before.entities.at(row).hp;
        fighter.base_hp = std::clamp(fighter.base_hp + shift, 1, sim::hp_ceiling);
        // Otherwise only a fighter whose statuses change its stats has them worked out again.
        fighter.measures.set(sim::Measure::max_hp);
        sim::refresh_statuses(after, fighter);
    }
    return world;
}

} // namespace riposte::game
