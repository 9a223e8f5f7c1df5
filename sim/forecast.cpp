#include "sim/forecast.h"

#include "sim/ai/decide.h"
#include "sim/rules/damage.h"
#include "sim/systems/dashes.h"
#include "sim/systems/reactions.h"
#include "sim/systems/roster.h"
#include "sim/systems/survey.h"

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

Itemised hit_odds(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                  ManeuverId maneuver) {
    if (!has_line_of_effect(rules, attacker, defender)) {
        return {0, {{"behind cover", 0}}};
    }
    if (!maneuver && attacker.sure_hit == defender.id) {
        return certain("read");
    }
    Itemised odds;
    odds.total = hit_chance(rules, attacker, defender, maneuver, &odds.terms);
    return odds;
}

Itemised outflank_odds(const Rules& rules, const World& world, const Fighter& mover,
                       const Fighter& target) {
    if (cannot_be_flanked(rules, target)) {
        return {0, {{"cannot be outflanked", 0}}};
    }
    const Length range = rules.tuning.engaged_range;
    if (within(mover.position, target.position, range) &&
        !can_circle(rules, mover, target, range)) {
        return {0, {{"no way round", 0}}};
    }
    if (is_played(mover) &&
        reads_stance(rules.tuning, target, Activity::guard, world.progress.tick + Ticks{1})) {
        return certain("read");
    }
    const Opposition opposition{target.states.has(State::guarded),
                                is_braced(target) || is_beside_a_brace(rules, world, mover)};
    Itemised odds;
    odds.total = reposition_chance(rules.tuning, mover, opposition, &odds.terms);
    return odds;
}

Itemised plain_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                      Strike strike) {
    Itemised damage;
    const bool unguardable = is_unguardable(rules, attacker, strike.maneuver);
    const Reaction reaction = coming_reaction(defender, unguardable);
    strike.combo = strike.maneuver ? 0 : coming_combo(rules, attacker);
    strike.quality = reaction == Reaction::glance ? Quality::glance : Quality::plain;
    strike.absorbed_percent =
        std::max(guard_absorption(rules.tuning, defender, unguardable),
                 reaction == Reaction::block ? rules.tuning.block_reduction : 0);
    if (reaction == Reaction::parry || reaction == Reaction::counter_step) {
        return {0, {{reaction == Reaction::parry ? "parried" : "stepped aside", 0}}};
    }
    damage.total = blow_damage(rules, attacker, defender, strike, &damage.terms).dealt;
    return damage;
}

} // namespace

Sheet sheet_of(const Rules& rules, const World& world, const Fighter& fighter) {
    const Tuning& tuning = rules.tuning;
    return {.guard_reduction = guard_reduction(tuning, fighter.stats),
            .counter = counter_chance(tuning, fighter.stats),
            .stabilize = stabilize_chance(tuning, fighter),
            .reposition = reposition_chance(tuning, fighter,
                                            {.braced = is_beside_a_brace(rules, world, fighter)}),
            .disengage = disengage_chance(tuning, fighter, is_threatened(rules, world, fighter)),
            .intercept = intercept_chance(rules, fighter, nullptr),
            .morale_mitigation = morale_mitigation(tuning, fighter.stats),
            .flee_threshold = flee_threshold(rules, fighter),
            .attack_interval = attack_interval(rules, fighter),
            .dominant_dimension = dominant_dimension(fighter.stats)};
}

Forecast forecast(const Rules& rules, const World& world, const Fighter& attacker,
                  const Fighter& defender, ManeuverId maneuver) {
    const Tuning& tuning = rules.tuning;
    Forecast result{.hit = hit_odds(rules, attacker, defender, maneuver),
                    .crit = weapon_of(rules, attacker).crit_percent,
                    .breakthrough = breakthrough_chance(tuning, attacker.stats, defender.stats),
                    .outflank = outflank_odds(rules, world, attacker, defender),
                    .hit_style = hit_style(attacker.stats),
                    .attacker = sheet_of(rules, world, attacker),
                    .defender = sheet_of(rules, world, defender)};
    if (has_line_of_effect(rules, attacker, defender)) {
        result.glance = glance_chance(tuning, result.hit.total, world.progress.metered);
    }
    result.disengage.total = disengage_chance(
        tuning, attacker, is_threatened(rules, world, attacker), &result.disengage.terms);
    if (const DamageRange range = damage_range(rules, attacker, maneuver, world.progress.metered);
        range.hurts) {
        result.damage_min = plain_damage(rules, attacker, defender, {range.least, maneuver});
        result.damage_max = plain_damage(rules, attacker, defender, {range.most, maneuver});
    }
    for (const Fighter& ally : world.fighters) {
        const int chance = step_in_chance(rules, ally, defender, world.progress.tick + Ticks{1});
        result.intercept =
            attacker.sure_hit == defender.id ? 0 : std::max(result.intercept, chance);
    }
    return result;
}

int worst_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                 ManeuverId maneuver) {
    const DamageRange range = damage_range(rules, attacker, maneuver, false);
    const Weapon& weapon = weapon_of(rules, attacker);
    Fighter helpless = defender;
    helpless.states = Flags<State>::of(State::exposed, State::off_balance);
    Strike strike{range.most, maneuver,
                  weapon.crit_percent > 0 ? Quality::critical : Quality::plain};
    int worst = 0;
    const std::size_t steps = maneuver ? 0 : weapon.combo_percents.size();
    for (; range.hurts && static_cast<std::size_t>(strike.combo) <= steps; ++strike.combo) {
        worst = std::max(worst, blow_damage(rules, attacker, helpless, strike).dealt);
    }
    return worst;
}

Odds odds_between(const Rules& rules, EntityId attacker, EntityId defender) {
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
    Odds odds{forecast(bare, world, world.fighters[0], world.fighters[1])};
    choose(c, world.fighters[0], assess_situation(c, world.fighters[0]), 0, &odds.decision);
    return odds;
}

} // namespace riposte::sim
