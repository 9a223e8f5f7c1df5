#include "support/yaml/names.h"

#include "support/qualified.h"
#include "support/yaml/scalars.h"

namespace riposte::yaml {

void Names::add(const NameSet* set, const std::string& id) {
    Rows& rows = sets_[set];
    const int row = static_cast<int>(rows.ids.size());
    if (rows.by_canonical_id.emplace(canonical_id(id), row).second) {
        rows.by_folded_id.emplace(folded_id(id), row);
        rows.ids.push_back(id);
    }
}

const Names::Rows& Names::rows_of(const NameSet* set) const {
    static const Rows none;
    const auto found = sets_.find(set);
    return found == sets_.end() ? none : found->second;
}

std::optional<int> Names::row_of(const NameSet* set, std::string_view id) const {
    const Rows& rows = rows_of(set);
    if (const auto exact = rows.by_canonical_id.find(canonical_id(id));
        exact != rows.by_canonical_id.end()) {
        return exact->second;
    }
    const auto found = rows.by_folded_id.find(folded_id(id));
    return found == rows.by_folded_id.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<std::string>& Names::ids(const NameSet* set) const {
    return rows_of(set).ids;
}

std::vector<const Node*> entries_of(const Node& list) {
    return list.kind == NodeKind::scalar ? std::vector{&list} : list.items;
}

std::string_view written_label(const Node& entry, const Type& list) {
    const Record* record = list.parts.front().record;
    const Entry* id = record == nullptr
                          ? nullptr
                          : find_entry(entry, record->shorthand.empty() ? "id" : record->shorthand);
    return id != nullptr ? id->value->text : entry.text;
}

std::string label_of(const Node& entry, const Type& list) {
    const std::string_view written = written_label(entry, list);
    const std::string_view label = list.names != nullptr ? trimmed(written) : written;
    return std::string(is_plain_or_qualified_id(label) ? label : "");
}

} // namespace riposte::yaml
