// Where each value of a YAML text is written, with its aliases and merges left as they stand.
#pragma once

#include "support/yaml/tree.h"

#include <optional>

namespace riposte::yaml {

// Places are offsets into the text. In `key: &anchor value`, they fall at ^key:^ &anchor^ ^value^.
struct Span {
    NodeKind kind = NodeKind::nothing;
    std::size_t lead = 0;  // its key or its dash, or else its start
    std::size_t start = 0; // past the colon or the dash
    std::size_t gap = 0;   // past any anchor and tag
    std::size_t body = 0;
    std::size_t end = 0;
    std::string key;
    bool flow = false;
    bool anchored = false;
    std::optional<std::size_t> alias_of; // the `gap` of what it names
    std::vector<Span> children;
};

// One for each document of a UTF-8 text that parse_yaml has accepted.
std::vector<Span> outline_of(std::string_view text);

// The span of a map's own key, which a merged one is not; or null.
const Span* own_entry(const Span& map, std::string_view key);

inline constexpr std::string_view white_space = " \t\r\n";

// Where the text has `count` more bytes that are not white space than it has before `from`.
std::size_t past_ink(std::string_view text, std::size_t from, std::size_t count);
std::size_t ink_in(std::string_view text);

std::size_t line_start(std::string_view text, std::size_t at); // past any byte order mark
std::size_t line_end(std::string_view text, std::size_t at);   // before its CR or LF

} // namespace riposte::yaml
