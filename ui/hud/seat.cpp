// What the rules say of a player's fighter, for the HUD to show.
#include "sim/paths.h"
#include "sim/rules/lookup.h"
#include "sim/systems/attacking.h"
#include "sim/systems/interact.h"
#include "sim/systems/resources.h"
#include "ui/hud/hud.h"

#include <algorithm>

namespace riposte::ui {
namespace {

Reach reach_between(const sim::Rules& rules, const sim::Fighter& self, const sim::Fighter& target) {
    const sim::Length reach = sim::striking_range(rules, self, sim::Payoff::none);
    if (sim::in_reach(rules, self, target, reach)) {
        return Reach::within;
    }
    return sim::within(self.position, target.position, reach + target.radius) ? Reach::blocked
                                                                              : Reach::too_far;
}

void add_ways_to_leave(Seat& seat, const sim::Rules& rules, const sim::World& world) {
    const sim::Fighter* self = sim::find_player(world, seat.player);
    if (self == nullptr || !sim::is_fighting(*self)) {
        return;
    }
    if (std::ranges::any_of(world.fighters, [self](const sim::Fighter& other) {
            return sim::can_target(*self, other);
        })) {
        seat.disengage_chance = sim::sheet_of(rules, world, *self).disengage;
    }
    const sim::Interaction offered = sim::interaction_for(rules, world, *self);
    seat.at_way_out = offered.prompt == sim::Prompt::door &&
                      sim::leads_out(sim::encounter_of(rules, world),
                                     sim::room_of(rules, *self).doors[offered.index]);
}

void add_inabilities(Seat& seat, const sim::Rules& rules, const sim::World& world) {
    using enum sim::Action;
    if (const sim::Fighter* self = sim::find_player(world, seat.player)) {
        for (const sim::Action action : {attack, guard, brace, reposition, disengage}) {
            const bool moves = action == reposition || action == disengage;
            seat.unable.set(action, !sim::can_afford(rules, *self, action) ||
                                        (moves ? sim::is_rooted(rules, *self)
                                               : sim::is_helpless(rules, *self)));
        }
    }
}

// When a pressed Attack would be a finisher or a read, the odds are those of that blow.
sim::Fighter after_pressing_attack(const sim::Rules& rules, const Seat& seat, sim::Fighter self,
                                   const sim::Fighter& target) {
    const bool finishes = seat.finisher == sim::ReadOffer::open;
    if (finishes || (seat.stance_read == sim::ReadOffer::open &&
                     target.doing.activity == sim::Activity::brace)) {
        self.doing = {.target = target.id,
                      .maneuver =
                          finishes ? sim::weapon_of(rules, self).finisher : sim::ManeuverId{},
                      .activity = sim::Activity::windup,
                      .action = sim::Action::attack,
                      .payoff = finishes ? sim::Payoff::finisher : sim::Payoff::strike_brace};
    }
    return self;
}

void add_forecasts(Seat& seat, const sim::Rules& rules, const sim::World& world) {
    const sim::Fighter* self = sim::find_player(world, seat.player);
    const sim::Fighter* target = self == nullptr ? nullptr : sim::find_fighter(world, self->target);
    if (target == nullptr || !sim::is_fighting(*target) || !sim::is_fighting(*self)) {
        return;
    }
    seat.has_combo = !sim::weapon_of(rules, *self).combo_percents.empty();
    if (sim::weapon_of(rules, *self).ranged) {
        seat.range = sim::reach_of(rules, *self);
    }
    seat.reach = reach_between(rules, *self, *target);
    seat.too_far_to_outflank =
        !sim::within(self->position, target->position, rules.tuning.engaged_range + target->radius);
    seat.stance_read = sim::offer_for_stance(rules, world, *self, *target);
    seat.finisher = sim::offer_for_finisher(rules, world, *self, *target);
    seat.forecast =
        sim::forecast(rules, world, after_pressing_attack(rules, seat, *self, *target), *target);
    for (std::size_t slot = 0; slot < sim::maneuver_slots; ++slot) {
        if (!self->maneuvers[slot]) {
            continue;
        }
        sim::Forecast forecast = sim::forecast(rules, world, *self, *target, self->maneuvers[slot]);
        if (forecast.damage_max.total > 0) {
            seat.maneuver_forecasts[slot] = std::move(forecast);
        }
    }
}

} // namespace

void consult_rules(Seat& seat, const sim::Rules& rules, const sim::World& world) {
    add_forecasts(seat, rules, world);
    add_ways_to_leave(seat, rules, world);
    add_inabilities(seat, rules, world);
    seat.spoiled_reads = sim::spoiled_reads(rules, world, seat.player);
}

sim::Flags<sim::Action> spoiled_for_all(const HudView& view) {
    sim::Flags<sim::Action> spoiled;
    for (const Seat& seat : view.seats) {
        spoiled = &seat == &view.seats.front() ? seat.spoiled_reads : spoiled & seat.spoiled_reads;
    }
    return spoiled;
}

} // namespace riposte::ui
