#include "sim/systems/reactions.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/blows.h"
#include "sim/systems/dice.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"
#include "sim/systems/threat.h"

namespace riposte::sim {
namespace {

// A player spends a reaction only when they have readied it.
bool will_react(const Rules& rules, const Fighter& fighter) {
    return !is_helpless(rules, fighter) && fighter.traits.has(Trait::has_reaction) &&
           fighter.hp > 0 && can_be_hurt(fighter) && !fighter.states.has(State::fleeing) &&
           !fighter.states.has(State::staggered) &&
           (is_played(fighter) ? fighter.traits.has(Trait::readied) : !fighter.mind.is_puppet);
}

// Calls visit(foe) for each foe beside the fighter that could swing at it out of turn.
template <class Visit> void for_each_ready_foe(Context& c, const Fighter& fighter, Visit visit) {
    for_each_in_reach(c, fighter, opposite(fighter.side), c.tuning.engaged_range,
                      [&](Fighter& foe) {
                          // Autoattack must not swallow a reaction that a player has readied.
                          const bool free = foe.doing.activity == Activity::idle ||
                                            foe.doing.activity == Activity::brace ||
                                            (is_played(foe) && foe.doing.action == Action::attack);
                          if (free && will_react(c.rules, foe) && !weapon_of(c.rules, foe).ranged &&
                              !foe.next_step &&
                              may_add_tell(c, fighter, c.now + windup_length(c.rules, foe, {}))) {
                              visit(foe);
                          }
                      });
}

void step_in_front(Context& c, Fighter& ally, const Fighter& shielded, const Fighter& attacker) {
    const Heading toward = heading_to(shielded.position, attacker.position);
    // Its guard comes along for this one blow, so the stance is not dropped in the usual way.
    if (ally.doing.activity == Activity::guard) {
        ally.doing.activity = Activity::idle;
        ally.timers.state_until[index_of(State::guarded)] = c.now;
    }
    Doing& doing = begin(c, ally, Activity::intercept, Action::none, c.tuning.recovery_ticks * 2);
    doing.area.origin = ally.position;
    doing.landing = slide(room_of(c.rules, ally), shielded.position,
                          toward * (shielded.radius + ally.radius / 2));
    doing.target = shielded.id;
    ally.facing = toward;
}

} // namespace

int step_in_chance(const Rules& rules, const Fighter& ally, const Fighter& shielded, Ticks now) {
    const Doing& doing = ally.doing;
    // Stepping in must never cost a player their i-frames or their own riposte.
    const bool safe_as_it_is =
        now < ally.timers.iframes_until || is_reading(rules, ally, Activity::guard, now);
    const bool committed = doing.activity == Activity::dash ||
                           doing.activity == Activity::retreat ||
                           (doing.activity == Activity::windup && doing.action != Action::attack) ||
                           (ally.next_step && !ally.player);
    const bool can = ally.id != shielded.id && ally.side == shielded.side &&
                     ally.room == shielded.room && will_react(rules, ally) && !committed &&
                     !safe_as_it_is && !is_rooted(rules, ally) &&
                     within(ally.position, shielded.position, rules.tuning.intercept_range) &&
                     can_walk(room_of(rules, ally), ally.position, shielded.position);
    return can ? intercept_chance(rules, ally, &shielded) : 0;
}

Fighter* try_intercept(Context& c, const Contact& contact) {
    const Fighter& shielded = *contact.target;
    Fighter* likeliest = nullptr;
    int best = 0;
    for_each_near(c, shielded.room, shielded.side, shielded.position, c.tuning.intercept_range,
                  [&](Fighter& ally) {
                      if (const int chance = step_in_chance(c.rules, ally, shielded, c.now);
                          chance > best && !is_riposting(c, ally)) {
                          best = chance;
                          likeliest = &ally;
                      }
                  });
    if (likeliest == nullptr ||
        !passes(c, RollKind::intercept, *likeliest, &shielded, best, contact.blow)) {
        return nullptr;
    }
    spend_reaction(*likeliest);
    step_in_front(c, *likeliest, shielded, *contact.source);
    credit_control(c, *likeliest, *contact.source);
    emit(c, cue::Intercepted{}, likeliest, &shielded, contact.blow);
    return likeliest;
}

void provoke_opportunity_attacks(Context& c, Fighter& leaver) {
    for_each_ready_foe(c, leaver, [&](Fighter& foe) {
        if (passes(c, RollKind::opportunity, foe, &leaver, c.tuning.opportunity_chance)) {
            spend_reaction(foe);
            emit(c, cue::Opportunity{}, &foe, &leaver);
            start_tell(c, foe, Action::attack, &leaver);
        }
    });
}

void provoke_interrupts(Context& c, Fighter& caster) {
    for_each_ready_foe(c, caster, [&](Fighter& foe) {
        if (is_played(foe) || passes(c, RollKind::interrupt, foe, &caster,
                                     entity_of(c.rules, foe).interrupt_chance)) {
            spend_reaction(foe);
            start_tell(c, foe, Action::attack, &caster).interrupts = true;
        }
    });
}

void spend_reaction(Fighter& fighter) {
    fighter.traits.set(Trait::has_reaction, false);
    fighter.traits.set(Trait::readied, false);
}

} // namespace riposte::sim
