// YAML as a plain value that can be copied and changed, and the changes that can be asked for.
#pragma once

#include "support/yaml/tree.h"

#include <optional>
#include <span>

namespace riposte::yaml {

struct Data {
    NodeKind kind = NodeKind::nothing;
    std::string text;
    std::vector<Data> items; // of a list or a map
    std::string key;         // its own, in a map
    bool is_prose = false;   // it stays text for any YAML reader, even if it says 7 or no
};

Data data_of(const Node& node);
Data word_data(std::string word); // a number, a flag, a keyword or a name
Data prose_data(std::string text);
Data list_data(std::vector<Data> items = {});
Data map_data(std::vector<std::pair<std::string, Data>> entries = {});

// The order of a map's keys does not count.
bool same_data(const Data& a, const Data& b);

// A step is a map's key, in any spelling, or a position in a list, from 1.
using KeyPath = std::vector<std::string>;
using Steps = std::span<const std::string>;
std::string step_to(std::size_t index); // which counts from 0
KeyPath path_below(Steps path, std::string step);
bool is_within(Steps path, Steps ancestor); // or is the same

std::optional<std::size_t> index_of_step(const Data& parent, std::string_view step);
const Data* data_at(const Data& root, Steps path);               // or null
const Data& child_of(const Data& parent, std::string_view step); // blank if there is none

// `set` and `insert` make the maps and the list that the path lacks. The last step of `insert` is
// the position that the new entry takes.
enum class Change : std::uint8_t { set, insert, remove };

struct Edit {
    Change change = Change::set;
    KeyPath path;
    Data value;
};

void apply_edit(Data& root, const Edit& edit); // throws BadInput if the path leads nowhere

} // namespace riposte::yaml
