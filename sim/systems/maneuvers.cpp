#include "sim/systems/maneuvers.h"

#include "sim/systems/actions.h"
#include "sim/systems/participation.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/tells.h"

namespace riposte::sim {
namespace {

template <class Enum> bool has_any_wanted(Flags<Enum> held, Flags<Enum> wanted) {
    return !wanted.any() || (held & wanted).any();
}

Fighter* neediest_ally(Context& c, Fighter& fighter, const Maneuver& maneuver) {
    Fighter* neediest = nullptr;
    for_each_in_reach(c, fighter, fighter.side, maneuver.range, [&](Fighter& ally) {
        if (suits_target(maneuver, ally) &&
            (neediest == nullptr || hp_percent(ally) < hp_percent(*neediest))) {
            neediest = &ally;
        }
    });
    return neediest;
}

Fighter* maneuver_target(Context& c, Fighter& fighter, const Maneuver& maneuver) {
    if (maneuver.aim == Aim::self) {
        return nullptr;
    }
    if (maneuver.aim == Aim::ally) {
        Fighter* chosen = is_played(fighter) ? nullptr : find_fighter(c.world, fighter.mind.focus);
        const bool fits = chosen != nullptr && chosen->side == fighter.side &&
                          is_fighting(*chosen) && chosen->room == fighter.room;
        return fits ? chosen : neediest_ally(c, fighter, maneuver);
    }
    Fighter* selected = find_foe(c, fighter, fighter.target);
    return selected != nullptr ? selected : nearest_foe(c, fighter, any_distance);
}

} // namespace

Refusal own_refusal(const Rules& rules, const Fighter& fighter, std::size_t slot, Ticks now) {
    if (slot >= maneuver_slots || !fighter.maneuvers[slot]) {
        return Refusal::no_maneuver;
    }
    const Maneuver& maneuver = rules.maneuvers[fighter.maneuvers[slot].index()];
    const Prerequisites& needs = maneuver.needs;
    if (now < fighter.timers.maneuver_at[slot]) {
        return Refusal::cooldown;
    }
    if (!can_afford(rules, fighter, maneuver.stamina)) {
        return Refusal::stamina;
    }
    if (maneuver.resource && maneuver.resource_cost > 0) {
        const std::optional<std::size_t> held = resource_slot(rules, fighter, maneuver.resource);
        if (!held || fighter.resources[*held] < maneuver.resource_cost) {
            return Refusal::resource;
        }
    }
    if (maneuver.charge && fighter.states.has(State::pinned)) {
        return Refusal::pinned;
    }
    const bool met = has_any_wanted(fighter.states, needs.own_states) &&
                     has_any_wanted(fighter.terrain, needs.terrain) &&
                     hp_percent(fighter) < needs.own_hp_below_percent;
    return met ? Refusal::none : Refusal::prerequisite;
}

bool suits_target(const Maneuver& maneuver, const Fighter& target) {
    return has_any_wanted(target.states, maneuver.needs.target_states) &&
           hp_percent(target) < maneuver.needs.target_hp_below_percent;
}

bool needs_target(const Maneuver& maneuver) {
    return maneuver.aim != Aim::self &&
           (maneuver.shape != Shape::circle || maneuver.anchor == Anchor::target);
}

Length working_range(const Maneuver& maneuver) {
    return needs_target(maneuver) ? maneuver.range : maneuver.radius;
}

Refusal target_refusal(const Rules& rules, const Maneuver& maneuver, const Fighter& fighter,
                       const Fighter* target) {
    if (!needs_target(maneuver)) {
        return Refusal::none;
    }
    if (target == nullptr) {
        return Refusal::no_target;
    }
    if (!suits_target(maneuver, *target)) {
        return Refusal::prerequisite;
    }
    return in_reach(rules, fighter, *target, maneuver.range) ? Refusal::none
                                                             : Refusal::out_of_range;
}

Refusal maneuver_refusal(Context& c, Fighter& fighter, std::size_t slot) {
    if (const Refusal refusal = own_refusal(c.rules, fighter, slot, c.now);
        refusal != Refusal::none) {
        return refusal;
    }
    const Maneuver& maneuver = c.rules.maneuvers[fighter.maneuvers[slot].index()];
    return target_refusal(c.rules, maneuver, fighter, maneuver_target(c, fighter, maneuver));
}

void start_maneuver(Context& c, Fighter& fighter, std::size_t slot) {
    const ManeuverId id = fighter.maneuvers[slot];
    const Maneuver& maneuver = c.rules.maneuvers[id.index()];
    Fighter* target = maneuver_target(c, fighter, maneuver);
    spend_stamina(c, fighter, maneuver.stamina);
    change_resource(c, fighter, maneuver.resource, -maneuver.resource_cost);
    fighter.timers.maneuver_at[slot] =
        c.now + maneuver.cooldown / (bends(c.rules, fighter, Bend::tireless) ? 2 : 1);
    if (target != nullptr && maneuver.aim == Aim::enemy) {
        select_target(c, fighter, *target);
    }
    start_tell(c, fighter, Action::maneuver, target, id).may_read = true;
    if (maneuver.stops_autoattack) {
        stop_autoattack(c, fighter);
    }
    provoke_interrupts(c, fighter);
}

} // namespace riposte::sim
