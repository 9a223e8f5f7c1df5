// Everything that a pack names, gathered before its values are read.
#pragma once

#include "game/content/keys/keys.h"
#include "game/content/yaml/tree.h"

#include <array>
#include <unordered_map>

namespace riposte::game::content {

class Names {
public:
    void add(Table table, const std::string& id); // a repeat keeps its first row
    [[nodiscard]] std::optional<int> row_of(Table table, std::string_view id) const;
    [[nodiscard]] const std::vector<std::string>& ids(Table table) const;

private:
    std::array<std::vector<std::string>, sim::count_of<Table>> ids_;
    std::array<std::unordered_map<std::string, int>, sim::count_of<Table>> rows_;
};

// Built-in rows come first. The rest are sorted, so that the order of files changes no fight;
// only encounters stay as they are written. Replays store row numbers, so this order is part of
// format 1.
Names gather_names(const YamlNode& root);

// A list's entries. One word alone stands for a list of one.
std::vector<const YamlNode*> entries_of(const YamlNode& list);

// What an entry is called: its `id`, the key that a bare word stands for, or the bare word.
std::string label_of(const YamlNode& entry, const Type& type);

} // namespace riposte::game::content
