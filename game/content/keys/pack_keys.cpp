#include "game/content/keys/declare.h"
#include "game/content/uses.h"

namespace riposte::game::content {
namespace {

using namespace sim;

Key rule_key(const TuningKey& rule) {
    Type type = whole(rule.least, rule.most);
    if (rule.unit == NumberUnit::ticks) {
        type.unit = Unit::ticks;
    } else if (rule.unit == NumberUnit::millimetres) {
        type.unit = Unit::metres;
    } else if (rule.name.ends_with("_chance") || rule.name.ends_with("_percent")) {
        type.unit = Unit::percent;
    }
    return {rule.name, type, rule.meaning,
            [&rule](std::any row, const Value& value) {
                rule.field(*std::any_cast<Tuning*>(row)) = value.number;
            },
            as_written(type, rule.default_value)};
}

// Any other id may be a used pack's, as ronin/samurai is.
Type plain_id() {
    Type type = new_id();
    type.complaint = [](std::string_view id) {
        return std::string(is_id(id) ? "" : "expected a name with no slash in it");
    };
    return type;
}

const Record& rules_record() {
    static const Record keys = [] {
        Record rules{"rule set", "Every number of the rules. A pack may override any of them."};
        for (const TuningKey& rule : tuning_keys()) {
            rules.keys.push_back(rule_key(rule));
        }
        return rules;
    }();
    return keys;
}

const Record& feedback_record() {
    const KeysOf<Feedback> key;
    static const Record keys{
        "feedback row",
        "What one kind of impact feels like. A key that is left out keeps its value from "
        "`assets/feedback.yaml`.",
        {key("hit_stop_ticks", &Feedback::hit_stop, ticks(0, max_hit_stop.value),
             "How long the two figures are held; keep to 3 to 8")
             .otherwise(""),
         key("shake_pixels", &Feedback::shake_pixels, whole(0, max_shake_pixels), "Touch")
             .otherwise(""),
         key("rumble_percent", &Feedback::rumble_percent, percent(), "Touch").otherwise(""),
         key("flash_percent", &Feedback::flash_percent, percent(), "Sight").otherwise(""),
         key("sparks", &Feedback::sparks, whole(0, max_sparks), "Sight").otherwise(""),
         key("sound", &Feedback::sound, {Kind::id, 0, max_id_bytes},
             "A sound's name; \"\" is silence")}};
    return keys;
}

} // namespace

// Keys are read in this order, so a weapon's new damage type is known to the armor after it.
const Record& pack_record() {
    const KeysOf<Draft> key;
    static const Record keys{
        "pack",
        "The top level of every file.",
        {key("format", &Draft::format, whole(1, pack_format), "The version of the pack format"),
         key("id", &Draft::id, plain_id(), "Names the pack's saves and recordings").required(),
         key("name", &Draft::name, short_text(), shown_name).otherwise(from_the_id),
         key("description", &Draft::description, long_text(), "A line or two about the world"),
         {"uses", list(short_text(), max_used_packs),
          "Packs whose rows and art this one names as PACK/ID: each a shipped or installed pack's "
          "id, or a path "
          "from this pack's folder",
          [](const std::any& /*draft*/, const Value& /*value*/) {}},
         key("stat_mapping", &Draft::stat_names,
             dictionary(keywords("attack, precision, resolve"), plain_id()),
             "The pack's names for the three stats")
             .otherwise("vigor, instinct and will"),
         key("rolls", &Draft::metered, keywords("dice, metered"),
             "Metered rolls fill visible meters in place of dice"),
         key("leaving", &Draft::free_leaving, keywords("disengage, free"),
             "Free lets anyone walk out unpursued"),
         key("backline_tags", &Draft::backline_tags, list(new_id(), 64),
             "An entity with one of these tags is BACKLINE when out of contact"),
         key("protector_tags", &Draft::protector_tags, list(new_id(), 64),
             "An entity with one of these tags makes allies near it PROTECTED"),
         key("weapons", &Draft::weapons, table_of(Table::weapon, weapon_record()), "Weapons"),
         key("armor", &Draft::armor, table_of(Table::armor, armor_record()), "Armor"),
         key("damage_types", &Draft::damage_types,
             table_of(Table::damage_type, damage_type_record()), "New kinds of harm"),
         key("entities", &Draft::entities, table_of(Table::entity, entity_record()), "Fighters"),
         key("encounters", &Draft::encounters, table_of(Table::encounter, encounter_record()),
             "Fights"),
         key("rooms", &Draft::rooms, table_of(Table::room, room_record(), 200), "Floor plans"),
         key("hazards", &Draft::hazards, table_of(Table::hazard, hazard_record()),
             "Dangerous ground"),
         key("maneuvers", &Draft::maneuvers, table_of(Table::maneuver, maneuver_record()),
             "Special moves"),
         key("statuses", &Draft::statuses, table_of(Table::status, status_record()),
             "Whatever changes a fighter"),
         key("resources", &Draft::resources, table_of(Table::resource, resource_record()),
             "Meters"),
         key("biases", &Draft::biases, table_of(Table::bias, bias_record()), "What sways the AI"),
         key("roles", &Draft::roles, dictionary(keyword<Role>(), record(role_record())),
             "Changes to what roles mean"),
         key("factions", &Draft::factions, table_of(Table::faction, faction_record()),
             "Who remembers a fight"),
         key("districts", &Draft::districts, table_of(Table::district, district_record()),
             "Where safety is kept"),
         key("campaign", &Draft::campaign, record(campaign_record()), "The order of play"),
         gauntlet_key(),
         key("feedback", &Draft::feedback, dictionary(keyword<Impact>(), record(feedback_record())),
             "Changes to the feedback contract"),
         key("narration", &Draft::narration, dictionary(reference(Table::line), long_text()),
             "The pack's own wording for lines of the log"),
         key("rules", &Draft::tuning, record(rules_record()), "Changes to the rules' numbers"),
         {"silence", list(long_text(), 500),
          "Warnings that are meant, each by the key path that `riposte check` gives for it",
          [](const std::any& /*draft*/, const Value& /*value*/) {}},
         {"templates", {Kind::ignored}, "Never read by the game: a home for YAML anchors"}}};
    return keys;
}

} // namespace riposte::game::content
