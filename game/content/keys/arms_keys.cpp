#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

using namespace sim;

Type bypass_shares() {
    return dictionary(new_id(), percent());
}

} // namespace

const Record& damage_type_record() {
    const KeysOf<DamageType> key;
    static const Record keys{
        "damage type",
        "A kind of harm that armor can stop. Built in: slashing, piercing and bludgeoning.",
        {key.id(), key("bypass", &DamageType::bypass, bypass_shares(),
                       "The share of armor that it ignores, by material")},
        "id"};
    return keys;
}

const Record& weapon_record() {
    const KeysOf<WeaponDraft> key;
    static const Record keys{
        "weapon",
        "What a fighter swings or shoots; a bite or a claw is one too. Built in: `default` and "
        "`unarmed`.",
        {key.id(),
         key.look("name", &WeaponLook::name, short_text(), shown_name).otherwise(from_the_id),
         key("damage_min", &Weapon::damage_min, whole(0, max_amount),
             "Lowest roll. Left out, it is never above damage_max"),
         key("damage_max", &Weapon::damage_max, whole(0, max_amount),
             "Highest roll. Left out, it is never below damage_min"),
         key("damage_type", &Weapon::damage_type, open_reference(Table::damage_type),
             "What armor it meets")
             .otherwise("slashing"),
         key("speed_cost", &Weapon::speed_percent, number(Unit::factor, 10, max_percent),
             "Beats between swings"),
         key("attack_interval", &Weapon::attack_interval, ticks(1, 3600),
             "Ticks between swings, in place of speed_cost"),
         key("crit_chance", &Weapon::crit_percent, number(Unit::fraction, 0, 100),
             "Share of hits that are critical"),
         key("reach", &Weapon::reach, millimetres(500, 50'000), "How far it strikes or shoots")
             .otherwise("melee_reach; 10 if ranged"),
         key("arc_degrees", &Weapon::arc, whole(10, 360), "Opening of the swing")
             .otherwise("swing_arc_degrees"),
         key("ranged", &Weapon::ranged, flag(), "It fires a projectile"),
         key.look("missile", &WeaponLook::missile, new_id(), "The prop that it fires")
             .otherwise("arrow"),
         key("unguardable", &Weapon::unguardable, flag(), "It ignores a guard"),
         key("combo", &Weapon::combo_percents, list(number(Unit::factor, 1, max_percent), 16),
             "The damage multiplier at each step of a chain"),
         key("bypass", &Weapon::bypass, bypass_shares(),
             "The share of armor that it ignores, by material"),
         key("statuses", &Weapon::statuses, status_list(), "Its wielder has these"),
         key("steps", &WeaponDraft::written_steps, step_list(),
             "Its string. A player takes one step a swing, and the AI all of them in a row")
             .otherwise("a plain swing"),
         key("riposte", &WeaponDraft::written_riposte, record(step_record()),
             "The blow back after a riposte")
             .otherwise("a plain swing"),
         key("finisher", &WeaponDraft::written_finisher, record(step_record()),
             "The blow on a foe that is broken or fleeing")
             .otherwise("a plain swing"),
         key.look("description", &WeaponLook::description, long_text(), "Explains it to players"),
         key.look("icon", &WeaponLook::icon, new_id(), "NAME in icons/NAME.svg or NAME.png"),
         key.look("held", &WeaponLook::held, new_id(),
                  "The [gear](art.md#gear) that is drawn in its wielder's hand")
             .otherwise("the figure's own"),
         key.look("sound", &WeaponLook::sound, new_id(),
                  "The [family](sound.md) of its swings and impacts")
             .otherwise("by its damage type"),
         key.look("verbs", &WeaponLook::verbs, list(short_text(), 8),
                  "What the log says that it does, such as smash")
             .otherwise("by its damage type")}};
    return keys;
}

const Record& armor_record() {
    const KeysOf<ArmorDraft> key;
    static const Record keys{
        "armor",
        "Takes a flat amount off each blow that lands.",
        {key.id(),
         key.look("name", &ArmorLook::name, short_text(), shown_name).otherwise(from_the_id),
         key("material", &Armor::material, new_id(), "What a bypass calls it")
             .otherwise(from_the_id),
         key("reduction", &Armor::reduction,
             dictionary(reference(Table::damage_type), whole(0, max_amount)),
             "What it stops of each type"),
         key("statuses", &Armor::statuses, status_list(), "Its wearer has these"),
         key.look("description", &ArmorLook::description, long_text(), "Explains it to players"),
         key.look("icon", &ArmorLook::icon, new_id(), "NAME in icons/NAME.svg or NAME.png"),
         key.look("worn", &ArmorLook::worn, new_id(),
                  "The [gear](art.md#gear) that is drawn on its wearer")
             .otherwise("the figure's own")}};
    return keys;
}

const Record& hazard_record() {
    const KeysOf<HazardDraft> key;
    static const Record keys{
        "hazard",
        "Ground that warns and then strikes, again and again.",
        {key.id(),
         key.look("name", &HazardLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("style", &HazardLook::style, keyword<HazardStyle>(), "How it is drawn"),
         key("damage", &Hazard::damage, whole(0, max_amount), "Damage of each pulse"),
         key("damage_type", &Hazard::damage_type, reference(Table::damage_type),
             "What armor it meets")
             .otherwise("it ignores armor"),
         key("period_ticks", &Hazard::period, ticks(1), "Time between pulses"),
         key("windup_ticks", &Hazard::windup, ticks(1, 600), "The tell; at most the period"),
         key("resource", &Hazard::resource, reference(Table::resource), "What a pulse changes"),
         key("resource_change", &Hazard::resource_change, whole_either_way(max_amount),
             "By how much"),
         key("statuses", &Hazard::statuses, status_list(), "Each pulse gives these")}};
    return keys;
}

} // namespace riposte::game::content
