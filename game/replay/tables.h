// Stores a record once a tick, as what changed since the tick before. Its plain fields are a table
// of one row, and each of its lists is another. A file names its tables and columns, so a reader
// takes those that it knows, skips the rest and leaves missing ones at their defaults.
#pragma once

#include "game/replay/columns.h"

namespace riposte::game {

struct Table {
    std::string name;
    const std::vector<Column>* columns = nullptr;
    std::size_t offset = 0; // of the list in the record
    std::size_t row_bytes = 0;
    // The bytes of all rows, and a way to make room for them.
    std::string_view (*rows)(const char* list) = nullptr;
    char* (*resize)(char* list, std::size_t count) = nullptr;
};

// A table as a file describes it.
struct TableNames {
    std::string name;
    std::vector<std::string> columns;
};
using Layout = std::vector<TableNames>;

inline constexpr std::size_t max_tables = 32;
inline constexpr std::size_t max_columns = 256;

template <class Row> Table list_table(std::string_view name, std::size_t offset) {
    static_assert(std::is_trivially_copyable_v<Row>, "a row cannot hold a list of its own");
    return {std::string(name),
            &columns_of<Row>(),
            offset,
            sizeof(Row),
            [](const char* list) {
                const auto& rows = *reinterpret_cast<const std::vector<Row>*>(list);
                return std::string_view(reinterpret_cast<const char*>(rows.data()),
                                        rows.size() * sizeof(Row));
            },
            [](char* list, std::size_t count) {
                auto& rows = *reinterpret_cast<std::vector<Row>*>(list);
                rows.resize(count);
                return reinterpret_cast<char*>(rows.data());
            }};
}

template <sim::Record T> const std::vector<Table>& tables_of() {
    static const std::vector<Table> tables = [] {
        std::vector<Table> found{
            {"", &columns_of<T>(), 0, sizeof(T),
             [](const char* record) { return std::string_view(record, sizeof(T)); },
             [](char* record, std::size_t count) { return count == 1 ? record : nullptr; }}};
        const T record{};
        sim::for_each_field(record, [&]<class Field>(std::string_view name, const Field& field) {
            if constexpr (is_list<Field>) {
                const auto offset =
                    reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&record);
                found.push_back(
                    list_table<typename Field::value_type>(name, static_cast<std::size_t>(offset)));
            }
        });
        return found;
    }();
    return tables;
}

Layout layout_of(const std::vector<Table>& tables);

// The cells of each table on the tick before, row after row.
using TableCells = std::vector<std::vector<std::uint64_t>>;

// Appends `record`, which is of the type that `tables` describes. Start a run with no cells.
void put_tables(std::string& out, const std::vector<Table>& tables, const void* record,
                TableCells& cells);

// Reads one run of what put_tables wrote under `layout`. Throws Malformed.
class TableReader {
public:
    TableReader(const std::vector<Table>& tables, const Layout& layout);
    void take(std::string_view& in, void* record); // into a default record

private:
    struct Stored {
        const Table* table = nullptr;       // null when this version has no such table
        std::vector<const Column*> columns; // likewise
        std::vector<std::uint64_t> cells;
    };
    void take_table(std::string_view& in, Stored& stored, char* record);

    std::vector<Stored> stored_;
    std::size_t rows_left_;
};

} // namespace riposte::game
