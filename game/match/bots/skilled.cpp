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
struct Moment {
    const Sight& sight;
    const Hands& hands;
    Ticks now;
    bool swamped = false; // by more than it could guard, so that it keeps moving
    std::vector<Danger> dangers;
    std::vector<Area> keep_out;
};

bool must_dodge(const Skilled& bot, const Sight& sight, const Danger& danger) {
    if (danger.kind == TellKind::outflank) {
        return false;
    }
    return danger.kind == TellKind::unguardable || danger.kind == TellKind::hazard ||
           bot.counters == Counters::withheld || sight.panel.stamina < sight.tuning.guard_stamina;
}

bool is_free(const Skilled& bot, const Moment& moment) {
    return moment.sight.self.activity == Activity::idle &&
           moment.sight.self.buffered == Action::none &&
           moment.now - bot.pressed_at >= between_presses;
}

Moment take_in(Skilled& bot, const Sight& sight, const Hands& hands) {
    Moment moment{.sight = sight,
                  .hands = hands,
                  .now = sight.seen.tick,
                  .swamped =
                      foes_within(sight, sight.self.position, sight.tuning.near_range) >= swarm,
                  .dangers = notice_dangers(sight, bot.sightings)};
    for (const Cue& cue : sight.seen.cues) {
        if (cue.kind == CueKind::hit && cue.target == sight.self.id) {
            bot.wounded_at = moment.now;
        }
    }
    if (sight.self.activity == Activity::guard) {
        bot.guarded_at = moment.now;
    }
    const Ticks safe_for = sight.self.invulnerable
                               ? bot.wounded_at + sight.tuning.wound_iframe_ticks - moment.now
                               : Ticks{};
    std::erase_if(moment.dangers, [safe_for](const Danger& danger) {
        return danger.kind != TellKind::outflank && danger.lands_in < safe_for;
    });
    for (const Danger& danger : moment.dangers) {
        if (moment.swamped || must_dodge(bot, sight, danger)) {
            moment.keep_out.push_back(danger.area);
        }
    }
    return moment;
}

void lower_spent_stance(Skilled& bot, const Moment& moment) {
    const bool awaited =
        std::any_of(moment.dangers.begin(), moment.dangers.end(), [&bot](const Danger& danger) {
            return danger.blow == bot.held_against && danger.reaches_me;
        });
    if (bot.held != Action::none && !awaited) {
        moment.hands.release(bot.held);
        bot.held = Action::none;
    }
}

void raise_stance(Skilled& bot, const Moment& moment, Action stance, const Danger& danger) {
    moment.hands.press(stance);
    bot.held = stance;
    bot.held_against = danger.blow;
    bot.pressed_at = moment.now;
}

void dash_clear(Skilled& bot, const Moment& moment, const Danger& danger) {
    const Sight& sight = moment.sight;
    const Vec2 here = sight.self.position;
    const Length walk = sight.tuning.walk_speed * danger.lands_in.value / ticks_per_second / 2;
    const bool walks_clear =
        !contains(danger.area, slide(sight.room, here, sight.self.moving * walk));
    if (!walks_clear && sight.panel.stamina >= sight.tuning.reposition_stamina &&
        sight.self.activity != Activity::dash && sight.self.buffered != Action::reposition &&
        !sight.self.states.has(State::pinned)) {
        moment.hands.press(Action::reposition, {}, dash_heading(sight, moment.keep_out));
        bot.pressed_at = moment.now;
    }
}

// A guard stops one blow. Its i-frames cover those that come later, but not on the same tick.
bool is_one_of_a_volley(const Moment& moment, const Danger& danger) {
    const auto lands_with_it = [&danger](const Danger& other) {
        return other.reaches_me && other.kind != TellKind::outflank &&
               other.lands_in == danger.lands_in;
    };
    return std::count_if(moment.dangers.begin(), moment.dangers.end(), lands_with_it) > 1;
}

// Guard beats attack and brace beats reposition; the rest is dodged. True while one is at hand.
bool answer_danger(Skilled& bot, const Moment& moment) {
    const Sight& sight = moment.sight;
    for (const Danger& danger : moment.dangers) {
        if (!danger.reaches_me || danger.lands_in > answer_lead) {
            continue;
        }
        if (danger.kind == TellKind::shot && !danger.in_flight && !danger.readable) {
            continue; // the projectile is what to time
        }
        const bool can_dash = sight.panel.stamina >= sight.tuning.reposition_stamina ||
                              sight.self.activity == Activity::dash;
        if (must_dodge(bot, sight, danger) ||
            (can_dash && (moment.swamped || is_one_of_a_volley(moment, danger)))) {
            dash_clear(bot, moment, danger);
            return true;
        }
        const Action stance = danger.kind == TellKind::outflank ? Action::brace : Action::guard;
        if (bot.counters == Counters::withheld) {
            continue;
        }
        // A guard raised again too soon is no read, so it waits for as long as it dares.
        const bool too_soon = stance == Action::guard && danger.lands_in > Ticks{1} &&
                              moment.now - bot.guarded_at < sight.tuning.restance_ticks;
        if (bot.held == Action::none && !too_soon) {
            raise_stance(bot, moment, stance, danger);
        }
        return true;
    }
    return false;
}

// Reposition beats guard and attack beats brace.
bool answer_stance(Skilled& bot, const Moment& moment, const Figure& target) {
    const Sight& sight = moment.sight;
    const Action stance = noticed_stance(target);
    const Ticks raised_at = moment.now - target.activity_elapsed;
    if (bot.counters == Counters::withheld || stance == Action::none || !target.readable ||
        raised_at == bot.stance_answered) {
        return false;
    }
    const bool can_circle =
        within(sight.self.position, target.position, sight.tuning.engaged_range) &&
        sight.panel.stamina >= sight.tuning.reposition_stamina + sight.tuning.guard_stamina;
    if (stance == Action::guard && can_circle) {
        moment.hands.press(Action::reposition, target.id,
                           heading_to(sight.self.position, target.position));
    } else if (stance == Action::brace && can_strike(sight, target, weapon_reach(sight))) {
        moment.hands.press(Action::attack, target.id);
    } else {
        return false;
    }
    bot.stance_answered = raised_at;
    bot.pressed_at = moment.now;
    return true;
}

bool danger_within(const Moment& moment, Ticks span) {
    return std::any_of(moment.dangers.begin(), moment.dangers.end(), [span](const Danger& danger) {
        return danger.reaches_me && danger.lands_in <= span;
    });
}

bool is_time_for_combo(const Sight& sight) {
    const Figure& self = sight.self;
    return !sight.weapon.combo_percents.empty() && self.activity == Activity::windup &&
           self.action == Action::attack &&
           self.activity_length - self.activity_elapsed == answer_lead;
}

void attack(Skilled& bot, const Moment& moment, const Figure& target) {
    const Sight& sight = moment.sight;
    if (target.id != sight.self.target) {
        moment.hands.select(target.id);
        return;
    }
    if (answer_stance(bot, moment, target)) {
        return;
    }
    if (is_time_for_combo(sight)) {
        moment.hands.press(Action::attack, target.id);
    }
    if (!is_free(bot, moment)) {
        return;
    }
    const bool in_reach = can_strike(sight, target, weapon_reach(sight));
    const std::optional<std::size_t> slot =
        danger_within(moment, quiet_for_maneuver) ? std::nullopt : useful_maneuver(sight, target);
    if (slot) {
        moment.hands.use_maneuver(*slot, target.id);
    } else if (in_reach && sight.panel.autoattack == Autoattack::stopped) {
        moment.hands.press(Action::attack, target.id);
    } else if (worth_kicking_brazier(sight)) {
        moment.hands.interact();
    } else {
        return;
    }
    bot.pressed_at = moment.now;
}

// It backs off between swings when it is surrounded or winded, and whenever it can shoot instead.
Heading fighting_step(const Sight& sight, const Figure& target) {
    const Vec2 here = sight.self.position;
    const int close = foes_within(sight, here, sight.tuning.engaged_range);
    const bool winded = sight.panel.stamina < sight.tuning.guard_stamina;
    const bool between_swings = sight.panel.swing_in > sight.tuning.player_windup_ticks * 2;
    const bool pressed = close >= surrounded || (close > 0 && (winded || sight.weapon.ranged));
    return pressed && between_swings ? give_ground(sight) : way_into_reach(sight, target);
}

void walk_safely(Skilled& bot, const Moment& moment, Heading wanted) {
    const Sight& sight = moment.sight;
    if (finds_way_blocked(sight, bot.journey, wanted)) {
        bot.brawl_until = moment.now + brawl;
    }
    const std::optional<Heading> escape = is_in_any(moment.keep_out, sight.self.position)
                                              ? way_out(sight, moment.keep_out)
                                              : std::nullopt;
    moment.hands.walk(escape ? *escape : step_round(sight, wanted, moment.keep_out));
}

void try_to_disengage(Skilled& bot, const Moment& moment) {
    const Sight& sight = moment.sight;
    if (sight.panel.flee_window_left == Ticks{} && is_free(bot, moment) &&
        sight.panel.stamina >= sight.tuning.disengage_stamina) {
        moment.hands.press(Action::disengage);
        bot.pressed_at = moment.now;
    }
}

void run_errand(Skilled& bot, const Moment& moment, const Errand& errand) {
    const Sight& sight = moment.sight;
    if (within_touch(sight, errand)) {
        moment.hands.interact();
    } else if (errand.prompt == Prompt::door && !sight.foes.empty() &&
               !sight.pack.rules.free_leaving &&
               within(sight.self.position, errand.position, run_up)) {
        try_to_disengage(bot, moment);
    }
}

// A drill's hint tells the player which feat it wants. The counters come of fighting well.
bool drills_disengaging(const Sight& sight) {
    const Objective& objective =
        sight.pack.rules.encounters[sight.seen.encounter.index()].objective;
    return objective.kind == ObjectiveKind::perform && objective.feat == Feat::disengage;
}

} // namespace

void play(Skilled& bot, const Sight& sight, const Hands& hands) {
    const Moment moment = take_in(bot, sight, hands);
    lower_spent_stance(bot, moment);
    const bool answering = answer_danger(bot, moment);

    const bool blocked = moment.now < bot.brawl_until && !sight.foes.empty();
    if (const std::optional<Errand> errand = next_errand(sight, bot.journey); errand && !blocked) {
        walk_safely(bot, moment, way_on(sight, bot.journey, *errand));
        if (!answering) {
            run_errand(bot, moment, *errand);
        }
        return;
    }
    const Figure* target = blocked ? nearest_foe(sight) : best_target(sight);
    walk_safely(bot, moment, target != nullptr ? fighting_step(sight, *target) : Heading{});
    if (target == nullptr || answering) {
        return;
    }
    if (drills_disengaging(sight) && sight.self.engagement.has(Engagement::engaged)) {
        try_to_disengage(bot, moment);
    } else {
        attack(bot, moment, *target);
    }
}

} // namespace riposte::game::bots
