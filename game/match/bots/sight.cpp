#include "game/match/bots/sight.h"

#include "game/match/danger.h"
#include "sim/paths.h"
#include "sim/rules/lookup.h"

namespace riposte::game::bots {

using namespace sim;

std::optional<Sight> look(const Pack& pack, const Choreography& seen, PlayerId player) {
    const Figure* self = fighting_figure(seen, player);
    if (self == nullptr || seen.outcome != Outcome::unfinished) {
        return std::nullopt;
    }
    const WeaponId weapon = self->disarmed || !self->weapon ? unarmed : self->weapon;
    Sight sight{.pack = pack,
                .tuning = pack.rules.tuning,
                .seen = seen,
                .self = *self,
                .panel = *find_panel(seen, player),
                .room = pack.rules.rooms[self->room.index()],
                .weapon = pack.rules.weapons[weapon.index()]};
    for (const Figure& figure : seen.figures) {
        if (is_foe(*self, figure)) {
            sight.foes.push_back(&figure);
        }
    }
    return sight;
}

const Figure* nearest_foe(const Sight& sight) {
    const Figure* nearest = nullptr;
    for (const Figure* foe : sight.foes) {
        if (nearest == nullptr || distance_squared(foe->position, sight.self.position) <
                                      distance_squared(nearest->position, sight.self.position)) {
            nearest = foe;
        }
    }
    return nearest;
}

const Figure* find_foe(const Sight& sight, FighterId id) {
    for (const Figure* foe : sight.foes) {
        if (foe->id == id) {
            return foe;
        }
    }
    return nullptr;
}

int foes_within(const Sight& sight, Vec2 point, Length range) {
    int count = 0;
    for (const Figure* foe : sight.foes) {
        count += within(foe->position, point, range) ? 1 : 0;
    }
    return count;
}

Length weapon_reach(const Sight& sight) {
    return reach_of(sight.tuning, sight.weapon);
}

bool can_strike(const Sight& sight, const Figure& foe, Length range) {
    return within(sight.self.position, foe.position, range) &&
           can_shoot(sight.room, sight.self.position, foe.position);
}

} // namespace riposte::game::bots
