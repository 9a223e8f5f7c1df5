// A report as one HTML page, with no scripts and nothing to fetch.
#pragma once

#include "game/lab/table.h"

#include <string_view>

namespace riposte::game {

std::string html_text(std::string_view text); // safe between tags and in a quoted attribute

// The first row is the heading. The first `text_columns` are set left and the rest right.
std::string html_table(const TextTable& table, std::size_t text_columns);

// All three are HTML already.
std::string html_panel(std::string_view heading, std::string_view note, std::string_view body);

std::string html_columns(std::string_view panels); // side by side, where there is room

// Only the body is HTML already. `kind` follows the title in the browser's tab.
std::string html_page(std::string_view title, std::string_view kind, std::string_view introduction,
                      std::string_view body);

} // namespace riposte::game
