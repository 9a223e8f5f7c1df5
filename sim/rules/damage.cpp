#include "sim/rules/damage.h"

#include "sim/rules/tally.h"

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

Damage after_defences(Tally& damage, const Tuning& tuning, const Fighter& defender,
                      int absorbed_percent, int armor) {
    const int unguarded = std::max(tuning.damage_min, damage.total());
    damage.scale("guard", 100 - absorbed_percent);
    const int guarded = std::max(tuning.damage_min, damage.total());
    damage.add("armor", -armor);
    const int armored = std::max(tuning.damage_min, damage.total());
    damage.scale("assist", 100 - defender.damage_assist_percent);
    damage.set("minimum", std::max(tuning.damage_min, damage.total()));
    return {damage.total(), unguarded - guarded, guarded - armored};
}

} // namespace

DamageRange damage_range(const Rules& rules, const Fighter& attacker, ManeuverId maneuver,
                         bool metered) {
    const Weapon& weapon = weapon_of(rules, attacker);
    DamageRange range{weapon.damage_min, weapon.damage_max, weapon.damage_type};
    if (maneuver) {
        // Several damage effects make one blow, so a guard absorbs them all and armor counts once.
        range = {.type = weapon.damage_type, .hurts = false};
        for (const Effect& effect : rules.maneuvers[maneuver.index()].effects) {
            if (effect.kind != EffectKind::damage || effect.recipient != Recipient::target) {
                continue;
            }
            const bool fixed = effect.amount != 0;
            range.least += percent_of(fixed ? effect.amount : weapon.damage_min, effect.percent);
            range.most += percent_of(fixed ? effect.amount : weapon.damage_max, effect.percent);
            range.type = effect.damage_type ? effect.damage_type : range.type;
            range.hurts = true;
        }
    }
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
    const int armor = bends(rules, attacker, Bend::ignores_armor)
                          ? 0
                          : armor_against(rules, defender, strike.type, weapon.bypass);
    return after_defences(damage, tuning, defender, strike.absorbed_percent, armor);
}

Damage hazard_damage(const Rules& rules, const Hazard& hazard, const Fighter& victim,
                     Terms* terms) {
    Tally damage(terms);
    damage.add("hazard", hazard.damage);
    return after_defences(damage, rules.tuning, victim, 0,
                          armor_against(rules, victim, hazard.damage_type, {}));
}

int guard_absorption(const Tuning& tuning, const Fighter& defender, bool unguardable) {
    const bool absorbs = defender.states.has(State::guarded) && !unguardable;
    return absorbs ? guard_reduction(tuning, defender.stats) : 0;
}

} // namespace riposte::sim
