// The names that references may use, gathered before any value is read.
#pragma once

#include "support/yaml/keys.h"
#include "support/yaml/tree.h"

#include <optional>
#include <unordered_map>

namespace riposte::yaml {

class Names {
public:
    void add(const NameSet* set, const std::string& id); // a repeat keeps its first row
    [[nodiscard]] std::optional<int> row_of(const NameSet* set, std::string_view id) const;
    [[nodiscard]] const std::vector<std::string>& ids(const NameSet* set) const;

private:
    struct Rows {
        std::vector<std::string> ids;
        std::unordered_map<std::string, int> by_canonical_id;
        std::unordered_map<std::string, int> by_folded_id;
    };
    [[nodiscard]] const Rows& rows_of(const NameSet* set) const;

    std::unordered_map<const NameSet*, Rows> sets_;
};

// A list's entries. One word alone stands for a list of one.
std::vector<const Node*> entries_of(const Node& list);

// What an entry is called, as it is written: its `id`, the key that a bare word stands for, or the
// bare word.
std::string_view written_label(const Node& entry, const Type& list);

// The same if it is an id, and otherwise empty. Spaces round a row's id do not count.
std::string label_of(const Node& entry, const Type& list);

} // namespace riposte::yaml
