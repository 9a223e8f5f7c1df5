#include "game/match/turns.h"

#include "game/match/danger.h"

#include <algorithm>

namespace riposte::game {

using namespace sim;

namespace {

// A flinch is not the player's doing, so its end is no reason to hold.
bool is_acting(const Figure& figure) {
    return figure.activity != Activity::idle && figure.activity != Activity::flinch;
}

// What cannot be guarded holds time when a dash would carry the player through it. A shot holds
// it only once the projectile is close, since that is when a guard is a read.
bool calls_for_answer(const TurnClock& clock, const Telegraph& tell) {
    switch (tell.kind) {
    case TellKind::unguardable:
    case TellKind::hazard:
        return lands_in(tell) <= clock.dash_cover;
    case TellKind::shot:
        return tell.readable;
    default:
        return tell.readable || lands_in(tell) <= clock.read_window;
    }
}

// True the first time that a blow is in its window.
bool announce_dangers(TurnClock& clock, const Choreography& seen, const Figure& self) {
    std::vector<BlowId> due;
    for (const Telegraph& tell : seen.telegraphs) {
        if (threatens(tell, self) && calls_for_answer(clock, tell)) {
            due.push_back(tell.blow);
        }
    }
    for (const Missile& missile : seen.missiles) {
        const std::optional<Ticks> contact = contact_in(missile, self);
        if (contact && *contact <= (missile.unguardable ? clock.dash_cover : clock.read_window)) {
            due.push_back(missile.blow);
        }
    }
    const bool fresh = std::any_of(due.begin(), due.end(), [&clock](BlowId blow) {
        return std::count(clock.announced.begin(), clock.announced.end(), blow) == 0;
    });
    clock.announced = std::move(due);
    return fresh;
}

Action action_under_way(const Figure& figure) {
    switch (figure.activity) {
    case Activity::windup:
        return figure.action;
    case Activity::guard:
        return Action::guard;
    case Activity::brace:
        return Action::brace;
    case Activity::dash:
        return Action::reposition;
    case Activity::retreat:
        return Action::disengage;
    default:
        return Action::none;
    }
}

} // namespace

TurnClock start_turns(const Tuning& tuning, PlayerId player) {
    return {.player = player,
            .beat = tuning.beat_ticks,
            .read_window = tuning.read_ticks,
            .dash_cover = std::max(tuning.dash_iframe_ticks, Ticks{1})};
}

void resume(TurnClock& clock) {
    clock.hold.reset();
    clock.run_for = {};
}

void watch(TurnClock& clock, const Choreography& seen) {
    const Figure* self = fighting_figure(seen, clock.player);
    if (self == nullptr || seen.outcome != Outcome::unfinished) {
        resume(clock);
        return;
    }
    clock.run_for += Ticks{1};
    const bool ended = clock.was_acting && self->activity == Activity::idle;
    clock.was_acting = is_acting(*self) || (clock.was_acting && !ended);
    if (announce_dangers(clock, seen, *self)) {
        clock.hold = HoldReason::tell;
    } else if (ended) {
        clock.hold = HoldReason::action_ended;
    } else if (clock.run_for >= clock.beat) {
        clock.hold = HoldReason::beat;
    }
}

std::vector<PendingAction> pending_actions(const Choreography& seen, PlayerId player) {
    std::vector<PendingAction> pending;
    const Figure* self = fighting_figure(seen, player);
    if (self == nullptr) {
        return pending;
    }
    for (const Figure& figure : seen.figures) {
        const Action action = action_under_way(figure);
        if (figure.room != self->room || figure.status != Status::fighting ||
            action == Action::none) {
            continue;
        }
        PendingAction entry{.fighter = figure.id,
                            .target = figure.target,
                            .maneuver = figure.maneuver,
                            .action = action,
                            .ends_in =
                                std::max(Ticks{}, figure.activity_length - figure.activity_elapsed),
                            .readable = figure.readable};
        for (const Telegraph& tell : seen.telegraphs) {
            if (tell.source == figure.id) {
                entry.target = tell.target;
                entry.tell = tell.kind;
                entry.ends_in = lands_in(tell);
                entry.threatens_player = threatens(tell, *self);
                entry.readable = tell.readable;
            }
        }
        pending.push_back(entry);
    }
    return pending;
}

} // namespace riposte::game
