#include "game/match/turns.h"

#include "game/match/danger.h"
#include "sim/rules/lookup.h"

#include <algorithm>
#include <utility>

namespace riposte::game {

using namespace sim;

namespace {

// A tell or a projectile that will reach the player where they stand.
struct Threat {
    BlowId blow;
    FighterId source;
    TellKind kind = TellKind::attack;
    Ticks arrives_in;
    bool feint = false;
};

// The player, and all that is coming at them.
struct Outlook {
    const Rules& rules;
    const World& world;
    const Choreography& seen;
    const Figure& self;
    const Fighter& reader;
    Ticks window;
    std::vector<Threat> threats; // soonest first, and one for each blow
};

Outlook outlook_of(const Match& match, const Figure& self) {
    const Rules& rules = match.pack->rules;
    const Choreography& seen = match.choreography;
    const Room& room = rules.rooms[self.room.index()];
    const Fighter& reader = *find_fighter(match.world, self.id);
    Outlook outlook{rules, match.world, seen, self, reader, read_window(rules, reader)};
    const auto add = [&outlook](const Threat& one) {
        if (std::ranges::find(outlook.threats, one.blow, &Threat::blow) == outlook.threats.end()) {
            outlook.threats.push_back(one);
        }
    };
    for (const Telegraph& tell : seen.telegraphs) {
        if (threatens(room, tell, self)) {
            add({tell.blow, tell.source, tell.kind, arrives_in(rules, seen, tell, self),
                 tell.maneuver && rules.maneuvers[tell.maneuver.index()].feint});
        }
    }
    for (const Missile& missile : seen.missiles) {
        const std::optional<Ticks> contact = contact_in(room, missile, self);
        if (contact && missile.blow != reader.last_shot) {
            add({missile.blow, missile.source,
                 missile.unguardable ? TellKind::unguardable : TellKind::shot, *contact});
        }
    }
    std::ranges::stable_sort(outlook.threats, {},
                             [](const Threat& one) { return one.arrives_in.value; });
    return outlook;
}

// What cannot be read is due when a dash would carry the player through it.
bool is_due(const Outlook& outlook, const Threat& one) {
    const Ticks iframes = std::max(outlook.rules.tuning.dash_iframe_ticks, Ticks{1});
    return !one.feint &&
           one.arrives_in <= (answer_to(one.kind) == Answer::dash ? iframes : outlook.window);
}

// One stance answers one tick, so a blow waits for any that comes before it. It also waits while
// the player slides, which may carry them out of it.
ReadOffer offer_for(const Outlook& outlook, const Threat& one) {
    if (!is_due(outlook, one)) {
        return ReadOffer::none;
    }
    const ReadOffer offer =
        offer_for_tell(outlook.rules, outlook.world, outlook.reader, one.kind, one.arrives_in);
    const Threat& first = outlook.threats.front();
    const bool waits = first.arrives_in < one.arrives_in ||
                       answer_to(first.kind) != answer_to(one.kind) ||
                       outlook.seen.tick + Ticks{1} < outlook.reader.timers.shoved_until;
    return offer == ReadOffer::open && waits ? ReadOffer::busy : offer;
}

// An opening is not offered while the answer to a blow would cut its taking short.
ReadOffer with_time_for(const Outlook& outlook, ReadOffer offer) {
    const Tuning& tuning = outlook.rules.tuning;
    const Ticks takes = std::max(tuning.dash_ticks, tuning.player_windup_ticks + outlook.window);
    const Activity activity = outlook.self.activity;
    const bool hurried =
        activity == Activity::recovery || activity == Activity::flinch ||
        (activity == Activity::windup && outlook.reader.doing.payoff != Payoff::none) ||
        (!outlook.threats.empty() && outlook.threats.front().arrives_in <= takes);
    return offer == ReadOffer::open && hurried ? ReadOffer::busy : offer;
}

// A flinch is not the player's doing, so its end is no reason to hold.
bool is_acting(const Figure& figure) {
    return figure.activity != Activity::idle && figure.activity != Activity::flinch;
}

std::vector<BlowId> dangers_due(const Outlook& outlook) {
    std::vector<BlowId> due;
    for (const Threat& one : outlook.threats) {
        if (is_due(outlook, one)) {
            due.push_back(one.blow);
        }
    }
    return due;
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

PendingAction pending_of(const Outlook& outlook, const Figure& figure) {
    const Fighter& fighter = *find_fighter(outlook.world, figure.id);
    PendingAction pending{
        .fighter = figure.id,
        .target = figure.target,
        .action = action_under_way(figure),
        .maneuver = figure.maneuver,
        .lands_in = std::max(Ticks{}, figure.activity_length - figure.activity_elapsed),
        .read = with_time_for(
            outlook, offer_for_stance(outlook.rules, outlook.world, outlook.reader, fighter))};
    const std::vector<Telegraph>& tells = outlook.seen.telegraphs;
    const auto tell = std::ranges::find(tells, figure.id, &Telegraph::source);
    if (tell == tells.end()) {
        return pending;
    }
    pending.target = tell->target;
    pending.tell = tell->kind;
    pending.blow = tell->blow;
    pending.lands_in = lands_in(*tell);
    if (const auto one = std::ranges::find(outlook.threats, tell->blow, &Threat::blow);
        one != outlook.threats.end()) {
        pending.threatens_player = true;
        pending.read = offer_for(outlook, *one);
    }
    return pending;
}

void add_finisher(const Outlook& outlook, const Figure& foe, std::vector<PendingAction>& pending) {
    const ReadOffer offer = offer_for_finisher(outlook.rules, outlook.world, outlook.reader,
                                               *find_fighter(outlook.world, foe.id));
    if (offer != ReadOffer::none) {
        pending.push_back({.fighter = foe.id, .read = with_time_for(outlook, offer)});
    }
}

Action answer_for(const PendingAction& pending) {
    if (pending.tell) {
        return answer_to(*pending.tell) == Answer::brace ? Action::brace : Action::guard;
    }
    return pending.action == Action::guard ? Action::reposition : Action::attack;
}

} // namespace

TurnClock start_turns(const Tuning& tuning, PlayerId player) {
    return {.player = player, .beat = tuning.beat_ticks};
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
    if (has_news(clock.dangers, dangers_due(outlook_of(match, *self)))) {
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
    std::vector<PendingAction> pending;
    const Figure* self = fighting_figure(match.choreography, player);
    if (self == nullptr) {
        return pending;
    }
    const Outlook outlook = outlook_of(match, *self);
    for (const Figure& figure : match.choreography.figures) {
        if (figure.room != self->room || figure.presence != Presence::fighting) {
            continue;
        }
        if (action_under_way(figure) != Action::none) {
            pending.push_back(pending_of(outlook, figure));
        }
        if (figure.finishable) {
            add_finisher(outlook, figure, pending);
        }
    }
    for (const Threat& one : outlook.threats) {
        if (std::ranges::find(pending, one.blow, &PendingAction::blow) == pending.end()) {
            pending.push_back({.fighter = one.source,
                               .target = self->id,
                               .action = Action::attack,
                               .lands_in = one.arrives_in,
                               .tell = one.kind,
                               .threatens_player = true,
                               .read = offer_for(outlook, one),
                               .blow = one.blow});
        }
    }
    return pending;
}

std::vector<OpenRead> open_reads(const Match& match, PlayerId player) {
    std::vector<OpenRead> open;
    for (const PendingAction& pending : pending_actions(match, player)) {
        if (pending.read == ReadOffer::open) {
            open.push_back({pending.fighter, pending.blow, answer_for(pending)});
        }
    }
    return open;
}

} // namespace riposte::game
