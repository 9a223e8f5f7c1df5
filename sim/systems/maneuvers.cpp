#include "sim/systems/maneuvers.h"

#include "sim/systems/actions.h"
#include "sim/systems/deck.h"
#include "sim/systems/events.h"
#include "sim/systems/participation.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/tells.h"

namespace riposte::sim {
namespace {

int resource_price(const Rules& rules, const Fighter& fighter, const Maneuver& maneuver) {
    return maneuver.resource && maneuver.resource_cost > 0
               ? modified(rules, fighter, Measure::resource_cost, maneuver.resource_cost)
               : 0;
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

} // namespace

Refusal own_refusal(const Rules& rules, const Fighter& fighter, std::size_t slot, Ticks now) {
    if (slot >= maneuver_slots || !fighter.maneuvers[slot]) {
        return Refusal::no_maneuver;
    }
    const Maneuver& maneuver = rules.maneuvers[fighter.maneuvers[slot].index()];

    if (now < fighter.timers.maneuver_at[slot]) {
        return Refusal::cooldown;
    }
    if (!can_afford(rules, fighter, maneuver.stamina)) {
        return Refusal::stamina;
    }
    if (const int price = resource_price(rules, fighter, maneuver); price > 0) {
        const std::optional<std::size_t> held = resource_slot(rules, fighter, maneuver.resource);
        if (!held || fighter.resources[*held] < price) {
            return Refusal::resource;
        }
    }
    if (maneuver.motion != Motion::none && is_rooted(rules, fighter)) {
        return Refusal::pinned;
    }
    return holds_for_self(rules, maneuver.needs, fighter) ? Refusal::none : Refusal::prerequisite;
}

bool suits_target(const Maneuver& maneuver, const Fighter& target) {
    return holds_for_target(maneuver.needs, &target);
}

bool needs_target(const Maneuver& maneuver) {
    const bool is_round = maneuver.shape == Shape::circle || maneuver.shape == Shape::ring;
    return maneuver.aim != Aim::self &&
           (!is_round || maneuver.anchor == Anchor::target || maneuver.motion == Motion::leap);
}

Length working_range(const Rules& rules, const Fighter& fighter, const Maneuver& maneuver) {
    if (maneuver.motion == Motion::outflank || is_stance(maneuver)) {
        return rules.tuning.engaged_range;
    }
    if (maneuver.swings && maneuver.motion != Motion::leap) {
        const bool by_hand = weapon_of(rules, fighter).ranged &&
                             (maneuver.answer == Answer::brace || maneuver.motion != Motion::none);
        return by_hand ? rules.tuning.melee_reach : reach_of(rules, fighter);
    }
    if (needs_target(maneuver)) {
        return maneuver.range;
    }
    // A round area does not grow to meet a body's edge.
    return std::max(Length{}, maneuver.radius +
                                  (maneuver.shape == Shape::ring ? maneuver.width : Length{}) -
                                  ordinary_body);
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
    return in_reach(rules, fighter, *target, working_range(rules, fighter, maneuver))
               ? Refusal::none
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
    spend_stamina(c, fighter, stamina_price(c.rules, fighter, maneuver.stamina));
    change_resource(c, fighter, maneuver.resource, -resource_price(c.rules, fighter, maneuver));
    fighter.timers.maneuver_at[slot] = c.now + cooldown_of(c.rules, fighter, maneuver);
    if (fighter.traits.has(Trait::has_deck)) {
        discard_card(c.world, fighter, slot);
    }
    if (target != nullptr && maneuver.aim == Aim::enemy) {
        select_target(c, fighter, *target);
    }
    start_step(c, fighter, target, id);
    raise_event(c, fighter, Event::maneuver_used, {target});
    if (maneuver.stops_autoattack) {
        stop_autoattack(c, fighter);
    }
    provoke_interrupts(c, fighter);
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

Ticks cooldown_of(const Rules& rules, const Fighter& fighter, const Maneuver& maneuver) {
    return fighter.traits.has(Trait::has_deck)
               ? Ticks{}
               : modified(rules, fighter, Measure::cooldown, maneuver.cooldown);
}

} // namespace riposte::sim
