#include "game/match/bots/notice.h"

#include "game/match/danger.h"
#include "sim/math/random.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Ticks second_look{45}; // at an opening that it slipped on

Danger danger_of(const Perception& view, const Telegraph& tell) {
    return {.blow = tell.blow,
            .source = tell.source,
            .area = tell.area,
            .lands_in = arrives_in(view.pack.rules, view.seen, tell, view.self),
            .answer = answer_to(tell.kind),
            .reaches_me = threatens(view.room, tell, view.self),
            .follows =
                tell.kind == TellKind::outflank || (tell.target == view.self.id && !tell.locked),
            .shot = is_shot(view.pack.rules, view.seen, tell)};
}

Danger danger_of(const Perception& view, const Missile& missile) {
    const std::optional<Ticks> contact = contact_in(view.room, missile, view.self);
    return {.blow = missile.blow,
            .source = missile.source,
            .area = path_of(missile),
            .lands_in = contact.value_or(view.tuning.beat_ticks),
            .answer = missile.unguardable ? Answer::dash : Answer::guard,
            .reaches_me = contact.has_value(),
            .shot = true};
}

// Statuses can widen or narrow the window, and a tell shows when it opens.
void learn_read_window(Eyes& eyes, const Perception& view, const Telegraph& tell) {
    if (tell.kind != TellKind::attack || tell.target != view.self.id) {
        return;
    }
    const Ticks left = lands_in(tell);
    eyes.read_window = tell.readable ? std::max(eyes.read_window, left)
                                     : std::min(eyes.read_window, left - Ticks{1});
}

std::uint64_t key_of(const Figure& foe, Ticks since) {
    return joined(foe.id.number(), static_cast<std::uint32_t>(since.value));
}

Ticks delay_of(const Lapse& lapse) {
    return lapse.reaction + (lapse.slip == Slip::none ? Ticks{} : second_look);
}

void follow_quarries(Eyes& eyes, const Perception& view, const Profile& profile,
                     std::uint64_t dice) {
    std::erase_if(eyes.quarries, [&](const Quarry& quarry) {
        const Figure* foe = find_foe(view, quarry.foe);
        return foe == nullptr || !foe->finishable;
    });
    const Ticks now = view.seen.tick;
    for (const Figure* foe : view.foes) {
        if (foe->finishable &&
            std::ranges::find(eyes.quarries, foe->id, &Quarry::foe) == eyes.quarries.end()) {
            eyes.quarries.push_back(
                {foe->id, now + delay_of(lapse_for(profile, dice, key_of(*foe, now)))});
        }
    }
}

} // namespace

void look(Eyes& eyes, const Perception& view, const Profile& profile, std::uint64_t dice) {
    const Ticks now = view.seen.tick;
    eyes.dangers.clear();
    eyes.has_news = false;
    if (eyes.read_window == Ticks{}) {
        eyes.read_window = view.tuning.read_ticks;
    }
    const auto consider = [&](const auto& thing) {
        if (thing.room != view.self.room || thing.side == view.self.side) {
            return;
        }
        auto known = std::ranges::find(eyes.sightings, thing.blow, &Sighting::blow);
        if (known == eyes.sightings.end()) {
            known = eyes.sightings.insert(
                known, {thing.blow, now, now, lapse_for(profile, dice, thing.blow.value)});
        }
        known->shown_at = now;
        const Lapse& lapse = known->lapse;
        if (now - known->since < lapse.reaction || lapse.slip == Slip::missed) {
            return;
        }
        eyes.has_news = eyes.has_news || now - known->since == lapse.reaction;
        Danger danger = danger_of(view, thing);
        danger.lapse = lapse;
        if (lapse.slip == Slip::wrong_button) {
            danger.answer = danger.answer == Answer::guard ? Answer::brace : Answer::guard;
        }
        eyes.dangers.insert(
            std::ranges::upper_bound(eyes.dangers, danger.lands_in.value, {},
                                     [](const Danger& other) { return other.lands_in.value; }),
            danger);
    };
    for (const Telegraph& tell : view.seen.telegraphs) {
        if (tell.kind != TellKind::support) {
            learn_read_window(eyes, view, tell);
            consider(tell);
        }
    }
    for (const Missile& missile : view.seen.missiles) {
        consider(missile);
    }
    std::erase_if(eyes.sightings, [now](const Sighting& old) { return old.shown_at != now; });
    follow_quarries(eyes, view, profile, dice);
}

bool danger_within(const Eyes& eyes, Ticks span) {
    return std::ranges::any_of(eyes.dangers, [span](const Danger& danger) {
        return danger.reaches_me && danger.lands_in <= span;
    });
}

std::optional<Feat> noticed_opening(const Eyes& eyes, const Perception& view,
                                    const Profile& profile, std::uint64_t dice, const Figure& foe) {
    const Ticks now = view.seen.tick;
    if (foe.finishable) {
        const auto quarry = std::ranges::find(eyes.quarries, foe.id, &Quarry::foe);
        if (quarry != eyes.quarries.end() && now >= quarry->seen_at) {
            return Feat::finisher;
        }
    }
    if ((foe.activity != Activity::guard && foe.activity != Activity::brace) ||
        foe.activity_elapsed <
            delay_of(lapse_for(profile, dice, key_of(foe, now - foe.activity_elapsed)))) {
        return std::nullopt;
    }
    return foe.activity == Activity::guard ? Feat::outflank_guard : Feat::strike_brace;
}

} // namespace riposte::game::bots
