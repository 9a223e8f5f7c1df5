// Putting a checked value into a field of one of the simulation's types.
#pragma once

#include "sim/rules/entity.h"
#include "sim/stage.h"
#include "support/yaml/store.h"

namespace riposte::yaml {

inline sim::Vec2 pair_at(const Value& list, std::size_t first) {
    return {{list.items[first].number}, {list.items[first + 1].number}};
}

inline void store(sim::Colour& field, const Value& value) {
    const auto bits = static_cast<unsigned>(value.number);
    field = {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
             static_cast<std::uint8_t>(bits)};
}

inline void store(sim::Vec2& field, const Value& value) {
    field = pair_at(value, 0);
}

inline void store(sim::Box& field, const Value& value) {
    field = {pair_at(value, 0), pair_at(value, 0) + pair_at(value, 2)};
}

// A circle.
inline void store(sim::Area& field, const Value& value) {
    field = {.origin = pair_at(value, 0),
             .heading = sim::east,
             .reach = {value.items[2].number},
             .shape = sim::Shape::circle};
}

inline void store(sim::Stats& field, const Value& value) {
    std::array stats{field.attack, field.precision, field.resolve};
    store(stats, value);
    field = {stats[0], stats[1], stats[2]};
}

inline void store(std::vector<sim::Bypass>& field, const Value& value) {
    for (const Value& item : value.items) {
        field.push_back({item.name, item.number});
    }
}

inline void store(std::vector<sim::Wording>& field, const Value& value) {
    for (const Value& item : value.items) {
        field.push_back({item.name, item.text});
    }
}

// A list with a fixed number of places, as a zone and a spawn have.
inline void store(sim::ZoneStatuses& field, const Value& value) {
    std::size_t used = 0;
    for (const Value& item : value.items) {
        if (item.type != nullptr) {
            field.at(used++) = sim::StatusId::at(static_cast<std::size_t>(item.number));
        }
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

} // namespace riposte::yaml
