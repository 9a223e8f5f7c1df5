#include "sim/forecast.h"

#include "sim/ai/decide.h"
#include "sim/rules/damage.h"
#include "sim/systems/actions.h"
#include "sim/systems/dashes.h"
#include "sim/systems/reactions.h"
#include "sim/systems/roster.h"
#include "sim/systems/survey.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

template <class Test>
bool any_foe_within(const World& world, const Fighter& fighter, Length range, Test test) {
    return std::ranges::any_of(world.fighters, [&](const Fighter& foe) {
        return can_target(fighter, foe) && within(fighter.position, foe.position, range) &&
               test(foe);
    });
}

bool is_threatened(const Rules& rules, const World& world, const Fighter& fighter) {
    return !rules.free_leaving &&
           any_foe_within(world, fighter, rules.tuning.near_range, is_fighting);
}

bool is_beside_a_brace(const Rules& rules, const World& world, const Fighter& fighter) {
    return any_foe_within(world, fighter, rules.tuning.engaged_range, [&](const Fighter& foe) {
        return is_braced(foe) && has_line_of_effect(rules, fighter, foe);
    });
}

Itemised certain(std::string_view why) {
    return {100, {{std::string(why), 100}}};
}

// What the swing that it is winding up has earned against this defender.
Payoff coming_payoff(const Fighter& attacker, const Fighter& defender) {
    return attacker.doing.activity == Activity::windup && attacker.doing.target == defender.id
               ? attacker.doing.payoff
               : Payoff::none;
}

Itemised hit_odds(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                  const Strike& strike) {
    if (!has_line_of_effect(rules, attacker, defender)) {
        return {0, {{"behind cover", 0}}};
    }
    if (strike.payoff != Payoff::none) {
        return certain(strike.payoff == Payoff::outflank ? "from behind" : "read");
    }
    Itemised odds;
    odds.total = hit_chance(rules, attacker, defender, strike.maneuver, &odds.terms);
    return odds;
}

Itemised outflank_odds(const Rules& rules, const World& world, const Fighter& mover,
                       const Fighter& target) {
    if (cannot_be_flanked(rules, target)) {
        return {0, {{"cannot be outflanked", 0}}};
    }
    const Length range = rules.tuning.engaged_range;
    if (within(mover.position, target.position, range + target.radius) &&
        !can_circle(rules, mover, target, range)) {
        return {0, {{"no way round", 0}}};
    }
    if (is_played(mover) && !mover.states.has(State::off_balance) &&
        !is_mashing(rules.tuning, mover, Action::reposition, world.progress.tick + Ticks{1}) &&
        reads_stance(rules.tuning, target, Activity::guard, world.progress.tick + Ticks{1})) {
        return certain("read");
    }
    // The AI's outflank is told first, and only a brace has a chance against one that was.
    if (!mover.player && !is_braced(target)) {
        return certain("unless braced");
    }
    const Opposition opposition{target.states.has(State::guarded),
                                is_braced(target) || is_beside_a_brace(rules, world, mover)};
    Itemised odds;
    odds.total = reposition_chance(rules, mover, opposition, &odds.terms);
    return odds;
}

// The step that a swing would take, or else the maneuver, with what it has earned or gathered.
Strike coming_strike(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                     ManeuverId maneuver) {
    const Doing& doing = attacker.doing;
    Strike strike{.maneuver = maneuver, .gathered = attacker.traits.has(Trait::gathered)};
    if (!maneuver) {
        const bool swinging = doing.activity == Activity::windup && doing.action == Action::attack;
        strike.maneuver = swinging ? doing.maneuver : next_swing(rules, attacker);
    }
    if (!maneuver || (maneuver == doing.maneuver && doing.action == Action::attack)) {
        strike.combo = coming_combo(rules, attacker);
        strike.payoff = coming_payoff(attacker, defender);
    }
    if (const Maneuver* step = step_row(rules, strike.maneuver);
        step != nullptr && step->motion == Motion::outflank) {
        strike = {.maneuver = strike.maneuver, .payoff = Payoff::outflank};
    }
    return strike;
}

Itemised damage_at(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                   Strike strike, int roll) {
    const Occasion occasion{&attacker, blow_kinds(rules, attacker, strike.maneuver, strike.payoff)};
    const bool is_earned = strike.payoff != Payoff::none && strike.payoff != Payoff::outflank;
    if (!is_earned && has_flag(rules, defender, Capability::parries, occasion)) {
        return {0, {{"parried", 0}}};
    }
    strike.roll = roll;
    strike.quality = !is_earned && has_flag(rules, defender, Capability::blunts, occasion)
                         ? Quality::glance
                         : Quality::plain;
    strike.absorbed_percent = absorption(rules, defender, occasion);
    Itemised damage;
    damage.total = blow_damage(rules, attacker, defender, strike, &damage.terms).dealt;
    return damage;
}

} // namespace

Sheet sheet_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Tuning& tuning = rules.tuning;
    return {.guard_reduction = guard_reduction(rules, fighter),
            .counter = counter_chance(rules, fighter),
            .stabilize = stabilize_chance(rules, fighter),
            .reposition = reposition_chance(rules, fighter,
                                            {.braced = is_beside_a_brace(rules, world, fighter)}),
            .disengage = disengage_chance(rules, fighter, is_threatened(rules, world, fighter)),
            .intercept = intercept_chance(rules, fighter, nullptr),
            .morale_mitigation = morale_mitigation(tuning, fighter.stats),
            .flee_threshold = flee_threshold(rules, fighter),
            .attack_interval = attack_interval(rules, fighter),
            .dominant_dimension = dominant_dimension(fighter.stats)};
}

Forecast forecast(const Rules& rules, const World& world, const Fighter& attacker,
                  const Fighter& defender, ManeuverId maneuver) {
    const Tuning& tuning = rules.tuning;
    const Strike strike = coming_strike(rules, attacker, defender, maneuver);
    Forecast result{.hit = hit_odds(rules, attacker, defender, strike),
                    .crit = critical_chance(
                        rules, attacker,
                        {&defender, blow_kinds(rules, attacker, strike.maneuver, strike.payoff),
                         strike.maneuver}),
                    .breakthrough = breakthrough_chance(rules, attacker, defender),
                    .outflank = outflank_odds(rules, world, attacker, defender),
                    .hit_style = hit_style(attacker.stats),
                    .attacker = sheet_of(rules, world, attacker),
                    .defender = sheet_of(rules, world, defender)};
    if (has_line_of_effect(rules, attacker, defender)) {
        result.glance = glance_chance(tuning, result.hit.total, world.progress.metered);
    }
    result.disengage.total = disengage_chance(
        rules, attacker, is_threatened(rules, world, attacker), &result.disengage.terms);
    if (const DamageRange range =
            damage_range(rules, attacker, strike.maneuver, world.progress.metered);
        range.hurts) {
        result.damage_min = damage_at(rules, attacker, defender, strike, range.least);
        result.damage_max = damage_at(rules, attacker, defender, strike, range.most);
    }
    for (const Fighter& ally : world.fighters) {
        const int chance = step_in_chance(rules, ally, defender, world.progress.tick + Ticks{1});
        result.intercept = strike.payoff != Payoff::none ? 0 : std::max(result.intercept, chance);
    }
    return result;
}

int worst_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                 ManeuverId maneuver, Payoff payoff, bool gathered) {
    const DamageRange range = damage_range(rules, attacker, maneuver, false);
    const Flags<BlowKind> kinds = blow_kinds(rules, attacker, maneuver, payoff);
    Fighter helpless = defender;
    helpless.states = Flags<State>::of(State::exposed, State::off_balance);
    helpless.shield = 0;
    const bool can_be_critical = critical_chance(rules, attacker, {&helpless, kinds, maneuver}) > 0;
    Strike strike{.roll = range.most,
                  .maneuver = maneuver,
                  .quality = can_be_critical ? Quality::critical : Quality::plain,
                  .payoff = payoff,
                  .gathered = gathered};
    int worst = 0;
    const std::size_t steps = kinds.has(BlowKind::swing) && payoff == Payoff::none
                                  ? weapon_of(rules, attacker).combo_percents.size()
                                  : 0;
    for (; range.hurts && static_cast<std::size_t>(strike.combo) <= steps; ++strike.combo) {
        worst = std::max(worst, blow_damage(rules, attacker, helpless, strike).dealt);
    }
    return worst;
}

Odds odds_between(const Rules& rules, EntityId attacker, EntityId defender, ManeuverId maneuver) {
    Rules bare = rules;
    bare.rooms = {plain_room(2)};
    bare.encounters = {{.rooms = {RoomId::at(0)}}};
    bare.free_leaving = false;
    finish_rules(bare);
    World world{.progress = {.encounter = EncounterId::at(0), .metered = rules.metered},
                .rooms = {{}}};
    const Vec2 middle = bare.rooms[0].size / 2;
    add_fighter(bare, world, attacker, Side::enemies, RoomId::at(0), middle);
    add_fighter(bare, world, defender, Side::party, RoomId::at(0),
                middle + east * (rules.tuning.melee_reach * 3 / 4));

    Scratch scratch;
    std::vector<Cue> cues;
    Context c{bare, bare.tuning, world, scratch, cues, nullptr, {}};
    index_fighters(c);
    Odds odds{forecast(bare, world, world.fighters[0], world.fighters[1], maneuver)};
    while (maneuver && (maneuver = bare.maneuvers[maneuver.index()].next)) {
        odds.later_steps.push_back(
            forecast(bare, world, world.fighters[0], world.fighters[1], maneuver));
    }
    choose(c, world.fighters[0], assess_situation(c, world.fighters[0]), 0, &odds.decision);
    return odds;
}

} // namespace riposte::sim
