// Any record as JSON, and back: by its stored fields if it has them, or else by its field list.
// Enums are their words, and sets of them are lists of words.
#pragma once

#include "game/replay/stored_fields.h"
#include "game/replay/wire.h"
#include "support/json.h"
#include "support/json_reader.h"

#include <utility>

namespace riposte::game {

template <class Enum> Json words_in(sim::Flags<Enum> set) {
    Json words = Json::array();
    for (const Enum value : sim::values_of<Enum>) {
        if (set.has(value)) {
            words.push_back(sim::name_of(value));
        }
    }
    return words;
}

template <class T> Json record_json(const T& field) {
    Json object = Json::object();
    const auto add = [&](std::string_view key, const auto& part) {
        object[key] = record_json(part);
    };
    if constexpr (Is<T, sim::FighterId>) {
        return field.number();
    } else if constexpr (EnumSet<T>) {
        return words_in(field);
    } else if constexpr (WrapsNumber<T>) {
        return field.value;
    } else if constexpr (sim::NamedEnum<T>) {
        return sim::name_of(field);
    } else if constexpr (std::is_scalar_v<T> || Is<T, std::string>) {
        return field;
    } else if constexpr (OneOfKinds<T>) {
        object["type"] = sim::kind_words<T>.at(field.index());
        std::visit([&](const auto& own) { for_each_key(own, add, add); }, field);
    } else if constexpr (Stored<T>) {
        stored_fields(add, field);
    } else if constexpr (sim::Record<T>) {
        sim::for_each_field(field, add);
    } else if constexpr (requires { field.has_value(); }) {
        return field ? record_json(*field) : Json();
    } else {
        return json_list(field, record_json<typename T::value_type>);
    }
    return object;
}

template <class Enum> void read_words(const JsonInput& words, sim::Flags<Enum>& set) {
    for (const JsonInput& word : words) {
        if (const std::optional<Enum> value = sim::parse_enum<Enum>(word.get<std::string>())) {
            set.set(*value);
        }
    }
}

template <class Number> Number read_integer(const JsonInput& json) {
    const bool fits =
        json.is_number_unsigned()
            ? std::in_range<Number>(json.get<std::uint64_t>())
            : json.is_number_integer() && std::in_range<Number>(json.get<std::int64_t>());
    return fits ? json.get<Number>() : throw Malformed("a number is out of range");
}

// A key that is missing, or a word that this version lacks, leaves the default. Throws Malformed,
// or Json's own exception for a value of the wrong type.
template <class T> void read_record(const JsonInput& json, T& field) {
    if constexpr (Is<T, sim::FighterId>) {
        field = sim::FighterId::of_number(read_integer<std::uint32_t>(json));
    } else if constexpr (EnumSet<T>) {
        read_words(json, field);
    } else if constexpr (WrapsNumber<T>) {
        read_record(json, field.value);
    } else if constexpr (sim::NamedEnum<T>) {
        field = sim::parse_enum<T>(json.get<std::string>()).value_or(field);
    } else if constexpr (Is<T, bool> || Is<T, std::string>) {
        field = json.get<T>();
    } else if constexpr (std::is_integral_v<T>) {
        field = read_integer<T>(json);
    } else if constexpr (Stored<T>) {
        const auto read = [&](std::string_view key, auto& part) {
            if (const auto found = json.find(key); found != json.end() && !found->is_null()) {
                read_record(*found, part);
            }
        };
        stored_fields(read, field);
    } else if constexpr (requires { field.has_value(); }) {
        read_record(json, field.emplace());
    } else {
        if constexpr (List<T>) {
            field.resize(json.size());
        }
        for (std::size_t index = 0; index < field.size(); ++index) {
            read_record(json.at(index), field[index]);
        }
    }
}

} // namespace riposte::game
