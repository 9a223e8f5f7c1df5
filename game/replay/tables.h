// Stores a record once a tick, as what changed since the tick before. Its plain fields are a table
// of one row, and each of its lists is another. A file names its tables, columns and enum values,
// so a reader uses those that it knows, skips the rest and leaves missing ones at their defaults.
#pragma once

#include "game/replay/columns.h"

namespace riposte::game {

struct Table {
    std::string name;
    std::vector<Column> columns;
    std::size_t offset = 0; // of the list in the record
    std::size_t row_bytes = 0;
    // The bytes of all rows, and a way to make room for them.
    std::string_view (*rows)(const char* list) = nullptr;
    char* (*resize)(char* list, std::size_t count) = nullptr;
    // A row with a word that this version lacks is left out, unless this is set.
    bool keeps_unknown_words = false;
};
using Tables = std::vector<Table>;

const Tables& choreography_tables();
const Tables& command_tables(); // of TickCommands

// A table as a file describes it. A row is `width` cells, and each column is one of them.
struct StoredColumn : ColumnName {
    std::size_t cell = 0;
    struct Bit {
        std::size_t cell = 0;
        std::uint64_t mask = 0;
    };
    std::optional<Bit> only_if; // the row has this column only when that bit is set
};
struct StoredTable {
    std::string name;
    std::size_t width = 0;
    std::vector<StoredColumn> columns;
};
using Layout = std::vector<StoredTable>;

inline constexpr std::size_t max_tables = 32;
inline constexpr std::size_t max_columns = 1024;

// The same tables, with only the columns that a file also has.
Tables shared_with(const Layout& layout, Tables tables);

// The cells of each table on the tick before, row after row.
using TableCells = std::vector<std::vector<std::uint64_t>>;

// Appends `record`, which is of the type that `tables` describes. Start a run with no cells.
void put_tables(std::string& out, const Tables& tables, const void* record, TableCells& cells);

// Reads one run of what put_tables wrote under `layout`. Throws Malformed.
class TableReader {
public:
    // Given a stage, it leaves out rows that could not be drawn on it. All three must outlive it.
    TableReader(const Tables& tables, const Layout& layout, const sim::Stage* stage = nullptr);
    void read(std::string_view& in, void* record); // into a default record

private:
    struct Source {
        const StoredColumn* column = nullptr;    // null when the file lacks it
        std::vector<std::int64_t> value_of_word; // ours for each of the file's; -1 for none
    };
    struct Pairing {
        const StoredTable* stored = nullptr;
        const Table* table = nullptr; // null when this version has no such table
        std::vector<Source> sources;  // one for each of the table's columns
        std::vector<std::uint64_t> cells;
    };
    void read_table(std::string_view& in, Pairing& pairing, char* record);
    bool fill_row(const Pairing& pairing, const std::uint64_t* cells, char* row) const;

    std::vector<Pairing> pairings_;
    const sim::Stage* stage_;
    std::size_t rows_left_;
};

} // namespace riposte::game
