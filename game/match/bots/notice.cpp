#include "game/match/bots/notice.h"

#include "game/match/danger.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

Danger danger_of(const Perception& view, const Telegraph& tell) {
    return {.blow = tell.blow,
            .area = tell.area,
            .lands_in = lands_in(tell),
            .kind = tell.kind,
            .reaches_me = threatens(view.room, tell, view.self),
            .readable = tell.readable};
}

Danger danger_of(const Perception& view, const Missile& missile) {
    const std::optional<Ticks> contact = contact_in(view.room, missile, view.self);
    return {.blow = missile.blow,
            .area = path_of(missile),
            .lands_in = contact.value_or(view.tuning.beat_ticks),
            .kind = missile.unguardable ? TellKind::unguardable : TellKind::shot,
            .reaches_me = contact.has_value(),
            .in_flight = true,
            .readable = contact && *contact <= view.tuning.read_ticks};
}

} // namespace

std::vector<Danger> notice_dangers(const Perception& view, std::vector<Sighting>& sightings) {
    std::vector<Danger> noticed;
    std::vector<Sighting> in_view;
    const auto consider = [&](const auto& thing) {
        if (thing.room != view.self.room || thing.side == view.self.side) {
            return;
        }
        const auto known = std::find_if(sightings.begin(), sightings.end(),
                                        [&](Sighting old) { return old.blow == thing.blow; });
        const Ticks since = known != sightings.end() ? known->since : view.seen.tick;
        in_view.push_back({thing.blow, since});
        if (view.seen.tick - since >= reaction_delay) {
            noticed.push_back(danger_of(view, thing));
        }
    };
    for (const Telegraph& tell : view.seen.telegraphs) {
        if (tell.kind != TellKind::support) {
            consider(tell);
        }
    }
    for (const Missile& missile : view.seen.missiles) {
        consider(missile);
    }
    sightings = std::move(in_view);
    std::stable_sort(noticed.begin(), noticed.end(),
                     [](const Danger& a, const Danger& b) { return a.lands_in < b.lands_in; });
    return noticed;
}

Action noticed_stance(const Figure& foe) {
    if (foe.activity_elapsed < reaction_delay) {
        return Action::none;
    }
    if (foe.activity == Activity::guard) {
        return Action::guard;
    }
    return foe.activity == Activity::brace ? Action::brace : Action::none;
}

} // namespace riposte::game::bots
