#include "sim/rules/damage.h"

#include "sim/rules/tally.h"

#include <algorithm>
#include <array>

namespace riposte::sim {
namespace {

// Far above any fighter's health, and low enough that later multipliers cannot overflow.
constexpr std::int64_t damage_ceiling = 1'000'000;

int armor_against(const Rules& rules, const Fighter& defender, DamageTypeId type,
                  const std::vector<Bypass>& weapon_bypass) {
    if (!defender.armor || !type) {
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
        if (effect.kind == EffectKind::damage && effect.recipient == Recipient::target) {
            const bool fixed = effect.amount != 0;
            visit(
                DamagePart{effect.damage_type ? effect.damage_type : weapon.damage_type,
                           percent_of(fixed ? effect.amount : weapon.damage_min, effect.percent),
                           percent_of(fixed ? effect.amount : weapon.damage_max, effect.percent)});
        }
    }
}

// The `damage` that reaches the armor is shared among the blow's types as its roll was. The armor
// meets each type once, and stops no more of it than there is.
int stopped_by_armor(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                     const Strike& strike, int damage) {
    if (!defender.armor || bends(rules, attacker, Bend::ignores_armor)) {
        return 0;
    }
    struct Share {
        DamageTypeId type;
        std::int64_t weight = 0;
    };
    std::array<Share, max_effects> shares{};
    const DamageRange range = damage_range(rules, attacker, strike.maneuver, false);
    const std::int64_t spread = std::max(1, range.most - range.least);
    const std::int64_t luck = std::clamp<std::int64_t>(strike.roll - range.least, 0, spread);
    std::int64_t whole = 0;
    for_each_part(rules, attacker, strike.maneuver, [&](const DamagePart& part) {
        // In sixteenths, so that rounding seldom moves a point from one type to another.
        const std::int64_t rolled =
            std::int64_t{part.least} * 16 + (part.most - part.least) * luck * 16 / spread;
        const std::int64_t weight = strike.roll > 0 ? rolled : 1;
        Share& share = *std::ranges::find_if(
            shares, [&](const Share& one) { return !one.type || one.type == part.type; });
        share = {part.type, share.weight + weight};
        whole += weight;
    });
    std::int64_t stopped = 0;
    for (const Share& share : shares) {
        const int armor =
            armor_against(rules, defender, share.type, weapon_of(rules, attacker).bypass);
        stopped += std::min(share.weight * damage, armor * whole);
    }
    return static_cast<int>(stopped / std::max<std::int64_t>(1, whole));
}

void add_bonuses(Tally& damage, const Rules& rules, const Fighter& attacker,
                 const Fighter& defender, ManeuverId maneuver) {
    const Tuning& tuning = rules.tuning;
    const std::vector<ResourceId>& held = entity_of(rules, attacker).resources;
    for (std::size_t slot = 0; slot < held.size(); ++slot) {
        const Resource& resource = rules.resources[held[slot].index()];
        damage.add_if(resource.spend_cost > 0 && attacker.resources[slot] >= resource.spend_cost,
                      resource.id, resource.spend_damage);
    }
    for_each_band(rules, attacker, [&](const Resource& resource, const ResourceBand& band) {
        damage.add(resource.id, band.damage);
    });
    if (maneuver) {
        for (const TerrainBonus& bonus : rules.maneuvers[maneuver.index()].terrain_bonuses) {
            damage.add_if(attacker.terrain.has(bonus.terrain), name_of(bonus.terrain),
                          bonus.damage);
        }
    }
    damage.add_if(defender.states.has(State::off_balance), "target off balance",
                  tuning.off_balance_damage);
    damage.add_if(defender.states.has(State::exposed), "target exposed", tuning.exposed_damage);
    if (attacker.states.has(State::staggered)) {
        damage.scale("staggered", tuning.staggered_damage_percent);
    }
}

// armor(damage) is how much the armor stops of what gets past the guard.
template <class Stop>
Damage after_defences(Tally& damage, const Tuning& tuning, const Fighter& defender,
                      int absorbed_percent, Stop armor) {
    const int unguarded = std::max(tuning.damage_min, damage.total());
    damage.scale("guard", 100 - absorbed_percent);
    const int guarded = std::max(tuning.damage_min, damage.total());
    damage.add("armor", -armor(std::max(0, damage.total())));
    const int armored = std::max(tuning.damage_min, damage.total());
    damage.scale("assist", 100 - defender.damage_assist_percent);
    damage.set("minimum", std::max(tuning.damage_min, damage.total()));
    return {damage.total(), unguarded - guarded, guarded - armored};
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
    const bool climbs = steps > 0 && fighter.doing.activity == Activity::windup &&
                        fighter.traits.has(Trait::combo_pressed) &&
                        !fighter.traits.has(Trait::combo_spoiled);
    return climbs ? fighter.combo % steps + 1 : 0;
}

Damage blow_damage(const Rules& rules, const Fighter& attacker, const Fighter& defender,
                   const Strike& strike, Terms* terms) {
    const Tuning& tuning = rules.tuning;
    const Weapon& weapon = weapon_of(rules, attacker);
    const std::int64_t scaled =
        std::int64_t{strike.roll} * stat_damage(tuning, attacker.stats) / tuning.damage_divisor;
    Tally damage(terms);
    damage.add("weapon", strike.roll);
    damage.set("attack", static_cast<int>(std::min(scaled, damage_ceiling)));
    if (strike.quality == Quality::critical) {
        damage.scale("critical", tuning.critical_percent);
    } else if (strike.quality == Quality::glance) {
        damage.scale("glance", tuning.glance_percent);
    }
    if (strike.combo > 0 &&
        static_cast<std::size_t>(strike.combo) <= weapon.combo_percents.size()) {
        damage.scale("combo", weapon.combo_percents[static_cast<std::size_t>(strike.combo - 1)]);
    }
    add_bonuses(damage, rules, attacker, defender, strike.maneuver);
    return after_defences(damage, tuning, defender, strike.absorbed_percent, [&](int reaching) {
        return stopped_by_armor(rules, attacker, defender, strike, reaching);
    });
}

Damage hazard_damage(const Rules& rules, const Hazard& hazard, const Fighter& victim,
                     Terms* terms) {
    Tally damage(terms);
    damage.add("hazard", hazard.damage);
    return after_defences(damage, rules.tuning, victim, 0, [&](int reaching) {
        return std::min(reaching, armor_against(rules, victim, hazard.damage_type, {}));
    });
}

int guard_absorption(const Tuning& tuning, const Fighter& defender, bool unguardable) {
    const bool absorbs = defender.states.has(State::guarded) && !unguardable;
    return absorbs ? guard_reduction(tuning, defender.stats) : 0;
}

} // namespace riposte::sim
