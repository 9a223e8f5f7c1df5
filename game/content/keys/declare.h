// The words in which the table of keys is written.
#pragma once

#include "game/content/keys/draft.h"
#include "game/content/keys/store.h"
#include "game/content/spelling.h"

namespace riposte::game::content {

inline Type number(Unit unit, int least, int most) {
    return {Kind::number, least, most, unit};
}
inline Type whole(int least, int most) {
    return number(Unit::whole, least, most);
}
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
inline Type flag() {
    return {Kind::flag};
}
inline Type short_text() {
    return {Kind::text, 0, 200};
}
inline Type long_text() {
    return {Kind::text, 0, 2000};
}
inline Type new_id() {
    return {Kind::id, 1, max_id_bytes};
}
inline Type colour() {
    return {Kind::colour};
}
inline Type reference(Table table) {
    return {.kind = Kind::reference, .table = table};
}
inline Type open_reference(Table table) {
    return {.kind = Kind::reference, .table = table, .open = true};
}
inline Type record(const Record& keys) {
    return {.kind = Kind::record, .record = &keys};
}
inline Type list(Type entry, std::size_t most, int least = 0) {
    return {Kind::list, least, static_cast<int>(most), Unit::whole, Table::none,
            false,      {},    {std::move(entry)}};
}
inline Type table_of(Table table, const Record& keys, std::size_t most = max_rows) {
    Type type = list(record(keys), most);
    type.table = table;
    return type;
}
inline Type dictionary(Type key, Type value) {
    return {
        .kind = Kind::dictionary, .most = max_rows, .parts = {std::move(key), std::move(value)}};
}
inline Type lengths(std::string_view form, int count, int least = 0) {
    Type type =
        list(millimetres(least, max_room_millimetres), static_cast<std::size_t>(count), count);
    type.form = form;
    return type;
}
inline Type point() {
    return lengths("[x, y]", 2);
}

// The words stand for 0, 1, 2 and so on.
inline Type keywords(std::initializer_list<const char*> names) {
    Type type{Kind::keyword};
    for (const char* name : names) {
        type.words.push_back({name, static_cast<int>(type.words.size())});
    }
    return type;
}

template <sim::NamedEnum Enum> Type keyword(std::initializer_list<Enum> left_out = {}) {
    Type type{Kind::keyword};
    for (std::size_t value = 0; value < sim::count_of<Enum>; ++value) {
        type.words.push_back(
            {std::string(sim::name_of(static_cast<Enum>(value))), static_cast<int>(value)});
    }
    for (const Enum value : left_out) {
        std::erase_if(type.words, [&](const Word& word) { return word.name == name_of(value); });
    }
    return type;
}

// Declares the keys of one struct. A key's default is read from the struct itself.
template <class Row> struct KeysOf {
    template <class Owner, class Field>
    Key operator()(std::string_view name, Field Owner::*member, Type type,
                   std::string_view meaning) const {
        std::string fallback = fallback_of(Row{}.*member, type);
        return {name, std::move(type), meaning,
                [member](std::any row, const Value& value) {
                    store(std::any_cast<Row*>(row)->*member, value);
                },
                std::move(fallback)};
    }

    // A key of the struct's `look`.
    template <class Look, class Field>
    [[nodiscard]] Key look(std::string_view name, Field Look::*member, Type type,
                           std::string_view meaning) const {
        Key key = KeysOf<Look>{}(name, member, std::move(type), meaning);
        key.store = [member](std::any row, const Value& value) {
            store(std::any_cast<Row*>(row)->look.*member, value);
        };
        return key;
    }

    [[nodiscard]] Key id() const {
        return (*this)("id", &Row::id, new_id(), "What the rest of the pack calls it").required();
    }

private:
    template <class Field> static std::string fallback_of(const Field& field, const Type& type) {
        if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
            return type.kind == Kind::reference ? "" : as_written(type, static_cast<int>(field));
        } else if constexpr (requires { field / 2 < field; }) {
            return as_written(type, field.value);
        }
        return "";
    }
};

inline constexpr std::string_view shown_name = "What players see";
inline constexpr const char* from_the_id = "the id";

Type intent_shifts();
Type loot_list();
Type effect_list();
Type terrain_list();
Type ground_tags(); // those that a zone may carry
Type faction_alert();
Type faction_reputation();

const Record& damage_type_record();
const Record& weapon_record();
const Record& armor_record();
const Record& hazard_record();
const Record& maneuver_record();
const Record& role_record();
const Record& bias_record();
const Record& resource_record();
const Record& entity_record();
const Record& room_record();
const Record& district_record();
const Record& faction_record();
const Record& encounter_record();
const Record& campaign_record();

} // namespace riposte::game::content
