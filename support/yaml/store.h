// Putting a checked value into a field. What a file leaves out is left as it was.
// For a type of your own, overload or specialise `store` in this namespace before the table that
// uses it.
#pragma once

#include "support/yaml/keys.h"

#include <array>
#include <map>
#include <optional>

namespace riposte::yaml {

inline void store(std::string& field, const Value& value) {
    field = value.text;
}

inline void store(float& field, const Value& value) {
    field = value.real;
}

// A struct must be the one that the record's keys were declared for.
template <class Field> void store(Field& field, const Value& value) {
    if constexpr (std::is_class_v<Field>) {
        for (const Value& item : value.items) {
            if (item.type != nullptr) {
                item.key->store(&field, item);
            }
        }
    } else {
        field = static_cast<Field>(value.number);
    }
}

template <class Field> void store(std::optional<Field>& field, const Value& value) {
    store(field.emplace(), value);
}

template <class Field, std::size_t Size>
void store(std::array<Field, Size>& field, const Value& value) {
    for (const Value& item : value.items) {
        if (item.type != nullptr) {
            store(field.at(static_cast<std::size_t>(item.slot)), item);
        }
    }
}

template <class Field, class Order>
void store(std::map<std::string, Field, Order>& field, const Value& value) {
    for (const Value& item : value.items) {
        if (item.type != nullptr) {
            store(field[item.name], item);
        }
    }
}

// An entry that could not be read keeps its place, so that positions in key paths stay true.
template <class Field> void store(std::vector<Field>& field, const Value& value) {
    for (const Value& item : value.items) {
        const std::size_t row = item.slot < 0 ? field.size() : static_cast<std::size_t>(item.slot);
        if (row >= field.size()) {
            field.resize(row + 1);
        }
        if (item.type != nullptr) {
            store(field[row], item);
        }
    }
}

} // namespace riposte::yaml
