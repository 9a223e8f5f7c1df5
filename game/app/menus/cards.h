// A pack's rows as the menus show them.
#pragma once

#include "game/content/pack.h"
#include "ui/menus/menu_data.h"

namespace riposte::game {

ui::CastMember cast_member(const Pack& pack, sim::EntityId entity, int count);
ui::EncounterCard encounter_card(const Pack& pack, sim::EncounterId encounter);
ui::WorldCard world_card(const Pack& pack);

ui::GearOption weapon_option(const Pack& pack, sim::WeaponId weapon);
ui::GearOption armor_option(const Pack& pack, sim::ArmorId armor);
ui::GearOption maneuver_option(const Pack& pack, sim::ManeuverId maneuver);
ui::GearOption companion_option(const Pack& pack, sim::EntityId companion);

} // namespace riposte::game
