#include "game/replay/tables.h"

#include "game/replay/wire.h"

#include <algorithm>

namespace riposte::game {
namespace {

// A row costs one byte to store and a hundred to hold, so the counts have limits of their own.
constexpr std::size_t max_rows_in_run = std::size_t{1} << 20U;
constexpr std::size_t max_cells_in_table = std::size_t{1} << 22U;
constexpr std::int64_t unknown_word = -1;

template <class Row> Table list_table(const std::string& name, std::ptrdiff_t offset) {
    static_assert(std::is_trivially_copyable_v<Row>, "a row cannot hold a list of its own");
    return {name, columns_of<Row>(), static_cast<std::size_t>(offset), sizeof(Row),
            [](const char* list) {
                const auto& rows = *reinterpret_cast<const std::vector<Row>*>(list);
                return std::string_view(reinterpret_cast<const char*>(rows.data()),
                                        rows.size() * sizeof(Row));
            },
            [](char* list, std::size_t count) {
                auto& rows = *reinterpret_cast<std::vector<Row>*>(list);
                rows.resize(count);
                return reinterpret_cast<char*>(rows.data());
            },
            // A later version may have, say, a new intent. The fighter is still worth showing.
            Is<Row, sim::Figure> || Is<Row, sim::PlayerPanel>};
}

template <class Record> Tables tables_of() {
    Tables found{{"", columns_of<Record>(), 0, sizeof(Record),
                  [](const char* record) { return std::string_view(record, sizeof(Record)); },
                  [](char* record, std::size_t count) { return count == 1 ? record : nullptr; },
                  true}};
    const Record record{};
    const auto add_list = [&]<class Field>(const std::string& name, const Field& field) {
        if constexpr (List<Field>) {
            found.push_back(list_table<typename Field::value_type>(
                name,
                reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&record)));
        }
    };
    stored_fields(add_list, record);
    return found;
}

template <class Named>
const Named* find_named(const std::vector<Named>& list, const std::string& name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    return found == list.end() ? nullptr : &*found;
}

// Pairs of (cells to move on, change), ended by 0.
void put_row(std::string& out, const std::vector<Column>& columns, const char* row,
             std::uint64_t* cells) {
    std::size_t passed = 0;
    for_each_column(columns, row, [&](const Column& column) {
        const auto cell = static_cast<std::size_t>(&column - columns.data());
        const auto value = static_cast<std::uint64_t>(column.get(row + column.offset));
        if (value != cells[cell]) {
            put_number(out, cell + 1 - passed);
            put_signed(out, static_cast<std::int64_t>(value - cells[cell]));
            cells[cell] = value;
            passed = cell + 1;
        }
    });
    put_number(out, 0);
}

void read_row(std::string_view& in, std::uint64_t* cells, std::size_t width) {
    std::size_t passed = 0;
    while (const std::size_t gap = read_number(in, width - passed)) {
        passed += gap;
        cells[passed - 1] += static_cast<std::uint64_t>(read_signed(in));
    }
}

bool is_present(const StoredColumn& column, const std::uint64_t* cells) {
    return !column.only_if || (cells[column.only_if->cell] & column.only_if->mask) != 0;
}

// The file's number for an enum or a set of one, as this build numbers it.
std::int64_t renumbered(std::uint64_t stored, const std::vector<std::int64_t>& value_of_word,
                        bool is_set) {
    if (!is_set) {
        return stored < value_of_word.size() ? value_of_word[stored] : unknown_word;
    }
    std::int64_t bits = 0;
    for (std::size_t word = 0; word < value_of_word.size() && stored != 0; ++word, stored >>= 1U) {
        if ((stored & 1U) != 0 && value_of_word[word] != unknown_word) {
            bits |= std::int64_t{1} << value_of_word[word];
        }
    }
    return bits;
}

} // namespace

const Tables& choreography_tables() {
    static const Tables tables = tables_of<sim::Choreography>();
    return tables;
}

const Tables& command_tables() {
    static const Tables tables = tables_of<TickCommands>();
    return tables;
}

Tables shared_with(const Layout& layout, Tables tables) {
    std::erase_if(tables,
                  [&](const Table& table) { return find_named(layout, table.name) == nullptr; });
    for (Table& table : tables) {
        const StoredTable& stored = *find_named(layout, table.name);
        std::erase_if(table.columns, [&](const Column& column) {
            return find_named(stored.columns, column.name) == nullptr;
        });
    }
    return tables;
}

void put_tables(std::string& out, const Tables& tables, const void* record, TableCells& cells) {
    cells.resize(tables.size());
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Table& table = tables[index];
        const std::string_view rows = table.rows(static_cast<const char*>(record) + table.offset);
        const std::size_t count = rows.size() / table.row_bytes;
        const std::size_t width = table.columns.size();
        cells[index].resize(count * width);
        put_number(out, count);
        for (std::size_t row = 0; row < count; ++row) {
            put_row(out, table.columns, rows.data() + row * table.row_bytes,
                    cells[index].data() + row * width);
        }
    }
}

TableReader::TableReader(const Tables& tables, const Layout& layout, const sim::Stage* stage)
    : stage_(stage), rows_left_(max_rows_in_run) {
    for (const StoredTable& stored : layout) {
        Pairing& pairing =
            pairings_.emplace_back(Pairing{&stored, find_named(tables, stored.name)});
        if (pairing.table == nullptr) {
            continue;
        }
        for (const Column& column : pairing.table->columns) {
            Source& source =
                pairing.sources.emplace_back(Source{find_named(stored.columns, column.name)});
            if (source.column == nullptr) {
                continue;
            }
            for (const std::string& word : source.column->words) {
                const auto ours = std::ranges::find(column.words, word);
                source.value_of_word.push_back(
                    ours == column.words.end() ? unknown_word : ours - column.words.begin());
            }
        }
    }
}

void TableReader::read(std::string_view& in, void* record) {
    for (Pairing& pairing : pairings_) {
        read_table(in, pairing, static_cast<char*>(record));
    }
}

void TableReader::read_table(std::string_view& in, Pairing& pairing, char* record) {
    const std::size_t width = pairing.stored->width;
    const std::size_t count = read_number(
        in,
        std::min({rows_left_, in.size(), max_cells_in_table / std::max<std::size_t>(width, 1)}));
    rows_left_ -= count;
    pairing.cells.resize(count * width);
    const Table* table = pairing.table;
    std::size_t kept = 0;
    for (std::size_t row = 0; row < count; ++row) {
        std::uint64_t* cells = pairing.cells.data() + row * width;
        read_row(in, cells, width);
        char* rows = table != nullptr ? table->resize(record + table->offset, kept + 1) : nullptr;
        if (rows != nullptr && fill_row(pairing, cells, rows + kept * table->row_bytes)) {
            ++kept;
        } else if (rows != nullptr) {
            table->resize(record + table->offset, kept);
        }
    }
}

// A value that cannot be used is left at its default. Returns whether the row is worth keeping.
bool TableReader::fill_row(const Pairing& pairing, const std::uint64_t* cells, char* row) const {
    const Table& table = *pairing.table;
    bool sound = true;
    for_each_column(table.columns, row, [&](const Column& column) {
        const Source& source =
            pairing.sources[static_cast<std::size_t>(&column - table.columns.data())];
        if (source.column == nullptr || !is_present(*source.column, cells)) {
            return;
        }
        const std::uint64_t stored = cells[source.column->cell];
        const bool has_words = !column.words.empty();
        const std::int64_t value = has_words
                                       ? renumbered(stored, source.value_of_word, column.is_set)
                                       : static_cast<std::int64_t>(stored);
        if (has_words && value == unknown_word) {
            sound = sound && table.keeps_unknown_words;
        } else if (stage_ != nullptr && !column.fits(value, *stage_)) {
            sound = false;
        } else {
            column.set(row + column.offset, value);
        }
    });
    return sound;
}

} // namespace riposte::game
