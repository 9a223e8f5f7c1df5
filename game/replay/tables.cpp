#include "game/replay/tables.h"

#include "game/replay/wire.h"

#include <algorithm>

namespace riposte::game {
namespace {

// A row costs one byte to store and a hundred to hold, so the counts have limits of their own.
constexpr std::size_t max_rows_in_run = std::size_t{1} << 20U;
constexpr std::size_t max_cells_in_table = std::size_t{1} << 20U;

template <class Named>
const Named* find_named(const std::vector<Named>& list, const std::string& name) {
    const auto found =
        std::find_if(list.begin(), list.end(), [&](const Named& one) { return one.name == name; });
    return found == list.end() ? nullptr : &*found;
}

// Pairs of (columns to move on, change), ended by 0.
void put_row(std::string& out, const std::vector<Column>& columns, const char* row,
             std::uint64_t* cell) {
    std::size_t gap = 1;
    for (const Column& column : columns) {
        const auto value = static_cast<std::uint64_t>(column.get(row + column.offset));
        if (value != *cell) {
            put_number(out, gap);
            put_signed(out, static_cast<std::int64_t>(value - *cell));
            *cell = value;
            gap = 0;
        }
        ++gap;
        ++cell;
    }
    put_number(out, 0);
}

void take_row(std::string_view& in, std::uint64_t* cells, std::size_t width) {
    std::size_t passed = 0;
    while (const std::size_t gap = take_number(in, width - passed)) {
        passed += gap;
        cells[passed - 1] += static_cast<std::uint64_t>(take_signed(in));
    }
}

} // namespace

Layout layout_of(const std::vector<Table>& tables) {
    Layout layout;
    for (const Table& table : tables) {
        layout.push_back({table.name, {}});
        for (const Column& column : *table.columns) {
            layout.back().columns.push_back(column.name);
        }
    }
    return layout;
}

void put_tables(std::string& out, const std::vector<Table>& tables, const void* record,
                TableCells& cells) {
    cells.resize(tables.size());
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Table& table = tables[index];
        const std::string_view rows = table.rows(static_cast<const char*>(record) + table.offset);
        const std::size_t count = rows.size() / table.row_bytes;
        const std::size_t width = table.columns->size();
        cells[index].resize(count * width);
        put_number(out, count);
        for (std::size_t row = 0; row < count; ++row) {
            put_row(out, *table.columns, rows.data() + row * table.row_bytes,
                    cells[index].data() + row * width);
        }
    }
}

TableReader::TableReader(const std::vector<Table>& tables, const Layout& layout)
    : rows_left_(max_rows_in_run) {
    for (const TableNames& names : layout) {
        Stored& stored = stored_.emplace_back();
        stored.table = find_named(tables, names.name);
        for (const std::string& name : names.columns) {
            stored.columns.push_back(
                stored.table != nullptr ? find_named(*stored.table->columns, name) : nullptr);
        }
    }
}

void TableReader::take(std::string_view& in, void* record) {
    for (Stored& stored : stored_) {
        take_table(in, stored, static_cast<char*>(record));
    }
}

void TableReader::take_table(std::string_view& in, Stored& stored, char* record) {
    const std::size_t width = stored.columns.size();
    const std::size_t count = take_number(
        in,
        std::min({rows_left_, in.size(), max_cells_in_table / std::max<std::size_t>(width, 1)}));
    rows_left_ -= count;
    stored.cells.resize(count * width);
    const Table* table = stored.table;
    char* rows = table != nullptr ? table->resize(record + table->offset, count) : nullptr;
    for (std::size_t row = 0; row < count; ++row) {
        std::uint64_t* cells = stored.cells.data() + row * width;
        take_row(in, cells, width);
        for (std::size_t at = 0; rows != nullptr && at < width; ++at) {
            if (const Column* column = stored.columns[at]) {
                column->set(rows + row * table->row_bytes + column->offset,
                            static_cast<std::int64_t>(cells[at]));
            }
        }
    }
}

} // namespace riposte::game
