#include "game/app/session/refit.h"

#include <algorithm>

namespace riposte::game {
namespace {

void refit(sim::Fighter& fighter, const sim::Entity& before, const sim::Entity& after) {
    for (int sim::Stats::*stat :
         {&sim::Stats::attack, &sim::Stats::precision, &sim::Stats::resolve}) {
        const int shift = after.stats.*stat - before.stats.*stat;
        fighter.stats.*stat = std::clamp(fighter.stats.*stat + shift, 0, sim::max_stat);
    }
    fighter.dodging += after.dodging - before.dodging;
    const int max_hp = std::max(1, fighter.max_hp + after.hp - before.hp);
    if (fighter.hp > 0) {
        fighter.hp =
            std::max(1, static_cast<int>(std::int64_t{fighter.hp} * max_hp / fighter.max_hp));
    }
    fighter.max_hp = max_hp;
}

} // namespace

sim::World refitted(sim::World world, const sim::Rules& before, const sim::Rules& after) {
    for (sim::Fighter& fighter : world.fighters) {
        const std::size_t row = fighter.entity.index();
        refit(fighter, before.entities.at(row), after.entities.at(row));
    }
    return world;
}

} // namespace riposte::game
