#include "sim/rules/formulas.h"

#include "sim/rules/tally.h"

#include <algorithm>

namespace riposte::sim {
namespace {

int extra_resolve(Stats stats) {
    return stats.resolve - ordinary_stats.resolve;
}

int hundredths_rounded_down(int hundredths) {
    return hundredths >= 0 ? hundredths / 100 : -((99 - hundredths) / 100);
}

int nerve_threshold(const Rules& rules, const Fighter& fighter) {
    const Tuning& tuning = rules.tuning;
    int threshold = std::max(tuning.flee_min, tuning.flee_base - tuning.flee_per_resolve *
                                                                     extra_resolve(fighter.stats));
    for (const BiasId id : entity_of(rules, fighter).biases) {
        threshold += rules.biases[id.index()].flee_threshold;
    }
    return std::clamp(modified(rules, fighter, Measure::flee_threshold, threshold), -1, 100);
}

Ticks weapon_interval(const Tuning& tuning, const Weapon& weapon) {
    return weapon.attack_interval.value_or(
        Ticks{percent_of(tuning.beat_ticks.value, weapon.speed_percent)});
}

void add_ground_to_hit(Tally& chance, const Rules& rules, const Fighter& attacker,
                       const Fighter& defender) {
    const Tuning& tuning = rules.tuning;
    const bool slow = weapon_interval(tuning, weapon_of(rules, attacker)) > tuning.beat_ticks;
    const bool murky = (attacker.terrain | defender.terrain).has(Terrain::obscured);
    const bool above =
        attacker.terrain.has(Terrain::elevated) && !defender.terrain.has(Terrain::elevated);
    chance.add_if(slow && attacker.terrain.has(Terrain::cramped), "cramped",
                  tuning.cramped_slow_hit);
    chance.add_if(murky && !within(attacker.position, defender.position, tuning.engaged_range),
                  "obscured", tuning.obscured_hit);
    chance.add_if(above, "high ground", tuning.elevated_hit);
}

} // namespace

int stat_damage(const Tuning& tuning, Stats stats) {
    return std::max(1, percent_of(stats.attack, tuning.damage_per_attack_percent));
}

int guard_reduction(const Rules& rules, const Fighter& fighter, const Occasion& occasion) {
    const Tuning& tuning = rules.tuning;
    const int bonus = std::max(0, tuning.guard_per_resolve * extra_resolve(fighter.stats));
    const int by_stats = std::min(tuning.guard_max, tuning.guard_base + bonus);
    return std::min(100, modified(rules, fighter, Measure::guard_reduction, by_stats, occasion));
}

int counter_chance(const Rules& rules, const Fighter& defender, const Occasion& occasion) {
    const Tuning& tuning = rules.tuning;
    const int by_stats = tuning.counter_base +
                         tuning.counter_per_precision * defender.stats.precision +
                         tuning.counter_per_resolve * defender.stats.resolve;
    return std::clamp(modified(rules, defender, Measure::counter_chance, by_stats, occasion), 0,
                      100);
}

int breakthrough_chance(const Rules& rules, const Fighter& attacker, const Fighter& defender) {
    const Tuning& tuning = rules.tuning;
    const int lead = attacker.stats.attack - defender.stats.resolve - tuning.breakthrough_margin;
    const int by_stats =
        std::clamp(tuning.breakthrough_per_point * lead, 0, tuning.breakthrough_max);
    return std::min(100,
                    modified(rules, attacker, Measure::breakthrough_chance, by_stats, {&defender}));
}

int morale_mitigation(const Tuning& tuning, Stats stats) {
    return std::max(tuning.mitigation_min,
                    100 - tuning.mitigation_per_resolve * extra_resolve(stats));
}

HitStyle hit_style(Stats stats) {
    if (stats.precision == stats.attack) {
        return HitStyle::balanced;
    }
    return stats.precision > stats.attack ? HitStyle::precise : HitStyle::forceful;
}

Dominant dominant_dimension(Stats stats) {
    if (stats.attack >= stats.precision && stats.attack >= stats.resolve) {
        return Dominant::force;
    }
    return stats.precision >= stats.resolve ? Dominant::precision : Dominant::composure;
}

int morale_threshold(const Rules& rules, const Fighter& fighter) {
    return std::max(0, nerve_threshold(rules, fighter));
}

int flee_threshold(const Rules& rules, const Fighter& fighter) {
    const bool never = std::ranges::any_of(entity_of(rules, fighter).biases, [&](BiasId id) {
        return rules.biases[id.index()].never_flees;
    });
    return never || has_flag(rules, fighter, Capability::never_flees)
               ? -1
               : nerve_threshold(rules, fighter);
}

int stabilize_chance(const Rules& rules, const Fighter& fighter) {
    const Tuning& tuning = rules.tuning;
    const int by_stats =
        std::min(tuning.stabilize_max,
                 tuning.stabilize_base + tuning.stabilize_per_attack * fighter.stats.attack);
    int chance = tuning.brace_stabilize_chance >= 0 ? tuning.brace_stabilize_chance : by_stats;
    chance += fighter.terrain.has(Terrain::chokepoint) ? tuning.chokepoint_stabilize : 0;
    chance += fighter.terrain.has(Terrain::slick) ? tuning.slick_stabilize : 0;
    return std::clamp(modified(rules, fighter, Measure::stabilize_chance, chance), 0, 100);
}

Ticks attack_interval(const Rules& rules, const Fighter& fighter) {
    const Ticks interval = modified(rules, fighter, Measure::attack_interval,
                                    weapon_interval(rules.tuning, weapon_of(rules, fighter)));
    return std::max(interval, windup_length(rules, fighter, {}) + rules.tuning.recovery_ticks);
}

Answer answer_of(const Rules& rules, const Fighter& fighter, ManeuverId maneuver) {
    const Maneuver* step = step_row(rules, maneuver);
    if (step != nullptr && (!step->swings || step->answer != Answer::guard)) {
        return step->answer;
    }
    return weapon_of(rules, fighter).unguardable ||
                   has_flag(rules, fighter, Capability::unguardable)
               ? Answer::dash
               : Answer::guard;
}

int shots_of(const Rules& rules, const Fighter& fighter, ManeuverId maneuver) {
    const Maneuver* step = step_row(rules, maneuver);
    const int weapons_own = weapon_of(rules, fighter).ranged ? 1 : 0;
    if (step == nullptr) {
        return weapons_own;
    }
    const bool can_fly = step->aim == Aim::enemy && step->motion == Motion::none &&
                         (step->answer == Answer::guard || step->answer == Answer::dash);
    return can_fly ? std::max(step->shots, step->swings ? weapons_own : 0) : 0;
}

Flags<BlowKind> blow_kinds(const Rules& rules, const Fighter& attacker, ManeuverId maneuver,
                           Payoff payoff) {
    const Maneuver* step = step_row(rules, maneuver);
    const bool from_behind = payoff == Payoff::outflank || payoff == Payoff::outflank_guard;
    const Answer answer = answer_of(rules, attacker, maneuver);
    auto kinds = Flags<BlowKind>::of(
        step == nullptr || step->weapon ? BlowKind::swing : BlowKind::maneuver,
        shots_of(rules, attacker, maneuver) > 0 && !from_behind ? BlowKind::ranged
                                                                : BlowKind::melee,
        answer == Answer::guard && !from_behind ? BlowKind::guardable : BlowKind::unguardable);
    kinds.set(BlowKind::shove, answer == Answer::brace && !from_behind);
    kinds.set(BlowKind::riposte, payoff == Payoff::riposte);
    kinds.set(BlowKind::outflank, from_behind);
    kinds.set(BlowKind::outflank_guard, payoff == Payoff::outflank_guard);
    kinds.set(BlowKind::strike_brace, payoff == Payoff::strike_brace);
    kinds.set(BlowKind::finisher, payoff == Payoff::finisher);
    return kinds;
}

int critical_chance(const Rules& rules, const Fighter& attacker, const Occasion& occasion) {
    return std::min(100, modified(rules, attacker, Measure::critical_chance,
                                  weapon_of(rules, attacker).crit_percent, occasion));
}

Ticks windup_length(const Rules& rules, const Fighter& fighter, ManeuverId maneuver) {
    const Tuning& tuning = rules.tuning;
    const Maneuver* step = step_row(rules, maneuver);
    const std::optional<Ticks> written = step != nullptr ? step->windup : std::nullopt;
    if (step != nullptr && is_stance(*step)) {
        return written.value_or(tuning.ai_stance_ticks);
    }
    if (fighter.player) {
        return written.value_or(tuning.player_windup_ticks);
    }
    const Answer answer = answer_of(rules, fighter, maneuver);
    const bool heavy = answer == Answer::brace || (answer == Answer::dash && !written) ||
                       fighter.traits.has(Trait::gathered);
    const Ticks own =
        written.value_or(entity_of(rules, fighter).windup.value_or(tuning.windup_ticks));
    return heavy ? std::max(own, tuning.heavy_tell_min_ticks) : own;
}

Ticks outflank_tell_length(const Rules& rules, const Fighter& fighter) {
    return std::max({rules.tuning.heavy_tell_min_ticks, rules.tuning.windup_ticks,
                     entity_of(rules, fighter).windup.value_or(Ticks{})});
}

int hit_chance(const Rules& rules, const Fighter& attacker, const Fighter& defender,
               ManeuverId maneuver, Terms* terms) {
    const Tuning& tuning = rules.tuning;
    const int nimbleness = std::max(0, defender.stats.precision - ordinary_stats.precision);
    Tally chance(terms);
    chance.add("base", tuning.hit_base);
    chance.add("precision", tuning.hit_per_precision * attacker.stats.precision);
    chance.add("accuracy", entity_of(rules, attacker).accuracy);
    chance.add("dodge", -(defender.dodging + tuning.dodge_per_precision * nimbleness));
    chance.add_if(attacker.states.has(State::off_balance), "off balance", tuning.off_balance_hit);
    chance.add_if(defender.states.has(State::off_balance), "target off balance",
                  tuning.off_balance_is_hit);
    chance.add_if(defender.states.has(State::exposed), "target exposed", tuning.exposed_is_hit);
    chance.add_if(defender.doing.activity == Activity::brace, "target braced", tuning.brace_hit);
    add_ground_to_hit(chance, rules, attacker, defender);
    if (maneuver) {
        chance.add("maneuver", rules.maneuvers[maneuver.index()].accuracy);
    }
    apply_modifiers(chance, rules, attacker, Measure::hit_chance,
                    {&defender, blow_kinds(rules, attacker, maneuver), maneuver});
    if (has_flag(rules, defender, Capability::unaware)) {
        chance.set("target unaware", 100);
    }
    chance.keep_within(tuning.chance_min, 100);
    return chance.total();
}

int glance_chance(const Tuning& tuning, int hit, bool metered) {
    return metered ? 100 - hit : std::min(tuning.glance_margin, 100 - hit);
}

int reposition_chance(const Rules& rules, const Fighter& mover, Opposition opposition,
                      Terms* terms) {
    const Tuning& tuning = rules.tuning;
    Tally chance(terms);
    chance.add("base", tuning.reposition_base);
    chance.add("precision", tuning.reposition_per_precision * mover.stats.precision);
    chance.add_if(mover.states.has(State::off_balance), "off balance",
                  tuning.off_balance_reposition);
    chance.add_if(mover.engagement.has(Engagement::engaged), "engaged", tuning.engaged_reposition);
    chance.add_if(mover.engagement.has(Engagement::backline), "backline",
                  tuning.backline_reposition);
    chance.add_if(opposition.guarded, "target guarded", tuning.guard_reposition);
    chance.add_if(opposition.braced, "enemy braced", tuning.brace_reposition);
    chance.add_if(mover.terrain.has(Terrain::chokepoint), "chokepoint",
                  tuning.chokepoint_reposition);
    chance.add_if(mover.terrain.has(Terrain::open), "open", tuning.open_reposition);
    chance.add_if(mover.terrain.has(Terrain::cramped), "cramped", tuning.cramped_reposition);
    apply_modifiers(chance, rules, mover, Measure::reposition_chance);
    chance.keep_within(tuning.chance_min, 100);
    return chance.total();
}

int disengage_chance(const Rules& rules, const Fighter& fighter, bool threatened, Terms* terms) {
    const Tuning& tuning = rules.tuning;
    Tally chance(terms);
    if (!threatened) {
        chance.add("nobody near", 100);
        return chance.total();
    }
    const Flags<Engagement> engagement = fighter.engagement;
    chance.add("base", tuning.disengage_base);
    chance.add("precision", tuning.disengage_per_precision * fighter.stats.precision);
    chance.add("resolve", tuning.disengage_per_resolve * fighter.stats.resolve);
    chance.add_if(engagement.has(Engagement::engaged), "engaged", tuning.engaged_disengage);
    chance.add_if(engagement.has(Engagement::backline), "backline", tuning.backline_disengage);
    chance.add_if(engagement.has(Engagement::isolated), "isolated", tuning.isolated_disengage);
    chance.add_if(fighter.terrain.has(Terrain::chokepoint), "chokepoint",
                  tuning.chokepoint_disengage);
    chance.add("earlier tries", tuning.disengage_retry * fighter.failed_disengages);
    apply_modifiers(chance, rules, fighter, Measure::disengage_chance);
    chance.keep_within(tuning.chance_min, 100);
    return chance.total();
}

int intercept_chance(const Rules& rules, const Fighter& ally, const Fighter* shielded,
                     Terms* terms) {
    const Tuning& tuning = rules.tuning;
    constexpr int even_morale = 50;
    Tally chance(terms);
    chance.add("base", tuning.intercept_base);
    chance.add("precision",
               percent_of(ally.stats.precision, tuning.intercept_per_precision_percent));
    chance.add("resolve", std::max(0, percent_of(extra_resolve(ally.stats),
                                                 tuning.intercept_per_resolve_percent)));
    chance.add("health", tuning.intercept_health * ally.hp / ally.max_hp);
    chance.add_if(ally.hp * 4 < ally.max_hp, "badly hurt", tuning.intercept_low_health);
    chance.add("morale", hundredths_rounded_down(tuning.intercept_morale_percent *
                                                 (ally.morale - even_morale)));
    chance.add_if(ally.states.has(State::guarded), "guarded", tuning.intercept_guarded);
    chance.add_if(ally.states.has(State::off_balance), "off balance", tuning.intercept_off_balance);
    chance.add("role", role_of(rules, ally).intercept);
    apply_modifiers(chance, rules, ally, Measure::intercept_chance, {shielded});
    chance.keep_within(tuning.intercept_min, tuning.intercept_max);
    if (shielded != nullptr && shielded->engagement.has(Engagement::covered)) {
        chance.add("protected", tuning.intercept_protected);
        chance.keep_within(tuning.intercept_min, tuning.intercept_max);
    }
    return chance.total();
}

} // namespace riposte::sim
