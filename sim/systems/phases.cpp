#include "sim/systems/phases.h"

#include "sim/systems/effects.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/statuses.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// The player is watching the boss change, so nothing that was on its way lands meanwhile.
void clear_threats(Context& c, Fighter& boss) {
    for (Fighter& comrade : c.world.fighters) {
        const bool threatens = comrade.doing.activity == Activity::windup || comrade.next_step;
        if (threatens && comrade.side == boss.side && comrade.room == boss.room &&
            is_fighting(comrade) && !comrade.player) {
            break_off_action(c, nullptr, comrade);
            comrade.timers.swing_at =
                std::max(comrade.timers.swing_at, c.now + c.tuning.stagger_ticks);
        }
    }
    std::erase_if(c.world.projectiles, [&](const Projectile& shot) {
        return shot.missile.side == boss.side && shot.missile.room == boss.room;
    });
    std::erase_if(c.world.bursts, [&](const Burst& burst) { return burst.room == boss.room; });
    for (Zone& zone : c.world.zones) {
        zone.blow = zone.room == boss.room ? BlowId{} : zone.blow;
    }
}

void enter_next_phase(Context& c, Fighter& boss) {
    if (const Phase* last = phase_of(c.rules, boss)) {
        for (const StatusId status : last->statuses) {
            remove_status(c, boss, status);
        }
    }
    const Phase& phase = entity_of(c.rules, boss).phases[boss.phase++];
    emit(c,
         cue::PhaseBegan{boss.phase, phase.announced_as,
                         phase.statuses.empty() ? StatusId{} : phase.statuses[0]},
         &boss, nullptr);
    if (!phase.maneuvers.empty()) {
        set_maneuvers(boss, phase.maneuvers);
        boss.timers.maneuver_at = {};
    }
    clear_threats(c, boss);
    if (!is_broken(boss)) { // the finisher is still owed
        begin(c, boss, Activity::recovery, Action::none, c.tuning.stagger_ticks);
    }
    for (const StatusId status : phase.statuses) {
        give_status(c, &boss, boss, {status});
    }
    for (const Effect& effect : phase.effects) {
        deliver_effect(c, {.user = boss, .spot = boss.position, .phase = boss.phase}, effect,
                       &boss);
    }
}

} // namespace

void enter_phases(Context& c) {
    for (Fighter& boss : c.world.fighters) {
        const std::vector<Phase>& phases = entity_of(c.rules, boss).phases;
        // Most have no phases, and empty() is quicker to ask than size(), which divides.
        while (!phases.empty() && boss.phase < phases.size() && boss.hp > 0 && is_fighting(boss) &&
               boss.hp * 100 <= boss.max_hp * phases[boss.phase].below_percent) {
            enter_next_phase(c, boss);
        }
    }
}

} // namespace riposte::sim
