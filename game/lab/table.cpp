#include "game/lab/table.h"

#include "support/lists.h"
#include "support/text.h"

#include <algorithm>

namespace riposte::game {
namespace {

bool looks_like_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(' ');
    const bool negative_number = cell.size() > 1 && cell.starts_with('-') &&
                                 cell.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return first != std::string_view::npos && !negative_number &&
           std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

std::string csv_cell(const std::string& raw) {
    const std::string cell = (looks_like_formula(raw) ? "'" : "") + printable(raw);
    const bool plain = cell.find_first_of("\",;") == std::string::npos;
    return plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"';
}

} // namespace

std::string aligned_text(const TextTable& table, std::size_t text_columns) {
    std::vector<int> widths;
    for (const Cells& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columns_in(printable(row[column])));
        }
    }
    std::string text;
    for (const Cells& row : table) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string cell = printable(row[column]);
            const std::string padding(static_cast<std::size_t>(widths[column] - columns_in(cell)),
                                      ' ');
            line += column < text_columns ? cell + padding : padding + cell;
            line += "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string csv_line(const Cells& cells) {
    return joined(cells, ",", csv_cell) + '\n';
}

} // namespace riposte::game
