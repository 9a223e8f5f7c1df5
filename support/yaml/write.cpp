#include "support/yaml/write.h"

#include "support/json_fwd.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace riposte::yaml {
namespace {

constexpr std::size_t longest_flow_line = 120;

// JSON leaves these as they are, but YAML takes them for line ends or a byte order mark.
constexpr std::u32string_view yaml_controls = U"\u2028\u2029\uFEFF";

bool has_escapes(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = pop_letter(text).code;
        if (steers_a_terminal(code) || contains(yaml_controls, code)) {
            return true;
        }
    }
    return false;
}

// Some YAML reader would take it for a number, a date or a flag.
bool looks_like_a_value(const std::string& text) {
    constexpr std::array<std::string_view, 8> flags{"true", "false", "yes", "no",
                                                    "on",   "off",   "y",   "n"};
    return contains(flags, canonical_id(text)) ||
           (text.find_first_of("0123456789+-.=") == 0 && text.find(' ') == std::string::npos);
}

bool can_be_plain(const Data& scalar, bool in_flow) {
    const std::string& text = scalar.text;
    const bool is_null = text.empty() || canonical_id(text) == "null";
    const bool begins_with_a_sign = text.find_first_of("?:,[]{}#&*!|>'\"%@`~< ") == 0 ||
                                    text == "-" || text.starts_with("- ") ||
                                    text.starts_with("---") || text.starts_with("...");
    return !is_null && !begins_with_a_sign && !text.ends_with(' ') && !text.ends_with(':') &&
           text.find(": ") == std::string::npos && text.find(" #") == std::string::npos &&
           !(in_flow && text.find_first_of(",[]{}?:") != std::string::npos) && !has_escapes(text) &&
           !(scalar.is_prose && looks_like_a_value(text));
}

// A list of maps takes a line for each, so that the next one to be added changes one line.
bool stays_on_its_line(const Data& data, std::size_t column, const Habits& habits) {
    const auto is_long_list = [](const Data& list) {
        return list.kind == NodeKind::list && contains(list.items, NodeKind::map, &Data::kind);
    };
    return data.items.empty() ||
           (!is_long_list(data) && column + flow_yaml(data, habits).size() <= longest_flow_line);
}

std::string block_yaml(const Data& data, std::size_t column, const Habits& habits) {
    return joined(data.items, habits.new_line(column), [&](const Data& item) {
        return data.kind == NodeKind::map
                   ? entry_yaml(item, column, habits)
                   : item_yaml(item, column, column == habits.list_indent, habits);
    });
}

} // namespace

std::string quoted_yaml(std::string_view text, char quote) {
    if (quote == '\'' && !has_escapes(text)) {
        return '\'' + replace_all(text, "'", "''") + '\'';
    }
    std::string written = json_quoted(text);
    for (const char32_t code : yaml_controls) {
        written =
            replace_all(written, utf8_of(code), fmt::format("\\u{:04x}", std::uint32_t{code}));
    }
    return written;
}

std::string scalar_yaml(const Data& scalar, bool in_flow) {
    if (scalar.kind == NodeKind::nothing) {
        return "~";
    }
    return can_be_plain(scalar, in_flow) ? scalar.text : quoted_yaml(scalar.text);
}

std::string key_yaml(const Data& entry, bool in_flow) {
    return scalar_yaml(word_data(entry.key), in_flow) + ':';
}

std::string flow_yaml(const Data& data, const Habits& habits) {
    if (data.kind != NodeKind::list && data.kind != NodeKind::map) {
        return scalar_yaml(data, true);
    }
    const bool is_map = data.kind == NodeKind::map;
    const std::string items = joined(data.items, ", ", [&](const Data& item) {
        return (is_map ? key_yaml(item, true) + ' ' : "") + flow_yaml(item, habits);
    });
    if (!is_map) {
        return '[' + items + ']';
    }
    return habits.pads_braces && !items.empty() ? "{ " + items + " }" : '{' + items + '}';
}

std::string value_yaml(const Data& value, std::size_t column, const Habits& habits) {
    if (value.kind == NodeKind::scalar) {
        return ' ' + scalar_yaml(value, false);
    }
    if (stays_on_its_line(value, column, habits)) {
        return ' ' + flow_yaml(value, habits);
    }
    column += value.kind == NodeKind::map ? habits.map_indent : habits.list_indent;
    return habits.new_line(column) + block_yaml(value, column, habits);
}

std::string entry_yaml(const Data& entry, std::size_t column, const Habits& habits) {
    return key_yaml(entry, false) + value_yaml(entry, column, habits);
}

std::string item_yaml(const Data& item, std::size_t column, bool as_block, const Habits& habits) {
    if (item.kind == NodeKind::map && !item.items.empty() &&
        (as_block || !stays_on_its_line(item, column, habits))) {
        return "- " + block_yaml(item, column + 2, habits);
    }
    return "- " +
           (item.kind == NodeKind::scalar ? scalar_yaml(item, false) : flow_yaml(item, habits));
}

std::string document_yaml(const Data& map) {
    return map.items.empty() ? "" : block_yaml(map, 0, {}) + '\n';
}

} // namespace riposte::yaml
