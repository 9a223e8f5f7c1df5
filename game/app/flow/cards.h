// A pack's rows as the menus show them.
#pragma once

#include "game/match/match.h"
#include "ui/menus/screens.h"

namespace riposte::game {

ui::CastMember cast_member(const Pack& pack, sim::EntityId entity, int count);
ui::EncounterCard encounter_card(const Pack& pack, sim::EncounterId encounter);
ui::WorldCard world_card(const Pack& pack);
const std::string& map_of(const Pack& pack);

ui::GearOption weapon_option(const Pack& pack, sim::WeaponId weapon);
ui::GearOption armor_option(const Pack& pack, sim::ArmorId armor);
ui::GearOption maneuver_option(const Pack& pack, sim::ManeuverId maneuver);
ui::GearOption companion_option(const Pack& pack, sim::EntityId companion);

std::vector<ui::FighterSheet> fighter_sheets(const Match& match, sim::PlayerId viewer);

} // namespace riposte::game
