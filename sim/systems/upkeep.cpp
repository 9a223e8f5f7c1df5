#include "sim/systems/upkeep.h"

#include "sim/systems/disengaging.h"
#include "sim/systems/events.h"
#include "sim/systems/health.h"
#include "sim/systems/morale.h"
#include "sim/systems/outcome.h"
#include "sim/systems/states.h"
#include "sim/systems/statuses.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// Such a timer reads 0 when it is not running, so the formulas can test it without a clock.
bool runs_out(Ticks& until, Ticks now) {
    if (until.value == 0 || now < until) {
        return false;
    }
    until = {};
    return true;
}

void expire_states(Context& c, Fighter& fighter) {
    for (std::size_t state = 0; state < count_of<State>; ++state) {
        if (fighter.states.has(static_cast<State>(state)) &&
            c.now >= fighter.timers.state_until[state]) {
            clear_state(c, fighter, static_cast<State>(state));
        }
    }
}

void return_stamina(const Context& c, Fighter& fighter) {
    const Activity activity = fighter.doing.activity;
    // Only a stance's first beat holds it back, or one left toggled on would starve its owner.
    const bool straining = (activity == Activity::guard || activity == Activity::brace) &&
                           c.now - fighter.doing.since <= c.tuning.beat_ticks;
    if (c.now >= fighter.timers.stamina_at && !straining) {
        fighter.stamina =
            std::min(fighter.stamina + modified(c.rules, fighter, Measure::stamina_return,
                                                c.tuning.stamina_per_second),
                     c.tuning.stamina_max * ticks_per_second);
    }
}

void pass_beat(Context& c, Fighter& fighter) {
    steady_nerve(c, fighter);
    fade_threat(c.tuning, fighter);
    raise_event(c, fighter, Event::beat);
    if (fighter.terrain.has(Terrain::safe)) {
        heal(c, nullptr, fighter, c.tuning.safe_heal_per_beat, {});
    }
    if (entity_of(c.rules, fighter).immortal &&
        c.now - fighter.timers.wounded_at >= round_length(c.tuning)) {
        heal(c, nullptr, fighter, fighter.max_hp, {});
    }
}

void summarise_for(Context& c, const Fighter& player) {
    const cue::RoundSummary summary{.round = c.now.value / round_length(c.tuning).value,
                                    .dealt = c.world.progress.dealt[player.player.index()],
                                    .taken = c.world.progress.taken[player.player.index()],
                                    .enemies_left = enemies_left(c.world),
                                    .wounded = player.hp * 2 <= player.max_hp,
                                    .stamina_low =
                                        stamina_points(player) < c.tuning.reposition_stamina};
    emit(c, summary, nullptr, &player);
}

void tell_consequences(Context& c) {
    const Progress& progress = c.world.progress;
    for (std::size_t index = 0; index < max_consequences; ++index) {
        if ((progress.consequences & (1U << index)) != 0) {
            emit(c, cue::ConsequenceApplied{progress.encounter, ConsequenceId::at(index)}, nullptr,
                 nullptr);
        }
    }
}

} // namespace

void keep_time(Context& c) {
    if (c.now == Ticks{1}) {
        tell_consequences(c);
    }
    const bool beat = c.now.value % c.tuning.beat_ticks.value == 0;
    for (Fighter& fighter : c.world.fighters) {
        if (!is_fighting(fighter)) {
            continue;
        }
        Timers& timers = fighter.timers;
        if (!fighter.traits.has(Trait::announced)) {
            announce_statuses(c, fighter);
        }
        if (c.now >= timers.statuses_due) {
            age_statuses(c, fighter);
        }
        if (fighter.states.any()) {
            expire_states(c, fighter);
        }
        runs_out(timers.braced_until, c.now);
        if (runs_out(timers.broken_until, c.now)) {
            rally_from_break(c, fighter);
        }
        if (runs_out(timers.flee_window_until, c.now)) {
            close_flee_window(c, fighter);
        }
        if (fighter.stamina < c.tuning.stamina_max * ticks_per_second) {
            return_stamina(c, fighter);
        }
        if (beat) {
            pass_beat(c, fighter);
        }
    }
}

void close_round(Context& c) {
    if (c.now.value % round_length(c.tuning).value != 0) {
        return;
    }
    for (Fighter& fighter : c.world.fighters) {
        fighter.traits.set(Trait::has_reaction);
        if (fighter.player) {
            summarise_for(c, fighter);
        }
    }
    c.world.progress.dealt = {};
    c.world.progress.taken = {};
}

} // namespace riposte::sim
