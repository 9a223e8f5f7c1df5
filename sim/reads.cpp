#include "sim/reads.h"

#include "sim/systems/actions.h"
#include "sim/systems/dashes.h"
#include "sim/systems/movement.h"
#include "sim/systems/resources.h"

namespace riposte::sim {
namespace {

Ticks next_tick(const World& world) {
    return world.progress.tick + Ticks{1};
}

// Recovery does not count as busy: an answer cuts it short, or waits in the buffer until it ends.
bool is_too_busy_for(const Fighter& self, Action answer) {
    const Doing& doing = self.doing;
    return is_travelling(self) ||
           (doing.activity == Activity::windup && doing.action != Action::attack) ||
           (doing.activity == Activity::flinch && self.states.has(State::staggered)) ||
           (answer == Action::reposition && self.states.has(State::pinned));
}

ReadOffer offer_with(const Rules& rules, const World& world, const Fighter& self, Action answer) {
    if (answer == Action::guard || answer == Action::brace) {
        if (self.doing.action == answer) {
            return ReadOffer::stance_up;
        }
        if (just_dropped(rules.tuning, self, answer, next_tick(world))) {
            return ReadOffer::just_lowered;
        }
    }
    if (!can_afford(rules, self, stamina_cost(rules.tuning, answer))) {
        return ReadOffer::no_stamina;
    }
    return is_too_busy_for(self, answer) ? ReadOffer::busy : ReadOffer::open;
}

} // namespace

ReadOffer offer_for_tell(const Rules& rules, const World& world, const Fighter& self, TellKind kind,
                         Ticks lands_in) {
    if (!can_be_hurt(self) || world.progress.tick + lands_in < self.timers.iframes_until) {
        return ReadOffer::none;
    }
    return offer_with(rules, world, self,
                      kind == TellKind::outflank ? Action::brace : Action::guard);
}

ReadOffer offer_for_stance(const Rules& rules, const World& world, const Fighter& self,
                           const Fighter& other) {
    const auto is_fresh = [&](Activity stance) {
        return can_target(self, other) &&
               reads_stance(rules.tuning, other, stance, next_tick(world));
    };
    if (is_fresh(Activity::guard) && !cannot_be_flanked(rules, other)) {
        return can_circle(rules, self, other, rules.tuning.engaged_range)
                   ? offer_with(rules, world, self, Action::reposition)
                   : ReadOffer::out_of_reach;
    }
    if (is_fresh(Activity::brace) && self.sure_hit != other.id) {
        return in_reach(rules, self, other, reach_of(rules, self))
                   ? offer_with(rules, world, self, Action::attack)
                   : ReadOffer::out_of_reach;
    }
    return ReadOffer::none;
}

Flags<Action> spoiled_reads(const Rules& rules, const World& world, PlayerId player) {
    Flags<Action> spoiled;
    if (const Fighter* self = find_player(world, player)) {
        for (const Action answer :
             {Action::attack, Action::guard, Action::brace, Action::reposition}) {
            spoiled.set(answer, offer_with(rules, world, *self, answer) != ReadOffer::open);
        }
    }
    return spoiled;
}

} // namespace riposte::sim
