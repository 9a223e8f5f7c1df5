#include "game/content/keys/declare.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

using namespace sim;

Type bypass_shares() {
    return dictionary(new_id(), percent());
}

Type state_list() {
    return list(keyword<State>(), count_of<State>);
}

std::vector<EffectKind> kinds_with(EffectKeys keys) {
    std::vector<EffectKind> kinds;
    std::ranges::copy_if(values_of<EffectKind>, std::back_inserter(kinds),
                         [keys](EffectKind kind) { return takes_keys(kind, keys); });
    return kinds;
}

const Record& effect_record() {
    const KeysOf<Effect> key;
    static const Record keys{
        "effect",
        "One thing that a maneuver or a boss phase does. Its kind decides which keys it takes.",
        {key("kind", &Effect::kind, keyword<EffectKind>(), "What it does"),
         key("recipient", &Effect::recipient, keyword<Recipient>(),
             "Everyone that the maneuver touches, or its user"),
         key("amount", &Effect::amount, whole(0, max_amount),
             "Stands in for the weapon's roll, unless it is 0")
             .only(kinds_with(EffectKeys::blow)),
         key("amount", &Effect::amount, whole(1, max_amount), "Health, at once or with each pulse")
             .only(kinds_with(EffectKeys::health))
             .required(),
         key("amount", &Effect::amount, whole_either_way(99), "Added to the stat")
             .only(kinds_with(EffectKeys::stat))
             .required(),
         key("amount", &Effect::amount, whole_either_way(max_amount), "Gained, or below 0 lost")
             .only(kinds_with(EffectKeys::signed_amount))
             .required(),
         key("amount", &Effect::amount, whole(1, 50), "How many come")
             .only(kinds_with(EffectKeys::summons))
             .required(),
         key("percent", &Effect::percent, content::percent(0, max_percent), "Share of the roll")
             .only(kinds_with(EffectKeys::blow)),
         key("damage_type", &Effect::damage_type, reference(Table::damage_type),
             "What armor it meets")
             .only(kinds_with(EffectKeys::blow))
             .otherwise("the weapon's"),
         key("duration_ticks", &Effect::duration, ticks(1), "How long it lasts")
             .only(kinds_with(EffectKeys::duration)),
         key("period_ticks", &Effect::period, ticks(1), "Time between pulses")
             .only(kinds_with(EffectKeys::period)),
         key("stacking", &Effect::stacking, keyword<Stacking>(),
             "A second dose restarts the timer, adds to the first, or does nothing")
             .only(kinds_with(EffectKeys::stacking)),
         key("max_stacks", &Effect::max_stacks, whole(1, 20), "Most doses that stack")
             .only(kinds_with(EffectKeys::stacking)),
         key("stat", &Effect::attribute, reference(Table::attribute),
             "One of the pack's three stats, or dodging")
             .only(kinds_with(EffectKeys::stat))
             .required(),
         key("state", &Effect::state, keyword<State>(), "The state")
             .only(kinds_with(EffectKeys::state))
             .required(),
         key("distance", &Effect::distance, millimetres(0, 20'000), "How far")
             .only(kinds_with(EffectKeys::distance)),
         key("radius", &Effect::distance, millimetres(100, 20'000), "Size of the zone")
             .only(kinds_with(EffectKeys::zone)),
         key("entity", &Effect::entity, reference(Table::entity), "Who comes")
             .only(kinds_with(EffectKeys::summons))
             .required(),
         key("tags", &Effect::tags, ground_tags(), "What the ground becomes")
             .only(kinds_with(EffectKeys::zone)),
         key("hazard", &Effect::hazard, reference(Table::hazard),
             "Pulses in the zone, and spares the user's side")
             .only(kinds_with(EffectKeys::zone)),
         key("reaction", &Effect::reaction, keyword({Reaction::none}), "Meets the next blow")
             .only(kinds_with(EffectKeys::reaction)),
         key("resource", &Effect::resource, reference(Table::resource), "The resource")
             .only(kinds_with(EffectKeys::resource))
             .required()},
        "kind",
        "kind"};
    return keys;
}

const Record& needs_record() {
    const KeysOf<Prerequisites> key;
    static const Record keys{
        "prerequisite",
        "What must hold for a maneuver to be used. Every key that is given must be met.",
        {key("target_states", &Prerequisites::target_states, state_list(),
             "The target has any of these"),
         key("own_states", &Prerequisites::own_states, state_list(), "The user has any of these"),
         key("terrain", &Prerequisites::terrain, terrain_list(), "The user stands on any of these"),
         key("own_hp_below_percent", &Prerequisites::own_hp_below_percent, percent(1),
             "The user is hurt this badly")
             .otherwise(""),
         key("target_hp_below_percent", &Prerequisites::target_hp_below_percent, percent(1),
             "The target is hurt this badly")
             .otherwise("")}};
    return keys;
}

const Record& terrain_bonus_record() {
    const KeysOf<TerrainBonus> key;
    static const Record keys{
        "terrain bonus",
        "What a maneuver gains from the ground under its user.",
        {key("terrain", &TerrainBonus::terrain, keyword<Terrain>(), "The ground").required(),
         key("hit", &TerrainBonus::hit, percent(-100), "Added to the hit chance"),
         key("damage", &TerrainBonus::damage, whole_either_way(max_amount), "Added to damage")}};
    return keys;
}

} // namespace

Type effect_list() {
    return list(record(effect_record()), max_effects);
}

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
        {key.id(), key("name", &WeaponDraft::name, short_text(), shown_name).otherwise(from_the_id),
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
         key("missile", &WeaponDraft::missile, new_id(), "The prop that it fires")
             .otherwise("arrow"),
         key("unguardable", &Weapon::unguardable, flag(), "It ignores a guard"),
         key("combo", &Weapon::combo_percents, list(number(Unit::factor, 1, max_percent), 16),
             "The damage multiplier at each step of a chain"),
         key("bypass", &Weapon::bypass, bypass_shares(),
             "The share of armor that it ignores, by material")}};
    return keys;
}

const Record& armor_record() {
    const KeysOf<ArmorDraft> key;
    static const Record keys{
        "armor",
        "Takes a flat amount off each blow that lands.",
        {key.id(), key("name", &ArmorDraft::name, short_text(), shown_name).otherwise(from_the_id),
         key("material", &Armor::material, new_id(), "What a bypass calls it")
             .otherwise(from_the_id),
         key("reduction", &Armor::reduction,
             dictionary(reference(Table::damage_type), whole(0, max_amount)),
             "What it stops of each type")}};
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
             "By how much")}};
    return keys;
}

const Record& maneuver_record() {
    const KeysOf<ManeuverDraft> key;
    static const Record keys{
        "maneuver",
        "A special move. Its shape decides whether it takes radius, width or arc_degrees.",
        {key.id(),
         key.look("name", &ManeuverLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("description", &ManeuverLook::description, long_text(), "Shown when picking it"),
         key.look("icon", &ManeuverLook::icon, new_id(), "NAME in icons/maneuver_NAME.svg")
             .otherwise(from_the_id),
         key("stamina", &Maneuver::stamina, whole(0, 1000), "Stamina that it costs"),
         key("resource", &Maneuver::resource, reference(Table::resource), "What else it costs"),
         key("resource_cost", &Maneuver::resource_cost, whole(0, max_amount), "How much of that"),
         key("cooldown_ticks", &Maneuver::cooldown, ticks(0), "Time before it can be used again"),
         key("range", &Maneuver::range, millimetres(100, 50'000), "How far it reaches"),
         key("windup_ticks", &Maneuver::windup, ticks(1, 600), "The tell").otherwise("the user's"),
         key("action_cost", &Maneuver::action_cost, ticks(0, 600), "Added to the swing timer"),
         key("aim", &Maneuver::aim, keyword<Aim>(), "Whom it touches"),
         key("shape", &Maneuver::shape, keywords("none, wedge, line, circle"),
             "Its area; with none it touches one target"),
         key("anchor", &Maneuver::anchor, keyword<Anchor>(), "Where it is centred")
             .only(Shape::circle),
         key("radius", &Maneuver::radius, millimetres(100, 50'000), "Its size").only(Shape::circle),
         key("width", &Maneuver::width, millimetres(100, 50'000), "Its width").only(Shape::line),
         key("arc_degrees", &Maneuver::arc, whole(10, 360), "Its opening").only(Shape::wedge),
         key("accuracy", &Maneuver::accuracy, percent(-100), "Added to the hit chance"),
         key("unguardable", &Maneuver::unguardable, flag(), "It ignores a guard"),
         key("charge", &Maneuver::charge, flag(), "The user rushes along the area as it lands"),
         key("stops_autoattack", &Maneuver::stops_autoattack, flag(), "It turns autoattack off"),
         key("intent", &Maneuver::intent, keyword<Intent>(), "What the AI uses it for")
             .otherwise("attack, protect or guard, by its aim"),
         key("needs", &Maneuver::needs, record(needs_record()), "When it may be used"),
         key("terrain_bonuses", &Maneuver::terrain_bonuses,
             list(record(terrain_bonus_record()), count_of<Terrain>), "Where it works best"),
         key("effects", &Maneuver::effects, effect_list(), "What it does, in order")
             .otherwise("a plain blow, if it is aimed at an enemy")},
        "",
        "shape"};
    return keys;
}

} // namespace riposte::game::content
