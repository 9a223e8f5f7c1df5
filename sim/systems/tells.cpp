#include "sim/systems/tells.h"

#include "sim/rules/formulas.h"
#include "sim/systems/aiming.h"
#include "sim/systems/events.h"
#include "sim/systems/maneuvers.h"
#include "sim/systems/movement.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"

namespace riposte::sim {
namespace {

bool is_horde(const Context& c) {
    return encounter_of(c.rules, c.world).kind == EncounterKind::horde;
}

Motion motion_of(const Rules& rules, const Fighter& fighter, Action action, ManeuverId maneuver) {
    const Maneuver* step = step_row(rules, maneuver);
    if (action == Action::reposition) {
        return Motion::outflank;
    }
    const bool stays =
        step == nullptr || (step->motion == Motion::leap && is_rooted(rules, fighter));
    return stays ? Motion::none : step->motion;
}

void hold_stance(Context& c, Fighter& fighter, const Fighter* target, ManeuverId id) {
    const Maneuver& step = c.rules.maneuvers[id.index()];
    const bool guards = step.answer == Answer::outflank;
    const Ticks length = windup_length(c.rules, fighter, id);
    begin(c, fighter, guards ? Activity::guard : Activity::brace,
          guards ? Action::guard : Action::brace, length)
        .maneuver = id;
    if (target != nullptr) {
        fighter.facing = heading_to(fighter.position, target->position, fighter.facing);
    }
    if (guards) {
        inflict(c, nullptr, fighter, State::guarded, forever);
    }
    fighter.next_step = step.next;
    fighter.timers.step_at =
        c.now + length + (is_in_string(c.rules, fighter) ? Ticks{} : c.tuning.beat_ticks);
}

} // namespace

bool may_add_tell(const Context& c, const Fighter& target, Ticks lands_at) {
    if (!target.player || is_horde(c)) {
        return true;
    }
    int tells = target.tells_aimed_here;
    for (const Incoming& other : c.scratch.incoming) {
        if (other.player != &target) {
            continue;
        }
        tells += other.claimed ? 1 : 0;
        if (std::max(other.lands_at - lands_at, lands_at - other.lands_at) <
            c.tuning.tell_gap_ticks) {
            return false;
        }
    }
    return tells < c.tuning.tells_per_player;
}

Ticks landing_time(const Context& c, const Fighter& fighter, const Fighter& target,
                   ManeuverId maneuver) {
    const bool flies = shots_of(c.rules, fighter, maneuver) > 0;
    return c.now + windup_length(c.rules, fighter, maneuver) +
           (flies ? flight_time(c.tuning, fighter.position, target.position) : Ticks{});
}

void count_tell_at(Context& c, Fighter& target, Ticks lands_at) {
    target.tells_aimed_here = static_cast<std::uint8_t>(std::min(255, target.tells_aimed_here + 1));
    if (target.player && !is_horde(c)) {
        c.scratch.incoming.push_back({&target, lands_at});
    }
}

Doing& start_tell(Context& c, Fighter& fighter, Action action, Fighter* target, ManeuverId maneuver,
                  Payoff payoff) {
    const bool outflanks = action == Action::reposition;
    const Ticks length = outflanks ? outflank_tell_length(c.rules, fighter)
                                   : windup_length(c.rules, fighter, maneuver);
    Doing& doing = begin(c, fighter, Activity::windup, action, length);
    fighter.traits.set(Trait::combo_pressed, false);
    fighter.traits.set(Trait::combo_spoiled, false);
    doing.blow = new_blow(c.world, fighter);
    doing.target = target != nullptr ? target->id : FighterId{};
    doing.maneuver = maneuver;
    doing.payoff = payoff;
    doing.motion = motion_of(c.rules, fighter, action, maneuver);
    doing.answer =
        doing.motion == Motion::outflank ? Answer::brace : answer_of(c.rules, fighter, maneuver);
    aim_tell(c, fighter);
    const TellKind kind = tell_kind(c.rules, fighter);
    doing.gathered = fighter.traits.has(Trait::gathered) && kind != TellKind::support &&
                     doing.answer != Answer::brace;
    take_part(c, fighter,
              kind == TellKind::support ? Participation::supporting : Participation::engaged);
    if (target != nullptr && target->side != fighter.side) {
        begin_fight(c, fighter, *target);
        fighter.traits.set(Trait::ran, false);
        count_tell_at(c, *target,
                      outflanks ? doing.until : landing_time(c, fighter, *target, maneuver));
        raise_event(c, *target, Event::pressured, {&fighter});
    }
    emit(c, cue::Telegraphed{kind, length}, &fighter, target, doing.blow, maneuver).position =
        fighter.position;
    return doing;
}

ManeuverId next_swing(const Rules& rules, const Fighter& fighter) {
    const Maneuver* waiting = step_row(rules, fighter.next_step);
    return waiting != nullptr && waiting->weapon == wielded(rules, fighter)
               ? fighter.next_step
               : weapon_of(rules, fighter).steps;
}

void start_step(Context& c, Fighter& fighter, Fighter* target, ManeuverId step) {
    const Maneuver& row = c.rules.maneuvers[step.index()];
    fighter.next_step = {};
    if (is_stance(row)) {
        hold_stance(c, fighter, target, step);
    } else {
        start_tell(c, fighter, row.weapon ? Action::attack : Action::maneuver, target, step)
            .may_read = true;
    }
}

bool is_in_string(const Rules& rules, const Fighter& fighter) {
    return fighter.next_step &&
           !(is_played(fighter) && rules.maneuvers[fighter.next_step.index()].weapon);
}

void continue_string(Context& c, Fighter& fighter) {
    const ManeuverId id = fighter.next_step;
    const Maneuver& step = c.rules.maneuvers[id.index()];
    Fighter* target = maneuver_target(c, fighter, step);
    // A player's weapon starts over after a pause, and so does a string that has waited a beat.
    if (!is_in_string(c.rules, fighter) || (needs_target(step) && target == nullptr) ||
        is_helpless(c.rules, fighter) || c.now - fighter.timers.step_at > c.tuning.beat_ticks) {
        fighter.next_step = {};
        return;
    }
    const bool must_wait = target != nullptr && step.aim == Aim::enemy && !is_stance(step) &&
                           !may_add_tell(c, *target, landing_time(c, fighter, *target, id));
    if (!must_wait && !is_travelling(fighter)) {
        start_step(c, fighter, target, id);
    }
}

TellKind tell_kind(const Rules& rules, const Fighter& fighter) {
    const Doing& doing = fighter.doing;
    if (doing.motion == Motion::outflank) {
        return TellKind::outflank;
    }
    if (doing.maneuver && rules.maneuvers[doing.maneuver.index()].aim != Aim::enemy) {
        return TellKind::support;
    }
    if (doing.answer != Answer::guard) {
        return doing.answer == Answer::brace ? TellKind::shove : TellKind::unguardable;
    }
    return is_shot(rules, fighter) ? TellKind::shot : TellKind::attack;
}

bool is_shot(const Rules& rules, const Fighter& fighter) {
    const Doing& doing = fighter.doing;
    return doing.area.shape == Shape::line &&
           (!doing.maneuver || shots_of(rules, fighter, doing.maneuver) > 0);
}

bool hits_own_side(const Fighter& fighter) {
    return fighter.side == Side::enemies && fighter.doing.answer == Answer::dash;
}

} // namespace riposte::sim
