#include "sim/reads.h"

#include "sim/systems/actions.h"
#include "sim/systems/attacking.h"
#include "sim/systems/dashes.h"
#include "sim/systems/movement.h"
#include "sim/systems/resources.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Ticks next_tick(const World& world) {
    return world.progress.tick + Ticks{1};
}

// Recovery does not count as busy: an answer cuts it short, or waits in the buffer until it ends.
bool is_too_busy_for(const Rules& rules, const Fighter& self, Action answer) {
    const Doing& doing = self.doing;
    return is_travelling(self) ||
           (doing.activity == Activity::windup &&
            (doing.action != Action::attack || doing.airborne ||
             (answer == Action::attack && doing.payoff != Payoff::none))) ||
           (doing.activity == Activity::flinch && self.states.has(State::staggered)) ||
           (answer == Action::reposition ? is_rooted(rules, self) : is_helpless(rules, self));
}

ReadOffer offer_with(const Rules& rules, const World& world, const Fighter& self, Action answer) {
    if (self.states.has(State::off_balance)) {
        return ReadOffer::off_balance;
    }
    if ((answer == Action::guard || answer == Action::brace) && self.doing.action == answer) {
        return ReadOffer::stance_up;
    }
    if (is_mashing(rules.tuning, self, answer, next_tick(world))) {
        return ReadOffer::just_lowered;
    }
    if (!can_afford(rules, self, answer)) {
        return ReadOffer::no_stamina;
    }
    return is_too_busy_for(rules, self, answer) ? ReadOffer::busy : ReadOffer::open;
}

// The swing that a press has earned is on its way already.
bool is_claiming(const Fighter& self, const Fighter& other) {
    return self.doing.payoff != Payoff::none && self.doing.target == other.id;
}

// A press made now would fire while the stance is still up, though it waits out a recovery.
bool outlasts_the_press(const Tuning& tuning, const World& world, const Fighter& self,
                        const Fighter& other) {
    const Activity own = self.doing.activity;
    const bool waits = own == Activity::recovery || own == Activity::flinch;
    const Ticks fires = std::max(next_tick(world), waits ? self.doing.until : Ticks{});
    const Doing& stance = other.doing;
    return fires < (stance.maneuver ? stance.until : stance.since + stance_length(tuning, other));
}

} // namespace

ReadOffer offer_for_tell(const Rules& rules, const World& world, const Fighter& self, TellKind kind,
                         Ticks /*lands_in*/) {
    const Answer answer = answer_to(kind);
    if (!can_be_hurt(self) || (answer != Answer::guard && answer != Answer::brace)) {
        return ReadOffer::none;
    }
    return offer_with(rules, world, self, answer == Answer::brace ? Action::brace : Action::guard);
}

ReadOffer offer_for_stance(const Rules& rules, const World& world, const Fighter& self,
                           const Fighter& other) {
    const auto is_fresh = [&](Activity stance) {
        return can_target(self, other) &&
               reads_stance(rules.tuning, other, stance, next_tick(world)) &&
               outlasts_the_press(rules.tuning, world, self, other);
    };
    if (is_fresh(Activity::guard) && !cannot_be_flanked(rules, other)) {
        return can_circle(rules, self, other, rules.tuning.engaged_range)
                   ? offer_with(rules, world, self, Action::reposition)
                   : ReadOffer::out_of_reach;
    }
    if (is_fresh(Activity::brace) && !is_claiming(self, other)) {
        return in_reach(rules, self, other, striking_range(rules, self, Payoff::strike_brace))
                   ? offer_with(rules, world, self, Action::attack)
                   : ReadOffer::out_of_reach;
    }
    return ReadOffer::none;
}

ReadOffer offer_for_finisher(const Rules& rules, const World& /*world*/, const Fighter& self,
                             const Fighter& other) {
    if (!can_target(self, other) || !is_finishable(other) || is_claiming(self, other)) {
        return ReadOffer::none;
    }
    if (!in_reach(rules, self, other, striking_range(rules, self, Payoff::finisher))) {
        return ReadOffer::out_of_reach;
    }
    return is_too_busy_for(rules, self, Action::attack) ? ReadOffer::busy : ReadOffer::open;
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
