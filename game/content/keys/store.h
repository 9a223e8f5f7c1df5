// Putting a checked value into a field of one of the simulation's types.
#pragma once

#include "sim/rules/entity.h"
#include "sim/stage.h"
#include "support/yaml/store.h"

namespace riposte::yaml {

void store(sim::Colour& field, const Value& value);
void store(sim::Vec2& field, const Value& value);
void store(sim::Box& field, const Value& value);
void store(sim::Area& field, const Value& value); // a circle
void store(sim::Stats& field, const Value& value);
void store(std::vector<sim::Bypass>& field, const Value& value);
void store(std::vector<sim::Wording>& field, const Value& value);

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

} // namespace riposte::yaml
