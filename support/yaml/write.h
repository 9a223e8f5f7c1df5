// New YAML, written as people write it.
#pragma once

#include "support/yaml/data.h"

namespace riposte::yaml {

// How a file is laid out.
struct Habits {
    std::string line_end = "\n";
    std::size_t map_indent = 2;
    std::size_t list_indent = 2; // of a dash, from the key above it
    bool pads_braces = true;

    [[nodiscard]] std::string new_line(std::size_t column) const {
        return line_end + std::string(column, ' ');
    }
};

// In quotes only if it needs them. `in_flow` is between brackets or braces.
std::string scalar_yaml(const Data& scalar, bool in_flow);
std::string key_yaml(const Data& entry, bool in_flow); // with its colon
std::string quoted_yaml(std::string_view text, char quote = '"');
std::string flow_yaml(const Data& data, const Habits& habits); // on one line

// Each begins in `column`, and has no line end after it.
std::string entry_yaml(const Data& entry, std::size_t column, const Habits& habits); // key: value
std::string item_yaml(const Data& item, std::size_t column, bool as_block, const Habits& habits);
std::string value_yaml(const Data& value, std::size_t column, const Habits& habits); // after "key:"

std::string document_yaml(const Data& map);

} // namespace riposte::yaml
