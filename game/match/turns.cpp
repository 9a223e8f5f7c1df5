#include "game/match/turns.h"

#include "game/match/danger.h"
#include "sim/rules/lookup.h"

#include <algorithm>
#include <utility>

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
        return lands_in(tell) <= clock.dash_iframes;
    case TellKind::shot:
        return tell.readable;
    default:
        return tell.readable || lands_in(tell) <= clock.read_window;
    }
}

std::vector<BlowId> dangers_due(const TurnClock& clock, const Match& match, const Figure& self) {
    const Room& room = match.pack->rules.rooms[self.room.index()];
    std::vector<BlowId> due;
    for (const Telegraph& tell : match.choreography.telegraphs) {
        if (threatens(room, tell, self) && calls_for_answer(clock, tell)) {
            due.push_back(tell.blow);
        }
    }
    for (const Missile& missile : match.choreography.missiles) {
        const std::optional<Ticks> contact = contact_in(room, missile, self);
        if (contact && *contact <= (missile.unguardable ? clock.dash_iframes : clock.read_window)) {
            due.push_back(missile.blow);
        }
    }
    return due;
}

std::vector<OpenRead> open_reads(const Match& match, PlayerId player) {
    std::vector<OpenRead> open;
    for (const PendingAction& pending : pending_actions(match, player)) {
        if (pending.read == ReadOffer::open) {
            open.push_back({pending.fighter, pending.blow});
        }
    }
    return open;
}

// Replaces `known`. True if `current` has something that it lacked.
template <class T> bool has_news(std::vector<T>& known, std::vector<T> current) {
    const bool news = std::ranges::any_of(
        current, [&known](const T& one) { return std::ranges::find(known, one) == known.end(); });
    known = std::move(current);
    return news;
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

PendingAction pending_of(const Match& match, const Figure& self, const Figure& figure) {
    const Rules& rules = match.pack->rules;
    const Fighter& reader = *find_fighter(match.world, self.id);
    PendingAction pending{
        .fighter = figure.id,
        .target = figure.target,
        .action = action_under_way(figure),
        .maneuver = figure.maneuver,
        .lands_in = std::max(Ticks{}, figure.activity_length - figure.activity_elapsed),
        .read =
            offer_for_stance(rules, match.world, reader, *find_fighter(match.world, figure.id))};
    const std::vector<Telegraph>& tells = match.choreography.telegraphs;
    if (const auto tell = std::ranges::find(tells, figure.id, &Telegraph::source);
        tell != tells.end()) {
        pending.target = tell->target;
        pending.tell = tell->kind;
        pending.blow = tell->blow;
        pending.lands_in = lands_in(*tell);
        pending.threatens_player = threatens(rules.rooms[self.room.index()], *tell, self);
        if (pending.threatens_player && tell->readable) {
            pending.read = offer_for_tell(rules, match.world, reader, tell->kind, pending.lands_in);
        }
    }
    return pending;
}

PendingAction pending_of(const Match& match, const Figure& self, const Missile& missile,
                         Ticks contact) {
    const Rules& rules = match.pack->rules;
    const Fighter& reader = *find_fighter(match.world, self.id);
    const bool readable = !missile.unguardable && contact <= read_window(rules.tuning, reader);
    return {.fighter = missile.source,
            .target = self.id,
            .action = Action::attack,
            .lands_in = contact,
            .tell = missile.unguardable ? TellKind::unguardable : TellKind::shot,
            .threatens_player = true,
            .read = readable ? offer_for_tell(rules, match.world, reader, TellKind::shot, contact)
                             : ReadOffer::none,
            .blow = missile.blow};
}

} // namespace

TurnClock start_turns(const Tuning& tuning, PlayerId player) {
    return {.player = player,
            .beat = tuning.beat_ticks,
            .read_window = tuning.read_ticks,
            .dash_iframes = std::max(tuning.dash_iframe_ticks, Ticks{1})};
}

void resume(TurnClock& clock) {
    clock.hold.reset();
    clock.run_for = {};
}

void watch(TurnClock& clock, const Match& match) {
    const Choreography& seen = match.choreography;
    const Figure* self = fighting_figure(seen, clock.player);
    if (self == nullptr || seen.outcome != Outcome::unfinished) {
        resume(clock);
        return;
    }
    clock.run_for += Ticks{1};
    const bool ended = clock.was_acting && self->activity == Activity::idle;
    clock.was_acting = is_acting(*self) || (clock.was_acting && !ended);
    const bool new_read = has_news(clock.reads, open_reads(match, clock.player));
    if (has_news(clock.dangers, dangers_due(clock, match, *self))) {
        clock.hold = HoldReason::tell;
    } else if (new_read) {
        clock.hold = HoldReason::read;
    } else if (ended) {
        clock.hold = HoldReason::action_ended;
    } else if (clock.run_for >= clock.beat) {
        clock.hold = HoldReason::beat;
    }
}

std::vector<PendingAction> pending_actions(const Match& match, PlayerId player) {
    const Choreography& seen = match.choreography;
    std::vector<PendingAction> pending;
    const Figure* self = fighting_figure(seen, player);
    if (self == nullptr) {
        return pending;
    }
    for (const Figure& figure : seen.figures) {
        if (figure.room == self->room && action_under_way(figure) != Action::none) {
            pending.push_back(pending_of(match, *self, figure));
        }
    }
    const Room& room = match.pack->rules.rooms[self->room.index()];
    for (const Missile& missile : seen.missiles) {
        if (const std::optional<Ticks> contact = contact_in(room, missile, *self)) {
            pending.push_back(pending_of(match, *self, missile, *contact));
        }
    }
    return pending;
}

} // namespace riposte::game
