#include "game/app/menus/cards.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game {

ui::CastMember cast_member(const Pack& pack, sim::EntityId entity, int count) {
    const sim::WeaponId weapon = pack.rules.entities[entity.index()].weapon;
    return {.look = pack.stage.actors[entity.index()],
            .count = count,
            .damage_type = pack.stage.weapons[weapon.index()].damage_type};
}

ui::EncounterCard encounter_card(const Pack& pack, sim::EncounterId encounter) {
    const sim::EncounterLook& look = pack.stage.encounters[encounter.index()];
    ui::EncounterCard card{.name = look.name, .goal = look.goal, .kind = look.kind};
    for (const sim::Spawn& spawn : pack.rules.encounters[encounter.index()].enemies) {
        const std::string& id = pack.stage.actors[spawn.entity.index()].id;
        const auto listed = std::ranges::find_if(
            card.foes, [&id](const ui::CastMember& foe) { return foe.look.id == id; });
        if (listed == card.foes.end()) {
            card.foes.push_back(cast_member(pack, spawn.entity, spawn.count));
        } else {
            listed->count += spawn.count;
        }
    }
    return card;
}

ui::WorldCard world_card(const Pack& pack) {
    ui::WorldCard card{.name = pack.stage.pack_name,
                       .description = pack.description,
                       .has_campaign = !pack.story.chapters.empty()};
    for (std::size_t row = 0; row < pack.rules.encounters.size(); ++row) {
        card.encounters.push_back(encounter_card(pack, sim::EncounterId::at(row)));
    }
    if (!pack.rules.encounters.empty()) {
        card.hero = pack.stage.actors[pack.rules.encounters.front().party.front().entity.index()];
    }
    return card;
}

ui::GearOption weapon_option(const Pack& pack, sim::WeaponId weapon) {
    const sim::Weapon& rules = pack.rules.weapons[weapon.index()];
    const sim::WeaponLook& look = pack.stage.weapons[weapon.index()];
    const int interval_ticks =
        rules.attack_interval
            ? rules.attack_interval->value
            : sim::percent_of(pack.rules.tuning.beat_ticks.value, rules.speed_percent);
    const std::string damage = rules.damage_min == rules.damage_max
                                   ? std::to_string(rules.damage_min)
                                   : fmt::format("{}-{}", rules.damage_min, rules.damage_max);
    std::string detail = fmt::format("{} {} every {:.1f} s", damage, look.damage_type,
                                     interval_ticks / double{sim::ticks_per_second});
    if (rules.crit_percent > 0) {
        detail += fmt::format(", {}% critical", rules.crit_percent);
    }
    return {.name = look.name, .detail = detail, .kind = ui::GearKind::weapon};
}

ui::GearOption armor_option(const Pack& pack, sim::ArmorId armor) {
    const std::vector<int>& reduction = pack.rules.armor[armor.index()].reduction;
    std::string detail;
    for (std::size_t type = 0; type < reduction.size(); ++type) {
        if (reduction[type] != 0) {
            detail += fmt::format("{}{} {}", detail.empty() ? "" : ", ",
                                  pack.rules.damage_types[type].id, reduction[type]);
        }
    }
    return {.name = pack.story.armor_names[armor.index()],
            .detail = detail.empty() ? "stops nothing" : detail,
            .kind = ui::GearKind::armor};
}

ui::GearOption maneuver_option(const Pack& pack, sim::ManeuverId maneuver) {
    const sim::ManeuverLook& look = pack.stage.maneuvers[maneuver.index()];
    return {.name = look.name,
            .detail = look.description,
            .icon = look.icon,
            .kind = ui::GearKind::maneuver};
}

ui::GearOption companion_option(const Pack& pack, sim::EntityId companion) {
    const sim::ActorLook& look = pack.stage.actors[companion.index()];
    return {.name = look.name,
            .detail = look.description,
            .look = look,
            .kind = ui::GearKind::companion};
}

} // namespace riposte::game
