#include "game/match/bots/perception.h"

#include "game/match/danger.h"
#include "sim/paths.h"
#include "sim/rules/lookup.h"

namespace riposte::game::bots {

using namespace sim;

std::optional<Perception> perceive(const Pack& pack, const Choreography& seen, PlayerId player,
                                   std::vector<const Figure*>& foes) {
    const Figure* self = fighting_figure(seen, player);
    if (self == nullptr || seen.outcome != Outcome::unfinished) {
        return std::nullopt;
    }
    const WeaponId weapon = self->disarmed || !self->weapon ? unarmed : self->weapon;
    foes.clear();
    for (const Figure& figure : seen.figures) {
        if (is_foe(*self, figure)) {
            foes.push_back(&figure);
        }
    }
    return Perception{.pack = pack,
                      .tuning = pack.rules.tuning,
                      .seen = seen,
                      .self = *self,
                      .panel = *find_panel(seen, player),
                      .room = pack.rules.rooms[self->room.index()],
                      .weapon = pack.rules.weapons[weapon.index()],
                      .foes = foes};
}

const Figure* nearest_foe(const Perception& view) {
    const Figure* nearest = nullptr;
    for (const Figure* foe : view.foes) {
        if (nearest == nullptr || distance_squared(foe->position, view.self.position) <
                                      distance_squared(nearest->position, view.self.position)) {
            nearest = foe;
        }
    }
    return nearest;
}

const Figure* find_foe(const Perception& view, FighterId id) {
    for (const Figure* foe : view.foes) {
        if (foe->id == id) {
            return foe;
        }
    }
    return nullptr;
}

int foes_within(const Perception& view, Vec2 point, Length range) {
    int count = 0;
    for (const Figure* foe : view.foes) {
        count += within(foe->position, point, range) ? 1 : 0;
    }
    return count;
}

Length weapon_reach(const Perception& view) {
    return reach_of(view.tuning, view.weapon);
}

bool can_strike(const Perception& view, const Figure& foe, Length range) {
    return within(view.self.position, foe.position, range + foe.radius) &&
           has_line_of_effect(view.room, view.self.position, foe.position);
}

int stacks_on(const Perception& view, const Figure& figure, StatusId status) {
    for (const Badge& badge : badges_of(view.seen, figure.id)) {
        if (badge.status == status) {
            return badge.stacks;
        }
    }
    return 0;
}

Flags<Capability> flags_of(const Perception& view, const Figure& figure) {
    Flags<Capability> flags;
    for (const Badge& badge : badges_of(view.seen, figure.id)) {
        flags = flags | view.pack.stage.statuses[badge.status.index()].flags;
    }
    return flags;
}

bool keeps_its_guard(const Perception& view, const Figure& foe) {
    return foe.states.has(State::guarded) && flags_of(view, foe).has(Capability::keeps_guard);
}

} // namespace riposte::game::bots
