#include "game/app/flow/cards.h"

#include "game/campaign/campaign.h"
#include "game/content/gauntlet.h"
#include "sim/rules/formulas.h"
#include "sim/rules/lookup.h"
#include "support/qualified.h"
#include "ui/kit/phrases.h"

#include <fmt/format.h>

namespace riposte::game {

ui::CastMember cast_member(const Pack& pack, sim::EntityId entity, int count) {
    const sim::Entity& rules = pack.rules.entities[entity.index()];
    ui::CastMember member{.look = pack.stage.actors[entity.index()],
                          .count = count,
                          .damage_type = pack.stage.weapons[rules.weapon.index()].damage_type};
    if (rules.armor) {
        member.armor = "Armor: " + armor_option(pack, rules.armor).detail;
    }
    return member;
}

const std::string& map_of(const Pack& pack) {
    return pack.story.map.empty() ? pack.stage.pack_id : pack.story.map;
}

ui::EncounterCard encounter_card(const Pack& pack, sim::EncounterId encounter) {
    const sim::EncounterLook& look = pack.stage.encounters[encounter.index()];
    ui::EncounterCard card{.name = look.name, .goal = look.goal, .kind = look.kind};
    std::vector<Foe> foes;
    count_foes(pack, pack.rules.encounters[encounter.index()].enemies, foes);
    for (const Foe& foe : foes) {
        card.foes.push_back(cast_member(pack, foe.entity, foe.count));
    }
    return card;
}

ui::WorldCard world_card(const Pack& pack) {
    ui::WorldCard card{.name = pack.stage.pack_name,
                       .description = pack.description,
                       .chapters = pack.story.chapters.size(),
                       .has_gauntlet = pack.gauntlet != nullptr,
                       .map = map_of(pack)};
    for (std::size_t row = 0; row < pack.rules.encounters.size(); ++row) {
        card.encounters.push_back(encounter_card(pack, sim::EncounterId::at(row)));
    }
    if (!pack.story.chapters.empty()) {
        card.hero = pack.stage.actors[pack.story.hero.index()];
    } else if (pack.gauntlet) {
        card.hero = pack.stage.actors[pack.gauntlet->heroes.front().entity.index()];
    } else if (!pack.rules.encounters.empty()) {
        card.hero = pack.stage.actors[pack.rules.encounters.front().party.front().entity.index()];
    }
    return card;
}

ui::GearOption weapon_option(const Pack& pack, sim::WeaponId weapon) {
    const sim::Weapon& rules = pack.rules.weapons[weapon.index()];
    const sim::WeaponLook& look = pack.stage.weapons[weapon.index()];
    const sim::Ticks interval =
        sim::attack_interval(pack.rules, {.player = sim::PlayerId::at(0), .weapon = weapon});
    const std::string damage = rules.damage_min == rules.damage_max
                                   ? std::to_string(rules.damage_min)
                                   : fmt::format("{}-{}", rules.damage_min, rules.damage_max);
    std::string detail = fmt::format("{} {} every {:.1f}\u00a0s", damage, look.damage_type,
                                     interval.value / double{sim::ticks_per_second});
    if (rules.crit_percent > 0) {
        detail += fmt::format(", {}% critical", rules.crit_percent);
    }
    const sim::Length reach = sim::reach_of(pack.rules.tuning, rules);
    return {.name = look.name,
            .detail = detail,
            .icon = look.icon,
            .kind = ui::GearKind::weapon,
            .description = look.description,
            .reach = (rules.ranged ? "range " : "reach ") + ui::distance_text(reach),
            .art = look.held};
}

ui::GearOption armor_option(const Pack& pack, sim::ArmorId armor) {
    const std::vector<int>& reduction = pack.rules.armor[armor.index()].reduction;
    std::string detail;
    for (std::size_t type = 0; type < reduction.size(); ++type) {
        if (reduction[type] != 0) {
            detail += fmt::format("{}{} {}", detail.empty() ? "" : ", ",
                                  local_part(pack.rules.damage_types[type].id), reduction[type]);
        }
    }
    const sim::ArmorLook& look = pack.stage.armor[armor.index()];
    return {.name = look.name,
            .detail = detail.empty() ? "stops nothing" : detail,
            .icon = look.icon,
            .kind = ui::GearKind::armor,
            .description = look.description,
            .art = look.worn};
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

std::vector<ui::FighterSheet> fighter_sheets(const Match& match, sim::PlayerId viewer) {
    const sim::Rules& rules = match.pack->rules;
    const sim::Fighter* self = sim::find_player(match.world, viewer);
    std::vector<ui::FighterSheet> sheets;
    for (const sim::Fighter& fighter : match.world.fighters) {
        ui::FighterSheet sheet{.fighter = fighter.id,
                               .stats = fighter.stats,
                               .sheet = sim::sheet_of(rules, match.world, fighter)};
        if (fighter.armor) {
            const ui::GearOption armor = armor_option(*match.pack, fighter.armor);
            sheet.armor = armor.name + ": " + armor.detail;
        }
        if (self != nullptr && fighter.side != self->side && sim::is_fighting(fighter)) {
            sheet.attacked_by_player = sim::forecast(rules, match.world, *self, fighter);
            sheet.attacking_player = sim::forecast(rules, match.world, fighter, *self);
        }
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

} // namespace riposte::game
