#include "sim/systems/health.h"

#include "sim/systems/effects.h"
#include "sim/systems/morale.h"
#include "sim/systems/resources.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

bool is_heavy(const Context& c, const Fighter& victim, int damage) {
    const int threshold =
        percent_of(c.tuning.heavy_blow_percent, 100 + role_of(c.rules, victim).soak_percent);
    return std::int64_t{damage} * 100 >= std::int64_t{victim.max_hp} * threshold;
}

void enter_phases(Context& c, Fighter& boss) {
    const std::vector<Phase>& phases = entity_of(c.rules, boss).phases;
    while (boss.phase < phases.size() &&
           boss.hp * 100 <= boss.max_hp * phases[boss.phase].below_percent) {
        const Phase& phase = phases[boss.phase++];
        emit(c, cue::PhaseBegan{boss.phase, phase.bend}, &boss, nullptr);
        if (!phase.maneuvers.empty()) {
            set_maneuvers(boss, phase.maneuvers);
            boss.timers.maneuver_at = {};
        }
        // A tell begun under the old phase must not land under the new one's rule.
        begin(c, boss, Activity::recovery, Action::none, c.tuning.stagger_ticks);
        for (const Effect& effect : phase.effects) {
            apply_effect(c, {.user = boss, .spot = boss.position, .phase = boss.phase}, boss,
                         effect);
        }
    }
}

void fell(Context& c, const Casualty& casualty) {
    Fighter& victim = *casualty.victim;
    Fighter* killer = find_fighter(c.world, casualty.killer);
    const bool held_the_front = victim.engagement.has(Engagement::engaged);
    retire(c, victim, Presence::down);
    emit(c, cue::Defeated{}, killer, &victim, casualty.blow);
    if (killer != nullptr && killer->side != victim.side && killer->hp > 0) {
        gain_morale(*killer, c.tuning.morale_kill);
        trigger(c, *killer, Trigger::kill);
    }
    mourn(c, victim, held_the_front);
}

} // namespace

void reduce_health(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow) {
    const int least = entity_of(c.rules, victim).immortal ? 1 : 0;
    const int lost = std::min(damage, victim.hp - least);
    if (lost <= 0) {
        return;
    }
    victim.hp -= lost;
    if (source != nullptr) {
        credit_damage(c, *source, victim, lost);
    }
    if (victim.player) {
        raise_score(c.world.progress.taken[victim.player.index()], lost);
    }
    if (victim.hp == 0) {
        c.scratch.casualties.push_back(
            {&victim, source != nullptr ? source->id : FighterId{}, blow});
    }
}

void suffer_wound(Context& c, Fighter* source, Fighter& victim, int damage, BlowId blow) {
    if (source != nullptr) {
        c.world.progress.last_wound_at = c.now;
    }
    victim.timers.wounded_at = c.now;
    victim.combo = 0;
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
    trigger(c, victim, Trigger::wounded);
    lose_morale(c, victim, c.tuning.morale_wound * std::min(damage, victim.max_hp) / victim.max_hp);
}

void heal(Context& c, Fighter* healer, Fighter& patient, int amount, ManeuverId maneuver) {
    const int healed = std::min(amount, patient.max_hp - patient.hp);
    if (healed <= 0 || patient.hp == 0) {
        return;
    }
    patient.hp += healed;
    emit(c, cue::Healed{healed}, healer, &patient, {}, maneuver);
    if (healer != nullptr) {
        credit_healing(c, *healer, healed);
    }
}

void settle_defeats(Context& c) {
    for (Fighter& fighter : c.world.fighters) {
        if (!entity_of(c.rules, fighter).phases.empty() && fighter.hp < fighter.max_hp &&
            fighter.hp > 0 && is_fighting(fighter)) {
            enter_phases(c, fighter);
        }
    }
    for (const Casualty& casualty : c.scratch.casualties) {
        if (is_fighting(*casualty.victim)) {
            fell(c, casualty);
        }
    }
    c.scratch.casualties.clear();
}

} // namespace riposte::sim
