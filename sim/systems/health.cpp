#include "sim/systems/health.h"

#include "sim/systems/events.h"
#include "sim/systems/morale.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/statuses.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool is_heavy(const Context& c, const Fighter& victim, int damage) {
    const int threshold =
        percent_of(c.tuning.heavy_blow_percent, 100 + role_of(c.rules, victim).soak_percent);
    return std::int64_t{damage} * 100 >= std::int64_t{victim.max_hp} * threshold;
}

void fell(Context& c, const Casualty& casualty) {
    Fighter& victim = *casualty.victim;
    Fighter* killer = find_fighter(c.world, casualty.killer);
    const bool held_the_front = victim.engagement.has(Engagement::engaged);
    retire(c, victim, Presence::down);
    emit(c, cue::Defeated{}, killer, &victim, casualty.blow);
    if (killer != nullptr && killer->side != victim.side && killer->hp > 0) {
        gain_morale(*killer, c.tuning.morale_kill);
        raise_event(c, *killer, Event::kill, {&victim});
    }
    mourn(c, victim, held_the_front);
}

} // namespace

void take_damage(Context& c, Fighter* source, Fighter& victim, const Damage& damage, BlowId blow) {
    victim.shield -= damage.shield_stopped;
    if (damage.shield_stopped > 0 && victim.shield == 0) {
        emit(c, cue::ShieldBroken{}, source, &victim, blow);
        raise_event(c, victim, Event::shield_broken, {source, damage.shield_stopped});
    }
    const int least = entity_of(c.rules, victim).immortal ? 1 : 0;
    const int lost = std::min(damage.dealt, victim.hp - least);
    if (lost <= 0) {
        return;
    }
    victim.hp -= lost;
    raise_event(c, victim, Event::damaged, {source, lost});
    if (victim.flags.has(Capability::unaware)) {
        remove_statuses_if(c, victim, [](const HeldStatus& /*held*/, const Status& status) {
            return status.flags.has(Capability::unaware);
        });
    }
    if (source != nullptr) {
        credit_damage(c, *source, victim, lost);
    }
    if (victim.player) {
        raise_score(c.world.progress.taken[victim.player.index()], lost);
    }
    if (victim.hp == 0) {
        c.scratch.casualties.push_back(
            {&victim, source != nullptr ? source->id : FighterId{}, blow, c.depth});
    }
}

void suffer_wound(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow,
                  Flags<BlowKind> kinds) {
    if (damage <= 0) {
        return;
    }
    if (source != nullptr) {
        c.world.progress.last_wound_at = c.now;
    }
    victim.timers.wounded_at = c.now;
    victim.combo = 0;
    victim.chain = 0;
    if (victim.hp == 0) {
        return;
    }
    if (victim.player) {
        victim.timers.iframes_until = c.now + c.tuning.wound_iframe_ticks + Ticks{1};
    }
    // Only a stagger breaks a wind-up; otherwise autoattack alone would keep every foe flinching.
    const Activity activity = victim.doing.activity;
    const bool recovering = activity == Activity::recovery || activity == Activity::flinch;
    if (activity == Activity::idle ||
        (recovering && victim.doing.until < c.now + c.tuning.recovery_ticks)) {
        begin(c, victim, Activity::flinch, Action::none, c.tuning.recovery_ticks);
    }
    if (is_heavy(c, victim, damage)) {
        inflict(c, source, victim, State::staggered, c.tuning.stagger_ticks, blow);
    }
    raise_event(c, victim, Event::wounded, {source, damage, kinds});
    lose_morale(c, source, victim,
                c.tuning.morale_wound * std::min(damage, victim.max_hp) / victim.max_hp);
}

void heal(Context& c, Fighter* healer, Fighter& patient, int amount, ManeuverId maneuver) {
    const int healed =
        std::min(amount > 0 ? modified(c.rules, patient, Measure::healing, amount, {healer}) : 0,
                 patient.max_hp - patient.hp);
    if (healed <= 0 || patient.hp == 0) {
        return;
    }
    patient.hp += healed;
    emit(c, cue::Healed{healed}, healer, &patient, {}, maneuver);
    raise_event(c, patient, Event::healed, {healer, healed});
    if (healer != nullptr) {
        credit_healing(c, *healer, healed);
    }
}

void revive(Context& c, Fighter& healer, Fighter& patient, int percent) {
    if (patient.hp > 0) {
        return;
    }
    patient.hp = std::clamp(percent_of(patient.max_hp, std::min(percent, 100)), 1, patient.max_hp);
    if (!is_fighting(patient)) {
        bring_back(c, patient);
    }
    if (patient.player) { // tells at the fallen were not being watched
        patient.timers.iframes_until = c.now + c.tuning.heavy_tell_min_ticks;
    }
    emit(c, cue::Revived{patient.hp}, &healer, &patient);
}

void settle_defeats(Context& c) {
    std::vector<Casualty>& casualties = c.scratch.casualties;
    std::size_t kept = 0;
    for (Casualty& casualty : casualties) {
        Fighter& victim = *casualty.victim;
        if (victim.hp > 0 || !is_fighting(victim)) {
            continue;
        }
        c.depth = casualty.depth;
        if (casualty.told || !victim.events.has(Event::defeated)) {
            fell(c, casualty);
        } else {
            raise_event(c, victim, Event::defeated, {find_fighter(c.world, casualty.killer)});
            casualty.told = true;
            casualties[kept++] = casualty;
        }
    }
    c.depth = 0;
    casualties.resize(kept);
}

} // namespace riposte::sim
