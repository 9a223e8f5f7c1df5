// The words that the table of a pack's keys adds to those of support/yaml.
#pragma once

#include "game/content/keys/draft.h"
#include "game/content/keys/keys.h"
#include "game/content/keys/store.h"
#include "support/yaml/declare.h"

namespace riposte::game::content {

inline Type whole_either_way(int most) {
    return whole(-most, most);
}
inline Type percent(int least = 0, int most = 100) {
    return number(Unit::percent, least, most);
}
inline Type ticks(int least, int most = max_ticks) {
    return number(Unit::ticks, least, most);
}
inline Type millimetres(int least, int most) {
    return number(Unit::metres, least, most);
}
inline Type long_text() {
    return {Kind::text, 0, 2000};
}
inline Type open_reference(const NameSet& names) {
    return {.kind = Kind::reference, .names = &names, .open = true};
}
inline Type with_repeats(Type list_of_names) {
    list_of_names.open = true;
    return list_of_names;
}
inline Type table_of(const NameSet& names, const Record& keys, std::size_t most = max_rows) {
    Type type = list(record(keys), most);
    type.names = &names;
    return type;
}
inline Type lengths(std::string_view form, std::size_t count, int least = 0) {
    return tuple(form, std::vector(count, millimetres(least, max_room_millimetres)));
}
inline Type point() {
    return lengths("[x, y]", 2);
}
inline Type status_list(std::size_t most = 8) {
    return list(reference(Table::status), most);
}
inline constexpr std::size_t fixed_statuses = sim::ZoneStatuses{}.size(); // of a zone or a spawn

inline constexpr std::string_view shown_name = "What players see";
inline constexpr const char* from_the_id = "the id";

Type intent_shifts();
Type loot_list();
Type effect_list();
Type modifier_list();
Type step_list();
Type terrain_list();
Type ground_tags(); // those that a zone may carry
Type talk_list(bool of_encounter);
Type faction_alert();
Type faction_reputation();

const Record& damage_type_record();
const Record& weapon_record();
const Record& armor_record();
const Record& hazard_record();
const Record& step_record();
const Record& maneuver_record();
const Record& condition_record();
const Record& needs_record();
const Record& status_record();
const Record& role_record();
const Record& bias_record();
const Record& resource_record();
const Record& entity_record();
const Record& room_record();
const Record& district_record();
const Record& faction_record();
const Record& encounter_record();
const Record& campaign_record();
Key gauntlet_key();

// `if` or `unless`, for any row that has Conditions.
template <class Row>
Key condition_key(std::string_view name, std::optional<sim::Condition> sim::Conditions::*half,
                  std::string_view meaning) {
    return {name, record(condition_record()), meaning, [half](std::any row, const Value& value) {
                store(std::any_cast<Row*>(row)->conditions.*half, value);
            }};
}
template <class Row> Key if_key(std::string_view meaning) {
    return condition_key<Row>("if", &sim::Conditions::only_if, meaning);
}
template <class Row> Key unless_key() {
    return condition_key<Row>("unless", &sim::Conditions::unless, "The opposite of `if`");
}

} // namespace riposte::game::content
