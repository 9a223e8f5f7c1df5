// Looks up the stage's tables. An id read from a file may name no row.
#pragma once

#include "sim/math/units.h"
#include "sim/vocabulary.h"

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

} // namespace riposte::render
