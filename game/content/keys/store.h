// Putting a checked value into a field of any type. What a pack leaves out is left as it was.
#pragma once

#include "game/content/keys/keys.h"
#include "sim/rules/entity.h"
#include "sim/stage.h"

namespace riposte::game::content {

// `row` points to the struct that the record's keys were declared for.
void store_record(const std::any& row, const Value& value);

void store(std::string& field, const Value& value);
void store(sim::Colour& field, const Value& value);
void store(sim::Vec2& field, const Value& value);
void store(sim::Box& field, const Value& value);
void store(sim::Area& field, const Value& value); // a circle
void store(sim::Stats& field, const Value& value);
void store(std::vector<sim::Bypass>& field, const Value& value);
void store(std::vector<sim::Wording>& field, const Value& value);

template <class Field> void store(Field& field, const Value& value) {
    if constexpr (std::is_class_v<Field>) {
        store_record(&field, value);
    } else {
        field = static_cast<Field>(value.number);
    }
}

template <class Of> void store(sim::Quantity<Of>& field, const Value& value) {
    field.value = value.number;
}

template <class Of> void store(sim::Id<Of>& field, const Value& value) {
    field = sim::Id<Of>::at(static_cast<std::size_t>(value.number));
}

template <class Enum> void store(sim::Flags<Enum>& field, const Value& value) {
    for (const Value& item : value.items) {
        if (item.type != nullptr) {
            field.set(static_cast<Enum>(item.number));
        }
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

} // namespace riposte::game::content
