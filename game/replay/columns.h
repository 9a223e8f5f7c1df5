// A record's field list, flattened into named numbers such as position.x and maneuvers[2].cooldown.
#pragma once

#include "sim/fields.h"

#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

namespace riposte::game {

template <class T> inline constexpr bool is_list = false;
template <class T> inline constexpr bool is_list<std::vector<T>> = true;

// Ticks, ids and the like wrap one number, and go by the name of the field that holds them.
template <class T>
concept WrapsNumber =
    sim::Record<T> && requires(T wrapper) { requires sizeof(wrapper.value) == sizeof(T); };

struct Column {
    std::string name;
    std::size_t offset = 0;
    std::int64_t (*get)(const char* field) = nullptr;
    void (*set)(char* field, std::int64_t value) = nullptr;
};

template <class Number> std::int64_t get_column(const char* field) {
    Number number{};
    std::memcpy(&number, field, sizeof number);
    return static_cast<std::int64_t>(number);
}

template <class Number> void set_column(char* field, std::int64_t value) {
    const auto number = static_cast<Number>(value);
    std::memcpy(field, &number, sizeof number);
}

template <class T>
void add_columns(std::vector<Column>& columns, const char* record, const std::string& name,
                 const T& field) {
    if constexpr (WrapsNumber<T>) {
        add_columns(columns, record, name, field.value);
    } else if constexpr (sim::Record<T>) {
        sim::for_each_field(field, [&](std::string_view part, const auto& inner) {
            add_columns(columns, record, name + (name.empty() ? "" : ".") + std::string(part),
                        inner);
        });
    } else if constexpr (std::is_scalar_v<T>) {
        using Number = typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>,
                                                   std::type_identity<T>>::type;
        const auto offset =
            static_cast<std::size_t>(reinterpret_cast<const char*>(&field) - record);
        columns.push_back({name, offset, get_column<Number>, set_column<Number>});
    } else if constexpr (!is_list<T>) {
        for (std::size_t index = 0; index < field.size(); ++index) {
            add_columns(columns, record, name + '[' + std::to_string(index) + ']', field[index]);
        }
    }
}

// Lists are left out: each is a table of its own.
template <sim::Record T> const std::vector<Column>& columns_of() {
    static const std::vector<Column> columns = [] {
        const T record{};
        std::vector<Column> found;
        add_columns(found, reinterpret_cast<const char*>(&record), "", record);
        return found;
    }();
    return columns;
}

} // namespace riposte::game
