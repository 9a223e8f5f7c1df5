// Rows of cells, as aligned text or as CSV. A pack's words stay words in both.
#pragma once

#include <string>
#include <vector>

namespace riposte::game {

using Cells = std::vector<std::string>;
using TextTable = std::vector<Cells>;

// The first `text_columns` are set left and the rest right. Each line ends in a line feed.
std::string aligned_text(const TextTable& table, std::size_t text_columns = 1);

// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_line(const Cells& cells);

} // namespace riposte::game
