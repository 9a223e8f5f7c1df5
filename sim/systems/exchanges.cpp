#include "sim/systems/exchanges.h"

#include "sim/systems/events.h"
#include "sim/systems/morale.h"
#include "sim/systems/projectiles.h"
#include "sim/systems/pushes.h"
#include "sim/systems/releases.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void lengthen_chain(const Tuning& tuning, Fighter& reader, Feat feat) {
    const bool differs = reader.chain > 0 && feat != reader.last_read;
    reader.chain =
        static_cast<std::uint8_t>(differs ? std::min(reader.chain + 1, tuning.chain_max) : 1);
    reader.last_read = feat;
}

// So that a flurry can be answered blow by blow.
void lift_limits(Fighter& reader) {
    Timers& timers = reader.timers;
    timers.guard_dropped = timers.brace_dropped = timers.attack_pressed = timers.dash_pressed =
        long_ago;
}

Event event_of(Feat feat) {
    return EnumTable<Feat, Event>{Event::riposte,      Event::stand_firm, Event::outflank_guard,
                                  Event::strike_brace, Event::read,       Event::finisher}[feat];
}

void break_brace(Context& c, Fighter& striker, Fighter& victim) {
    victim.traits.set(Trait::gathered, false);
    if (!has_flag(c.rules, victim, Capability::unstoppable) && !victim.player) {
        force_state(c, &striker, victim, State::staggered, c.tuning.stagger_ticks);
        reel(c, &striker, victim, c.tuning.stagger_ticks);
    } else if (victim.doing.activity == Activity::brace || victim.doing.gathered) {
        break_off_action(c, &striker, victim);
    }
    victim.timers.braced_until = {};
    if (victim.player) {
        unbalance(c, &striker, victim);
    }
}

} // namespace

void note_read(Context& c, Fighter& reader, Fighter& other, Feat feat, BlowId blow) {
    lengthen_chain(c.tuning, reader, feat);
    emit(c, cue::Read{feat, reader.chain}, &reader, &other, blow);
    count_feat(c, reader, feat);
    lift_limits(reader);
    for (const Event event : {event_of(feat), Event::read}) {
        raise_event(c, reader, event, {&other, reader.chain});
    }
    raise_event(c, other, Event::was_read, {&reader, reader.chain});
    if (is_fighting(other)) { // a shot can outlive its shooter
        lose_morale(c, &reader, other,
                    modified(c.rules, reader, Measure::morale_dealt,
                             c.tuning.read_morale * reader.chain, {&other}));
    }
}

void count_feat(Context& c, const Fighter& fighter, Feat feat) {
    if (fighter.player && encounter_of(c.rules, c.world).objective.feat == feat) {
        raise_score(c.world.progress.feats, 1);
    }
}

void counter(Context& c, const Contact& contact) {
    Fighter& defender = *contact.target;
    emit(c, cue::Counter{}, &defender, contact.source, contact.blow);
    unbalance(c, &defender, *contact.source, contact.blow);
    defender.timers.swing_at = c.now;
    if (!defender.player) {
        defender.timers.step_at = std::min(defender.timers.step_at, c.now);
    }
}

void answer_blow(Context& c, const Contact& contact) {
    Fighter& reader = *contact.target;
    Fighter& attacker = *contact.source;
    // Neither answer has a tell, so only the party gives them.
    const bool answers = reader.side == Side::party && reader.hp > 0;
    if (contact.ranged) {
        if (answers) {
            return_shot(c, contact);
        }
        return;
    }
    // A brace just dropped does not get to roll against a read.
    attacker.timers.braced_until = {};
    counter(c, contact);
    if (answers && attacker.hp > 0 &&
        in_reach(c.rules, reader, attacker, reach_of(c.rules, reader) + c.tuning.lunge_distance)) {
        strike_at_once(c, reader, attacker);
    }
}

void stand_firm(Context& c, Fighter& reader, Fighter& mover, BlowId blow) {
    // Spent rather than dropped, so bracing again at once may still be a read.
    if (reader.doing.activity == Activity::brace) {
        reader.doing = {.since = c.now};
        change_stamina(c.tuning, reader, stamina_price(c.rules, reader, Action::brace));
    }
    if (!is_broken(mover)) {
        begin(c, mover, Activity::flinch, Action::none,
              mover.player ? c.tuning.recovery_ticks : c.tuning.stagger_ticks);
    }
    mover.next_step = {};
    mover.timers.braced_until = {};
    mover.timers.shoved_until = {};
    note_read(c, reader, mover, Feat::stand_firm, blow);
    unbalance(c, &reader, mover, blow);
    reader.facing = heading_to(reader.position, mover.position, reader.facing);
    if (!mover.player) {
        shove(c, &reader, mover, reader.facing,
              push_length(c.rules, reader, mover, c.tuning.stand_firm_push), blow);
    }
}

void open_payoff(Context& c, const Contact& contact) {
    if (contact.payoff == Payoff::strike_brace) {
        clear_state(c, *contact.target, State::guarded); // one raised since the brace is too late
        note_read(c, *contact.source, *contact.target, Feat::strike_brace, contact.blow);
    } else if (contact.payoff == Payoff::outflank) {
        knock_guard_aside(c, *contact.target);
    } else if (contact.payoff == Payoff::finisher) {
        emit(c, cue::Finisher{}, contact.source, contact.target, contact.blow, contact.maneuver);
        count_feat(c, *contact.source, Feat::finisher);
    }
}

void close_payoff(Context& c, const Contact& contact, int damage) {
    Fighter& victim = *contact.target;
    if (contact.payoff == Payoff::strike_brace && victim.hp > 0) {
        break_brace(c, *contact.source, victim);
    } else if (contact.payoff == Payoff::outflank || contact.payoff == Payoff::outflank_guard) {
        expose(c, contact.source, victim, contact.blow); // afterwards, or its own blow would end it
    } else if (contact.payoff == Payoff::finisher) {
        spend_opening(c, victim);
        contact.source->timers.attack_pressed = long_ago;
        raise_event(c, *contact.source, Event::finisher, {&victim, damage});
    }
}

void gather(Context& c, Fighter& fighter) {
    fighter.traits.set(Trait::gathered);
    gain_morale(fighter, c.tuning.gather_morale);
    emit(c, cue::Gathered{}, &fighter, nullptr);
    raise_event(c, fighter, Event::gathered);
}

} // namespace riposte::sim
