#include "game/match/bots/answers.h"

#include "game/match/bots/footwork.h"
#include "sim/paths.h"

#include <algorithm>
#include <cstdlib>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr int too_close_to_answer_both = 4; // ticks
constexpr Ticks head_start{4};              // of a dash that can leave the area as well as pass it

bool can_dash(const Perception& view) {
    return view.panel.stamina >= view.tuning.reposition_stamina &&
           !view.self.states.has(State::pinned);
}

Action cheap_response(const Duelist& bot, const Danger& danger) {
    if (danger.answer != Answer::guard) {
        return danger.answer == Answer::dash ? Action::reposition : Action::none;
    }
    if (bot.plan == Plan::hold_guard || bot.plan == Plan::mash_attack) {
        return Action::none;
    }
    return bot.without.has(Technique::guard) ? Action::reposition : Action::guard;
}

// Only i-frames answer two blows of different colours at once.
bool clashes(const Duelist& bot, const Danger& danger) {
    return std::ranges::any_of(bot.eyes.dangers, [&](const Danger& other) {
        return other.reaches_me && other.answer != danger.answer &&
               std::abs((other.lands_in - danger.lands_in).value) <= too_close_to_answer_both;
    });
}

void lower_spent_stance(Duelist& bot, const Hands& hands) {
    if (!bot.held_against || std::ranges::any_of(bot.eyes.dangers, [&bot](const Danger& danger) {
            return danger.blow == bot.held_against && danger.reaches_me;
        })) {
        return;
    }
    hands.release(bot.held);
    bot.held = Action::none;
    bot.held_against = {};
}

bool walks_clear(const Perception& view, const Danger& danger) {
    const Length walk = view.tuning.walk_speed * (danger.lands_in.value - 1) / ticks_per_second;
    const bool unhindered =
        view.self.activity == Activity::idle &&
        (view.panel.swing_in >= danger.lands_in || view.panel.autoattack == Autoattack::stopped);
    const Length sure{percent_of(walk.value, unhindered ? 100 : view.tuning.busy_speed_percent)};
    return !danger.follows &&
           !covers(view.room, danger.area,
                   slide(view.room, view.self.position, view.self.moving * sure));
}

void dash_clear(Duelist& bot, const Perception& view, const Hands& hands, const Danger& danger) {
    if (can_dash(view) && view.self.activity != Activity::dash &&
        view.seen.tick + danger.lands_in >= bot.safe_until && !walks_clear(view, danger)) {
        press(bot, view, hands, Action::reposition, {}, dash_heading(view, bot.keep_out));
        bot.answered = danger.blow;
    }
}

void raise_stance(Duelist& bot, const Perception& view, const Hands& hands, Action stance,
                  const Danger& danger) {
    if (bot.held != Action::none) {
        hands.release(bot.held);
    }
    press(bot, view, hands, stance);
    bot.held = stance;
    bot.held_against = danger.blow;
    bot.answered = danger.blow;
}

Ticks window_for(const Duelist& bot, const Perception& view, Action response,
                 const Danger& danger) {
    if (response != Action::reposition) {
        return bot.eyes.read_window;
    }
    return view.tuning.dash_iframe_ticks + (danger.follows ? Ticks{} : head_start);
}

} // namespace

bool lives_by_dashing(const Perception& view, int spare_dashes) {
    const auto pays = [&view](const Badge& badge) {
        const Status& status = view.pack.rules.statuses[badge.status.index()];
        return status.benefit > 0 && status.events.has(Event::dashed);
    };
    return view.weapon.ranged && can_dash(view) &&
           view.panel.stamina >= view.tuning.reposition_stamina * (1 + spare_dashes) &&
           std::ranges::any_of(badges_of(view.seen, view.self.id), pays);
}

Action response_to(const Duelist& bot, const Perception& view, const Danger& danger) {
    if (bot.plan != Plan::duel) {
        return cheap_response(bot, danger);
    }
    if (danger.answer == Answer::dash) {
        return Action::reposition;
    }
    if (danger.blow == bot.held_against) {
        return bot.held;
    }
    const bool guards = danger.answer == Answer::guard;
    const Action stance = guards ? Action::guard : Action::brace;
    if (guards && !danger.shot && lives_by_dashing(view, 1)) {
        return Action::reposition;
    }
    if (bot.without.has(guards ? Technique::guard : Technique::brace) ||
        view.panel.stamina < (guards ? view.tuning.guard_stamina : view.tuning.brace_stamina)) {
        return Action::reposition;
    }
    // A stance that is no read still blunts a blow, but a dash avoids it.
    const bool in_vain = bot.swamped || (bot.held != stance && cannot_read(bot, view, stance));
    return in_vain && can_dash(view) ? Action::reposition : stance;
}

bool answer_dangers(Duelist& bot, const Perception& view, const Hands& hands) {
    lower_spent_stance(bot, hands);
    bot.keep_out.clear();
    for (const Danger& danger : bot.eyes.dangers) {
        // Nor does it walk into a blow that was meant for somebody else.
        const bool avoids = danger.reaches_me
                                ? response_to(bot, view, danger) == Action::reposition
                                : danger.answer == Answer::dash || bot.plan == Plan::duel;
        if (avoids && danger.area.shape != Shape::none) {
            bot.keep_out.push_back(danger.area);
        }
    }
    for (const Danger& danger : bot.eyes.dangers) {
        if (!danger.reaches_me) {
            continue;
        }
        if (danger.blow == bot.answered) {
            return true;
        }
        const Action response = response_to(bot, view, danger);
        if (response == Action::none ||
            danger.lands_in > lead_for(window_for(bot, view, response, danger), danger.lapse)) {
            continue;
        }
        if (response == Action::reposition ||
            (bot.plan == Plan::duel && can_dash(view) && clashes(bot, danger))) {
            dash_clear(bot, view, hands, danger);
        } else {
            raise_stance(bot, view, hands, response, danger);
        }
        return true;
    }
    return false;
}

} // namespace riposte::game::bots
