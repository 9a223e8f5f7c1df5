#include "game/match/bots/skilled.h"

#include "game/match/bots/choices.h"
#include "game/match/bots/footwork.h"
#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

// It answers in the middle of a window, as a person aims to.
constexpr Ticks answer_lead{7};
constexpr Ticks between_presses{12};
constexpr Ticks quiet_for_maneuver{32};
constexpr Ticks brawl{120};
constexpr int swarm = 9;       // foes near enough that guarding is hopeless
constexpr int surrounded = 3;  // foes at arm's length
constexpr Length run_up{3500}; // from a door, where it disengages

// One tick's view of things.
struct Situation {
    const Perception& view;
    const Hands& hands;
    Ticks now;
    bool swamped = false; // by more than it could guard, so that it keeps moving
    std::vector<Danger> dangers;
    std::vector<Area> keep_out;
};

bool must_dodge(const Skilled& bot, const Perception& view, const Danger& danger) {
    if (danger.kind == TellKind::outflank) {
        return false;
    }
    return danger.kind == TellKind::unguardable || danger.kind == TellKind::hazard ||
           bot.counters == Counters::withheld || view.panel.stamina < view.tuning.guard_stamina;
}

bool is_free(const Skilled& bot, const Situation& situation) {
    return situation.view.self.activity == Activity::idle &&
           situation.view.self.buffered == Action::none &&
           situation.now - bot.pressed_at >= between_presses;
}

Situation assess(Skilled& bot, const Perception& view, const Hands& hands) {
    Situation situation{.view = view,
                        .hands = hands,
                        .now = view.seen.tick,
                        .swamped =
                            foes_within(view, view.self.position, view.tuning.near_range) >= swarm,
                        .dangers = notice_dangers(view, bot.sightings)};
    for (const Cue& cue : view.seen.cues) {
        if (cue.kind() == CueKind::hit && cue.target == view.self.id) {
            bot.wounded_at = situation.now;
        }
    }
    if (view.self.activity == Activity::guard) {
        bot.guarded_at = situation.now;
    }
    const Ticks safe_for = view.self.invulnerable
                               ? bot.wounded_at + view.tuning.wound_iframe_ticks - situation.now
                               : Ticks{};
    std::erase_if(situation.dangers, [safe_for](const Danger& danger) {
        return danger.kind != TellKind::outflank && danger.lands_in < safe_for;
    });
    for (const Danger& danger : situation.dangers) {
        if (situation.swamped || must_dodge(bot, view, danger)) {
            situation.keep_out.push_back(danger.area);
        }
    }
    return situation;
}

void lower_spent_stance(Skilled& bot, const Situation& situation) {
    const bool awaited = std::any_of(
        situation.dangers.begin(), situation.dangers.end(), [&bot](const Danger& danger) {
            return danger.blow == bot.held_against && danger.reaches_me;
        });
    if (bot.held != Action::none && !awaited) {
        situation.hands.release(bot.held);
        bot.held = Action::none;
    }
}

void raise_stance(Skilled& bot, const Situation& situation, Action stance, const Danger& danger) {
    situation.hands.press(stance);
    bot.held = stance;
    bot.held_against = danger.blow;
    bot.pressed_at = situation.now;
}

void dash_clear(Skilled& bot, const Situation& situation, const Danger& danger) {
    const Perception& view = situation.view;
    const Vec2 here = view.self.position;
    const Length walk = view.tuning.walk_speed * danger.lands_in.value / ticks_per_second / 2;
    const bool walks_clear =
        !covers(view.room, danger.area, slide(view.room, here, view.self.moving * walk));
    if (!walks_clear && view.panel.stamina >= view.tuning.reposition_stamina &&
        view.self.activity != Activity::dash && view.self.buffered != Action::reposition &&
        !view.self.states.has(State::pinned)) {
        situation.hands.press(Action::reposition, {}, dash_heading(view, situation.keep_out));
        bot.pressed_at = situation.now;
    }
}

// A guard stops one blow. Its i-frames cover those that come later, but not on the same tick.
bool is_one_of_a_volley(const Situation& situation, const Danger& danger) {
    const auto lands_with_it = [&danger](const Danger& other) {
        return other.reaches_me && other.kind != TellKind::outflank &&
               other.lands_in == danger.lands_in;
    };
    return std::count_if(situation.dangers.begin(), situation.dangers.end(), lands_with_it) > 1;
}

// Guard beats attack and brace beats reposition; the rest is dodged. True while one is at hand.
bool answer_danger(Skilled& bot, const Situation& situation) {
    const Perception& view = situation.view;
    for (const Danger& danger : situation.dangers) {
        if (!danger.reaches_me || danger.lands_in > answer_lead) {
            continue;
        }
        if (danger.kind == TellKind::shot && !danger.in_flight && !danger.readable) {
            continue; // the projectile is what to time
        }
        const bool can_dash = view.panel.stamina >= view.tuning.reposition_stamina ||
                              view.self.activity == Activity::dash;
        if (must_dodge(bot, view, danger) ||
            (can_dash && (situation.swamped || is_one_of_a_volley(situation, danger)))) {
            dash_clear(bot, situation, danger);
            return true;
        }
        const Action stance = danger.kind == TellKind::outflank ? Action::brace : Action::guard;
        if (bot.counters == Counters::withheld) {
            continue;
        }
        // A guard raised again too soon is no read, so it waits for as long as it dares.
        const bool too_soon = stance == Action::guard && danger.lands_in > Ticks{1} &&
                              situation.now - bot.guarded_at < view.tuning.restance_ticks;
        if (bot.held == Action::none && !too_soon) {
            raise_stance(bot, situation, stance, danger);
        }
        return true;
    }
    return false;
}

// Reposition beats guard and attack beats brace.
bool answer_stance(Skilled& bot, const Situation& situation, const Figure& target) {
    const Perception& view = situation.view;
    const Action stance = noticed_stance(target);
    const Ticks raised_at = situation.now - target.activity_elapsed;
    if (bot.counters == Counters::withheld || stance == Action::none || !target.readable ||
        raised_at == bot.stance_answered) {
        return false;
    }
    const bool can_circle =
        within(view.self.position, target.position, view.tuning.engaged_range) &&
        can_walk(view.room, view.self.position, target.position) &&
        view.panel.stamina >= view.tuning.reposition_stamina + view.tuning.guard_stamina;
    if (stance == Action::guard && can_circle) {
        situation.hands.press(Action::reposition, target.id,
                              heading_to(view.self.position, target.position));
    } else if (stance == Action::brace && can_strike(view, target, weapon_reach(view))) {
        situation.hands.press(Action::attack, target.id);
    } else {
        return false;
    }
    bot.stance_answered = raised_at;
    bot.pressed_at = situation.now;
    return true;
}

bool danger_within(const Situation& situation, Ticks span) {
    return std::any_of(
        situation.dangers.begin(), situation.dangers.end(),
        [span](const Danger& danger) { return danger.reaches_me && danger.lands_in <= span; });
}

bool is_time_for_combo(const Perception& view) {
    const Figure& self = view.self;
    return !view.weapon.combo_percents.empty() && self.activity == Activity::windup &&
           self.action == Action::attack &&
           self.activity_length - self.activity_elapsed == answer_lead;
}

void attack(Skilled& bot, const Situation& situation, const Figure& target) {
    const Perception& view = situation.view;
    if (target.id != view.self.target) {
        situation.hands.select(target.id);
        return;
    }
    if (answer_stance(bot, situation, target)) {
        return;
    }
    if (is_time_for_combo(view)) {
        situation.hands.press(Action::attack, target.id);
    }
    if (!is_free(bot, situation)) {
        return;
    }
    const bool in_reach = can_strike(view, target, weapon_reach(view));
    const std::optional<std::size_t> slot =
        danger_within(situation, quiet_for_maneuver) ? std::nullopt : useful_maneuver(view, target);
    if (slot) {
        situation.hands.use_maneuver(*slot, target.id);
    } else if (in_reach && view.panel.autoattack == Autoattack::stopped) {
        situation.hands.press(Action::attack, target.id);
    } else if (worth_kicking_brazier(view)) {
        situation.hands.interact();
    } else {
        return;
    }
    bot.pressed_at = situation.now;
}

// It backs off between swings when it is surrounded or winded, and whenever it can shoot instead.
Heading fighting_step(const Perception& view, const Figure& target) {
    const Vec2 here = view.self.position;
    const int close = foes_within(view, here, view.tuning.engaged_range);
    const bool winded = view.panel.stamina < view.tuning.guard_stamina;
    const bool between_swings = view.panel.swing_in > view.tuning.player_windup_ticks * 2;
    const bool pressed = close >= surrounded || (close > 0 && (winded || view.weapon.ranged));
    return pressed && between_swings ? give_ground(view) : way_into_reach(view, target);
}

void walk_safely(Skilled& bot, const Situation& situation, Heading wanted) {
    const Perception& view = situation.view;
    if (finds_way_blocked(view, bot.journey, wanted)) {
        bot.brawl_until = situation.now + brawl;
    }
    const std::optional<Heading> escape =
        is_in_any(view.room, situation.keep_out, view.self.position)
            ? way_out(view, situation.keep_out)
            : std::nullopt;
    situation.hands.walk(escape ? *escape : step_round(view, wanted, situation.keep_out));
}

void try_to_disengage(Skilled& bot, const Situation& situation) {
    const Perception& view = situation.view;
    if (view.panel.flee_window_left == Ticks{} && is_free(bot, situation) &&
        view.panel.stamina >= view.tuning.disengage_stamina) {
        situation.hands.press(Action::disengage);
        bot.pressed_at = situation.now;
    }
}

void run_errand(Skilled& bot, const Situation& situation, const Errand& errand) {
    const Perception& view = situation.view;
    if (within_touch(view, errand)) {
        situation.hands.interact();
    } else if (errand.prompt == Prompt::door && !view.foes.empty() &&
               !view.pack.rules.free_leaving &&
               within(view.self.position, errand.position, run_up)) {
        try_to_disengage(bot, situation);
    }
}

// A drill's hint tells the player which feat it wants. The counters come of fighting well.
bool drills_disengaging(const Perception& view) {
    const Objective& objective = view.pack.rules.encounters[view.seen.encounter.index()].objective;
    return objective.kind == ObjectiveKind::perform && objective.feat == Feat::disengage;
}

} // namespace

void play(Skilled& bot, const Perception& view, const Hands& hands) {
    const Situation situation = assess(bot, view, hands);
    lower_spent_stance(bot, situation);
    const bool answering = answer_danger(bot, situation);

    const bool blocked = situation.now < bot.brawl_until && !view.foes.empty();
    if (const std::optional<Errand> errand = next_errand(view, bot.journey); errand && !blocked) {
        walk_safely(bot, situation, way_on(view, bot.journey, *errand));
        if (!answering) {
            run_errand(bot, situation, *errand);
        }
        return;
    }
    const Figure* target = blocked ? nearest_foe(view) : best_target(view);
    walk_safely(bot, situation, target != nullptr ? fighting_step(view, *target) : Heading{});
    if (target == nullptr || answering) {
        return;
    }
    if (drills_disengaging(view) && view.self.engagement.has(Engagement::engaged)) {
        try_to_disengage(bot, situation);
    } else {
        attack(bot, situation, *target);
    }
}

} // namespace riposte::game::bots
