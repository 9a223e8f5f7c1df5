#include "sim/rules/damage.h"

#include "sim/rules/tally.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

// Far above any fighter's health, and low enough that later multipliers cannot overflow.
constexpr std::int64_t damage_ceiling = 1'000'000;

int own_armor(const Rules& rules, const Fighter& defender, DamageTypeId type,
              const std::vector<Bypass>& weapon_bypass) {
    if (!defender.armor) {
        return 0;
    }
    const Armor& armor = rules.armor[defender.armor.index()];
    if (type.index() >= armor.reduction.size()) {
        return 0;
    }
    int bypassed = 0;
    for (const auto* list : {&weapon_bypass, &rules.damage_types[type.index()].bypass}) {
        for (const Bypass& bypass : *list) {
            bypassed =
                bypass.material == armor.material ? std::max(bypassed, bypass.percent) : bypassed;
        }
    }
    return percent_of(armor.reduction[type.index()], std::max(0, 100 - bypassed));
}

int armor_against(const Rules& rules, const Fighter& defender, DamageTypeId type,
                  const std::vector<Bypass>& weapon_bypass, const Occasion& occasion) {
    return type ? modified(rules, defender, Measure::armor,
                           own_armor(rules, defender, type, weapon_bypass), occasion)
                : 0;
}

struct DamagePart {
    DamageTypeId type;
    int least = 0;
    int most = 0;
};

// A swing has one part. A maneuver has one for each damage effect, and together they are one blow.
template <class Visit>
void for_each_part(const Rules& rules, const Fighter& attacker, ManeuverId maneuver, Visit visit) {
    const Weapon& weapon = weapon_of(rules, attacker);
    if (!maneuver) {
        visit(DamagePart{weapon.damage_type, weapon.damage_min, weapon.damage_max});
        return;
    }
    for (const Effect& effect : rules.maneuvers[maneuver.index()].effects) {
        if (is_part_of_blow(effect)) {
            const bool fixed = effect.amount != 0;
            visit(
                DamagePart{effect.damage_type ? effect.damage_type : weapon.damage_type,
                           percent_of(fixed ? effect.amount : weapon.damage_min, effect.percent),
                           percent_of(fixed ? effect.amount : weapon.damage_max, effect.percent)});
        }
    }
}

// A blow's damage is shared among its types as its roll was.
struct TypeShare {
    DamageTypeId type;
    std::int64_t weight = 0;
};

struct TypeShares {
    std::array<TypeShare, max_effects> shares{}; // the unused ones have no type
    std::int64_t whole = 0;
};

TypeShares shares_of(const Rules& rules, const Fighter& attacker, const Strike& strike) {
    TypeShares result;
    const DamageRange range = damage_range(rules, attacker, strike.maneuver, false);
    const std::int64_t spread = std::max(1, range.most - range.least);
    const std::int64_t luck = std::clamp<std::int64_t>(strike.roll - range.least, 0, spread);
    for_each_part(rules, attacker, strike.maneuver, [&](const DamagePart& part) {
        // In sixteenths, so that rounding seldom moves a point from one type to another.
        const std::int64_t rolled =
            std::int64_t{part.least} * 16 + (part.most - part.least) * luck * 16 / spread;
        const std::int64_t weight = strike.roll > 0 ? rolled : 1;
        TypeShare& share = *std::ranges::find_if(result.shares, [&](const TypeShare& one) {
            return !one.type || one.type == part.type;
        });
        share = {part.type, share.weight + weight};
        result.whole += weight;
    });
    return result;
}

// Scales each share by how the defender takes its type, and returns how it takes the whole.
Affinity apply_affinities(const Rules& rules, const Fighter& defender, TypeShares& blow) {
    Affinity overall;
    std::int64_t left = 0;
    for (TypeShare& share : blow.shares) {
        const Affinity affinity =
            share.type ? affinity_to(rules, defender, share.type) : Affinity{};
        overall.status = affinity.status.empty() ? overall.status : affinity.status;
        share.weight *= affinity.percent;
        left += share.weight;
    }
    overall.percent = blow.whole > 0 ? static_cast<int>(left / blow.whole) : 100;
    blow.whole = left;
    return overall;
}

// The armor meets each type once, and stops no more of it than there is.
int stopped_by_armor(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                     const TypeShares& blow, const Occasion& occasion, int damage) {
    std::int64_t stopped = 0;
    for (const TypeShare& share : blow.shares) {
        if (share.type) {
            const int armor =
                armor_against(rules, defender, share.type, weapon_of(rules, attacker).bypass,
                              {&attacker, occasion.blow});
            stopped += std::min(share.weight * damage,
                                modified(rules, attacker, Measure::target_armor, armor, occasion) *
                                    blow.whole);
        }
    }
    return static_cast<int>(stopped / std::max<std::int64_t>(1, blow.whole));
}

void scale_within_ceiling(Tally& damage, std::string_view name, int percent) {
    damage.set(name, static_cast<int>(
                         std::min(damage_ceiling, std::int64_t{damage.total()} * percent / 100)));
}

void add_payoff(Tally& damage, const Rules& rules, const Fighter& defender, const Strike& strike,
                const Occasion& occasion) {
    const Tuning& tuning = rules.tuning;
    const EnumTable<Payoff, int> percents{100,
                                          tuning.riposte_percent,
                                          tuning.outflank_percent,
                                          tuning.outflank_guard_percent,
                                          tuning.strike_brace_percent,
                                          tuning.finisher_percent,
                                          tuning.returned_percent};
    constexpr EnumTable<Payoff, std::string_view> names{
        "", "riposte", "from behind", "in the back", "struck a brace", "finisher", "returned"};
    const int plain = damage.total();
    scale_within_ceiling(damage, names[strike.payoff], percents[strike.payoff]);
    scale_within_ceiling(damage, "gathered", strike.gathered ? tuning.gather_percent : 100);
    // Neither of those may be the reason why a player does not survive two hits, nor why a blow
    // with the short tell takes a third of their health.
    if (defender.player) {
        const int share = strike.gathered || strike.payoff == Payoff::outflank ? 2 : 3;
        const int most = (defender.max_hp - 1) / share;
        // Whatever the defender's statuses will add comes out of the limit.
        const int taken =
            std::max({1, most, modified(rules, defender, Measure::damage_taken, most, occasion)});
        const auto limit = static_cast<int>(std::int64_t{most} * most / taken);
        damage.set("fair limit", std::min(damage.total(), std::max(plain, limit)));
    }
}

struct Defences {
    Occasion occasion; // as the defender has it
    Affinity affinity;
    int absorbed_percent = 0;
};

// armor(damage) is how much the armor stops of what gets past the guard.
template <class Stop>
Damage after_defences(Tally& damage, const Rules& rules, const Fighter& defender,
                      const Defences& defences, Stop armor) {
    apply_modifiers(damage, rules, defender, Measure::damage_taken, defences.occasion);
    scale_within_ceiling(damage, defences.affinity.status, defences.affinity.percent);
    const int least = defences.affinity.percent == 0 ? 0 : rules.tuning.damage_min;
    const int unguarded = std::max(least, damage.total());
    damage.scale("guard", 100 - defences.absorbed_percent);
    const int guarded = std::max(least, damage.total());
    damage.add("armor", -armor(std::max(0, damage.total())));
    const int armored = std::max(least, damage.total());
    if (defender.measures.has(Measure::damage_spared)) {
        Terms parts;
        Tally spared(damage.is_itemised() ? &parts : nullptr);
        apply_modifiers(spared, rules, defender, Measure::damage_spared, defences.occasion);
        damage.scale(parts.size() == 1 ? std::string_view(parts[0].name) : "spared",
                     100 - std::clamp(spared.total(), 0, 100));
    }
    damage.set("minimum", std::max(least, damage.total()));
    const int shielded = std::min(defender.shield, damage.total());
    damage.add("shield", -shielded);
    return {damage.total(), unguarded - guarded, guarded - armored, shielded};
}

Damage typed_damage(Tally& damage, const Rules& rules, DamageTypeId type,
                    std::span<const std::string> tags, const Fighter* source,
                    const Fighter& victim) {
    return after_defences(damage, rules, victim, {{source}, affinity_to(rules, victim, type, tags)},
                          [&](int reaching) {
                              return std::min(reaching,
                                              armor_against(rules, victim, type, {}, {source}));
                          });
}

} // namespace

DamageRange damage_range(const Rules& rules, const Fighter& attacker, ManeuverId maneuver,
                         bool metered) {
    DamageRange range{.hurts = false};
    for_each_part(rules, attacker, maneuver, [&range](const DamagePart& part) {
        range = {range.least + part.least, range.most + part.most};
    });
    if (metered) {
        range.least = range.most = (range.least + range.most) / 2;
    }
    return range;
}

int coming_combo(const Rules& rules, const Fighter& fighter) {
    const auto steps = static_cast<int>(weapon_of(rules, fighter).combo_percents.size());
    // The AI keeps time by itself, so only a wound ends its combo.
    const bool in_time = !is_played(fighter) || (fighter.traits.has(Trait::combo_pressed) &&
                                                 !fighter.traits.has(Trait::combo_spoiled));
    const bool climbs = steps > 0 && fighter.doing.activity == Activity::windup &&
                        fighter.doing.action == Action::attack &&
                        fighter.doing.payoff == Payoff::none && in_time;
    return climbs ? fighter.combo % steps + 1 : 0;
}

Damage blow_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                   const Strike& strike, Terms* terms) {
    const Tuning& tuning = rules.tuning;
    const Weapon& weapon = weapon_of(rules, attacker);
    Occasion occasion{&defender, blow_kinds(rules, attacker, strike.maneuver, strike.payoff),
                      strike.maneuver};
    occasion.blow.set(BlowKind::critical, strike.quality == Quality::critical);
    const std::int64_t scaled =
        std::int64_t{strike.roll} * stat_damage(tuning, attacker.stats) / tuning.damage_divisor;
    Tally damage(terms);
    damage.add("weapon", strike.roll);
    damage.set("attack", static_cast<int>(std::min(scaled, damage_ceiling)));
    if (strike.quality == Quality::critical) {
        scale_within_ceiling(
            damage, "critical",
            modified(rules, attacker, Measure::critical_damage, tuning.critical_percent, occasion));
    } else if (strike.quality == Quality::glance) {
        damage.scale("glance", tuning.glance_percent);
    }
    if (strike.combo > 0 &&
        static_cast<std::size_t>(strike.combo) <= weapon.combo_percents.size()) {
        scale_within_ceiling(damage, "combo",
                             weapon.combo_percents[static_cast<std::size_t>(strike.combo - 1)]);
    }
    damage.add_if(defender.states.has(State::off_balance), "target off balance",
                  tuning.off_balance_damage);
    damage.add_if(defender.states.has(State::exposed), "target exposed", tuning.exposed_damage);
    apply_modifiers(damage, rules, attacker, Measure::damage_dealt, occasion);
    if (attacker.states.has(State::staggered)) {
        damage.scale("staggered", tuning.staggered_damage_percent);
    }
    Strike earned = strike;
    earned.gathered =
        strike.gathered && !occasion.blow.has(BlowKind::shove); // it keeps that for a blow
    add_payoff(damage, rules, defender, earned, {&attacker, occasion.blow});

    Defences defences{.occasion = {&attacker, occasion.blow},
                      .absorbed_percent = strike.absorbed_percent};
    if (!defender.armor && !defender.measures.has(Measure::armor) &&
        !defender.traits.has(Trait::has_affinities)) {
        return after_defences(damage, rules, defender, defences,
                              [](int /*reaching*/) { return 0; });
    }
    TypeShares blow = shares_of(rules, attacker, strike);
    if (defender.traits.has(Trait::has_affinities)) {
        defences.affinity = apply_affinities(rules, defender, blow);
    }
    return after_defences(damage, rules, defender, defences, [&](int reaching) {
        return stopped_by_armor(rules, attacker, defender, blow, occasion, reaching);
    });
}

Damage hazard_damage(const Rules& rules, const Hazard& hazard, const Fighter& victim,
                     Terms* terms) {
    Tally damage(terms);
    damage.add("hazard", hazard.damage);
    return typed_damage(damage, rules, hazard.damage_type, {}, nullptr, victim);
}

Damage plain_damage(const Rules& rules, int amount, DamageTypeId type,
                    std::span<const std::string> tags, const Fighter* source,
                    const Fighter& victim) {
    Tally damage(nullptr);
    damage.add("", amount);
    return typed_damage(damage, rules, type, tags, source, victim);
}

int absorption(const Rules& rules, const Fighter& defender, const Occasion& occasion) {
    const bool guards =
        defender.states.has(State::guarded) && occasion.blow.has(BlowKind::guardable);
    return std::max(guards ? guard_reduction(rules, defender, occasion) : 0,
                    std::min(100, modified(rules, defender, Measure::blow_absorbed, 0, occasion)));
}

} // namespace riposte::sim
