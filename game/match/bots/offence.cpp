#include "game/match/bots/offence.h"

#include "game/match/bots/answers.h"
#include "game/match/bots/footwork.h"
#include "game/match/bots/ground.h"
#include "game/match/bots/maneuvers.h"
#include "sim/math/random.h"
#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

// Appeal is counted in steps that the bot would walk for it.
constexpr Length appeal_step{100};
constexpr int appeal_of_nearly_beaten = 20; // less, by the share of health that is left
constexpr int appeal_of_current_target = 15;
constexpr int appeal_of_exposed = 8;
constexpr int appeal_of_fleeing = -150;
constexpr int appeal_of_threat_to_ward = 70;
constexpr int appeal_of_finisher = 45;
constexpr int appeal_of_brace = 30;
constexpr int appeal_of_guard = 10;
constexpr int appeal_of_closed_guard = -45; // one that it cannot get round
constexpr int appeal_of_detour = -20;
constexpr int appeal_of_no_way = -400;

constexpr Length sure_margin{150};    // inside a range
constexpr Ticks between_openings{20}; // presses of one button
constexpr Ticks patience_with_guard{90};
constexpr Ticks slot_rest{45}; // so that a maneuver which is refused does not hold up the others

int role_appeal(Role role) {
    switch (role) {
    case Role::healer:
        return 110;
    case Role::artillery:
        return 50;
    case Role::controller:
        return 40;
    case Role::boss:
    case Role::sentinel:
    case Role::bodyguard:
        return -15;
    default:
        return 0;
    }
}

std::optional<Feat> opening_of(const Duelist& bot, const Perception& view, const Figure& foe) {
    return noticed_opening(bot.eyes, view, bot.profile, bot.dice, foe);
}

bool is_seen_guarding(const Duelist& bot, const Perception& view, const Figure& foe) {
    return opening_of(bot, view, foe) == Feat::outflank_guard || keeps_its_guard(view, foe);
}

bool can_get_round(const Duelist& bot, const Perception& view, const Figure& foe) {
    return !bot.without.has(Technique::outflank) && !flags_of(view, foe).has(Capability::no_flank);
}

int opening_appeal(const Duelist& bot, const Perception& view, const Figure& foe) {
    const std::optional<Feat> opening = opening_of(bot, view, foe);
    if (opening == Feat::finisher) {
        return appeal_of_finisher;
    }
    if (opening == Feat::outflank_guard || keeps_its_guard(view, foe)) {
        const bool handy = !view.weapon.ranged ||
                           within(view.self.position, foe.position, view.tuning.dash_distance);
        return handy && can_get_round(bot, view, foe) ? appeal_of_guard : appeal_of_closed_guard;
    }
    if (opening == Feat::strike_brace && !bot.without.has(Technique::strike_brace)) {
        return appeal_of_brace;
    }
    return foe.states.has(State::fleeing) ? appeal_of_fleeing : 0;
}

int appeal(const Duelist& bot, const Perception& view, const Figure& foe) {
    // A role reads by silhouette, so it is in the stage.
    int total = role_appeal(view.pack.stage.actors[foe.entity.index()].role);
    total -= distance(view.self.position, foe.position).value / appeal_step.value;
    total += appeal_of_nearly_beaten - appeal_of_nearly_beaten * foe.hp / std::max(1, foe.max_hp);
    total += foe.id == bot.target ? appeal_of_current_target : 0;
    total += foe.states.has(State::exposed) ? appeal_of_exposed : 0;
    total += opening_appeal(bot, view, foe);
    const FighterId ward = view.seen.objective.ward;
    return total + (ward && foe.target == ward ? appeal_of_threat_to_ward : 0);
}

// Never above 0.
int appeal_of_way(const Perception& view, const Figure& foe) {
    const Vec2 here = view.self.position;
    if (can_strike(view, foe, weapon_reach(view)) || can_walk(view.room, here, foe.position)) {
        return 0;
    }
    return is_reachable(view.pack.rules, view.self.room, here, foe.position) ? appeal_of_detour
                                                                             : appeal_of_no_way;
}

bool can_outflank_now(const Duelist& bot, const Perception& view, const Figure& foe) {
    const Tuning& tuning = view.tuning;
    const Vec2 here = view.self.position;
    // A guard that is too old to read is still worth a roll, once it is plain that it is staying.
    return (foe.readable || foe.activity_elapsed > patience_with_guard) &&
           within(here, foe.position, tuning.engaged_range + foe.radius - sure_margin) &&
           view.panel.stamina >= tuning.reposition_stamina + tuning.guard_stamina / 2 &&
           !view.self.states.has(State::pinned) && !cannot_read(bot, view, Action::reposition) &&
           !danger_within(bot.eyes, tuning.dash_ticks + Ticks{4}) &&
           can_get_round(bot, view, foe) && can_walk(view.room, here, foe.position) &&
           !is_in_any(view.room, bot.keep_out,
                      foe.position + heading_to(here, foe.position) * tuning.melee_reach);
}

bool can_take(const Duelist& bot, const Perception& view, const Figure& foe, Feat opening) {
    if (opening == Feat::outflank_guard) {
        return can_outflank_now(bot, view, foe);
    }
    // An answer would cut the swing short.
    if (danger_within(bot.eyes, view.tuning.player_windup_ticks + bot.eyes.read_window / 2) ||
        view.seen.tick - bot.buttons[index_of(Action::attack)].pressed_at < between_openings) {
        return false;
    }
    const Length step =
        opening == Feat::finisher ? view.tuning.lunge_distance : view.tuning.step_in_distance;
    const bool steps = !view.weapon.ranged && !view.self.states.has(State::pinned) &&
                       can_walk(view.room, view.self.position, foe.position);
    const Length reach = weapon_reach(view) - sure_margin + (steps ? step : Length{});
    if (opening == Feat::finisher) {
        return can_strike(view, foe, reach);
    }
    return foe.readable && !bot.without.has(Technique::strike_brace) &&
           !cannot_read(bot, view, Action::attack) && can_strike(view, foe, reach);
}

bool take_opening(Duelist& bot, const Perception& view, const Hands& hands) {
    const Figure& self = view.self;
    if (self.buffered != Action::none || self.activity == Activity::dash ||
        (self.activity == Activity::windup && self.action != Action::attack)) {
        return false;
    }
    const Figure* best = nullptr;
    int most = 0;
    for (const Figure* foe : view.foes) {
        const std::optional<Feat> opening = opening_of(bot, view, *foe);
        if (!opening || !can_take(bot, view, *foe, *opening)) {
            continue;
        }
        // A read that differs from the last lengthens the chain, and a brace does not wait.
        const int value =
            (opening != view.panel.last_read ? 3 : 1) + (opening != Feat::outflank_guard ? 1 : 0);
        if (value > most) {
            best = foe;
            most = value;
        }
    }
    if (best == nullptr) {
        return false;
    }
    bot.target = best->id;
    if (best->activity == Activity::guard && !best->finishable) {
        press(bot, view, hands, Action::reposition, best->id,
              heading_to(self.position, best->position));
    } else {
        press(bot, view, hands, Action::attack, best->id);
    }
    return true;
}

bool is_time_for_combo(const Duelist& bot, const Perception& view) {
    const Figure& self = view.self;
    if (view.weapon.combo_percents.empty() || self.activity != Activity::windup ||
        self.action != Action::attack) {
        return false;
    }
    const Ticks began = view.seen.tick - self.activity_elapsed;
    const Lapse lapse =
        lapse_for(bot.profile, bot.dice, joined(~0U, static_cast<std::uint32_t>(began.value)));
    return lapse.slip == Slip::none &&
           self.activity_length - self.activity_elapsed == lead_for(view.tuning.combo_ticks, lapse);
}

// Against a guard that stays up and cannot be got round, a blow risks a counter. So it lives on its
// reads while the foe gives it any.
bool must_beat_guard_down(const Duelist& bot, const Perception& view, const Figure& target) {
    const bool stays_up =
        keeps_its_guard(view, target) ||
        (target.activity == Activity::guard && target.activity_elapsed > patience_with_guard);
    return stays_up && !view.self.states.has(State::off_balance) &&
           view.panel.swing_in == Ticks{} && !can_get_round(bot, view, target) &&
           view.seen.tick - bot.threatened_at > patience_with_guard;
}

// Between two shots, a foe has come too near.
bool should_dash_away(const Duelist& bot, const Perception& view, const Figure& target) {
    return view.panel.swing_in > view.tuning.dash_ticks && lives_by_dashing(view, 2) &&
           foes_within(view, view.self.position, view.tuning.dash_distance) > 0 &&
           !means_to_outflank(bot, view, target) &&
           !danger_within(bot.eyes, view.tuning.dash_ticks + bot.eyes.read_window);
}

} // namespace

const Figure* best_target(const Duelist& bot, const Perception& view) {
    const Figure* best = nullptr;
    int most = 0;
    for (const Figure* foe : view.foes) {
        int value = appeal(bot, view, *foe);
        if (best != nullptr && value <= most) {
            continue;
        }
        value += view.foes.size() > 1 ? appeal_of_way(view, *foe) : 0;
        if (best == nullptr || value > most) {
            best = foe;
            most = value;
        }
    }
    return best;
}

bool means_to_outflank(const Duelist& bot, const Perception& view, const Figure& foe) {
    return is_seen_guarding(bot, view, foe) && can_get_round(bot, view, foe);
}

void attack(Duelist& bot, const Perception& view, const Hands& hands, const Figure& target) {
    if (take_opening(bot, view, hands)) {
        return;
    }
    if (target.id != view.self.target) {
        // Turning away would take a swing that is under way with it.
        if (view.self.activity != Activity::windup && view.self.buffered == Action::none) {
            hands.select(target.id);
        }
        return;
    }
    const bool may_press =
        !is_seen_guarding(bot, view, target) &&
        !(target.activity == Activity::brace && bot.without.has(Technique::strike_brace));
    if (may_press && is_time_for_combo(bot, view)) {
        press(bot, view, hands, Action::attack, target.id);
    }
    if (!is_free(bot, view)) {
        return;
    }
    if (bot.profile.ground_percent > 0 && worth_kicking_brazier(view)) {
        hands.interact();
    } else if (should_dash_away(bot, view, target)) {
        press(bot, view, hands, Action::reposition, {}, dash_heading(view, bot.keep_out));
    } else if (const std::optional<std::size_t> slot = best_maneuver(bot, view, target)) {
        hands.use_maneuver(*slot, target.id);
        bot.slot_rests_until[*slot] = view.seen.tick + slot_rest;
    } else if (((may_press && view.panel.autoattack == Autoattack::stopped) ||
                must_beat_guard_down(bot, view, target)) &&
               can_strike(view, target, weapon_reach(view))) {
        press(bot, view, hands, Action::attack, target.id);
    } else {
        return;
    }
    bot.pressed_at = view.seen.tick;
}

} // namespace riposte::game::bots
