// Look-ups that the scene, the sound and the interface share. An id read from a file may name no
// row.
#pragma once

#include "sim/math/units.h"
#include "sim/vocabulary.h"

#include <algorithm>
#include <string>
#include <vector>

namespace riposte::render {

template <class Row, class Table>
const Row* row_of(const std::vector<Row>& rows, sim::Id<Table> id) {
    return id && id.index() < rows.size() ? &rows[id.index()] : nullptr;
}

template <class Row, class Table>
const Row& row_or_blank(const std::vector<Row>& rows, sim::Id<Table> id) {
    static const Row blank{};
    const Row* row = row_of(rows, id);
    return row != nullptr ? *row : blank;
}

// A number read from a file may be no value of its enum.
template <class Enum, class Value>
const Value& row_or_first(const sim::EnumTable<Enum, Value>& table, Enum key) {
    return table[sim::index_of(key) < sim::count_of<Enum> ? key : Enum{}];
}

// The first row whose field has that value, or null.
template <class Row, class Field, class Value>
const Row* row_with(const std::vector<Row>& rows, Field Row::*field, const Value& value) {
    const auto found = std::ranges::find(rows, value, field);
    return found != rows.end() ? &*found : nullptr;
}

template <class Rows, class Wanted> auto rows_where(const Rows& rows, const Wanted& wanted) {
    std::vector<const typename Rows::value_type*> found;
    for (const auto& row : rows) {
        if (wanted(row)) {
            found.push_back(&row);
        }
    }
    return found;
}

template <class Enum> std::vector<Enum> members_of(sim::Flags<Enum> flags) {
    std::vector<Enum> members;
    for (std::size_t index = 0; index < sim::count_of<Enum>; ++index) {
        if (const auto value = static_cast<Enum>(index); flags.has(value)) {
            members.push_back(value);
        }
    }
    return members;
}

// A fighter that nobody plays is among none, even beside an empty seat.
inline bool is_among(const std::vector<sim::PlayerId>& players, sim::PlayerId player) {
    return player && std::ranges::count(players, player) > 0;
}

inline std::string state_icon(sim::State state) {
    return std::string{"state_"}.append(sim::name_of(state));
}

} // namespace riposte::render
