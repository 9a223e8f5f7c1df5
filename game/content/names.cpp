#include "game/content/names.h"

#include "game/content/keys/draft.h"
#include "game/content/spelling.h"
#include "sim/narration/wording.h"
#include "sim/rules/rules.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

template <class Row> void add_rows(Names& names, Table table, const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        names.add(table, row.id);
    }
}

std::vector<std::string> labels_under(const YamlNode& root, const Key& key) {
    std::vector<std::string> labels;
    if (const Entry* entry = find_entry(root, key.name)) {
        for (const YamlNode* item : entries_of(*entry->value)) {
            std::string label = label_of(*item, key.type.parts.front());
            if (!label.empty() && labels.size() < static_cast<std::size_t>(key.type.most)) {
                labels.push_back(std::move(label));
            }
        }
    }
    if (key.type.table != Table::encounter) {
        std::ranges::sort(labels, {}, folded);
    }
    return labels;
}

void add_stats(Names& names, const YamlNode& root) {
    const Entry* mapping = find_entry(root, "stat_mapping");
    for (const auto& [stat, usual_name] : {std::pair{"attack", usual_stat_names[0]},
                                           {"precision", usual_stat_names[1]},
                                           {"resolve", usual_stat_names[2]}}) {
        const Entry* entry = mapping != nullptr ? find_entry(*mapping->value, stat) : nullptr;
        const bool renamed = entry != nullptr && is_id(entry->value->text);
        names.add(Table::stat, renamed ? entry->value->text : usual_name);
        names.add(Table::attribute, renamed ? entry->value->text : usual_name);
    }
    names.add(Table::attribute, "dodging");
}

} // namespace

void Names::add(Table table, const std::string& id) {
    std::vector<std::string>& ids = ids_[sim::index_of(table)];
    if (rows_[sim::index_of(table)].emplace(folded(id), static_cast<int>(ids.size())).second) {
        ids.push_back(id);
    }
}

std::optional<int> Names::row_of(Table table, std::string_view id) const {
    const auto& rows = rows_[sim::index_of(table)];
    const auto found = rows.find(folded(id));
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<std::string>& Names::ids(Table table) const {
    return ids_[sim::index_of(table)];
}

Names gather_names(const YamlNode& root) {
    Names names;
    const sim::Rules built_in = sim::built_in_rules();
    add_rows(names, Table::weapon, built_in.weapons);
    add_rows(names, Table::damage_type, built_in.damage_types);
    add_rows(names, Table::bias, built_in.biases);
    for (const sim::WordingLine& line : sim::wording_lines()) {
        names.add(Table::line, std::string(line.name));
    }
    add_stats(names, root);
    for (const Key& key : pack_record().keys) {
        const bool lists_tags = key.name.ends_with("_tags");
        if (key.type.table == Table::none && !lists_tags) {
            continue;
        }
        for (const std::string& label : labels_under(root, key)) {
            names.add(lists_tags ? Table::tag : key.type.table, label);
        }
    }
    for (const std::string& bias : names.ids(Table::bias)) {
        names.add(Table::tag, bias);
    }
    return names;
}

std::vector<const YamlNode*> entries_of(const YamlNode& list) {
    return list.kind == NodeKind::scalar ? std::vector{&list} : list.items;
}

std::string label_of(const YamlNode& entry, const Type& type) {
    const YamlNode* label = &entry;
    if (entry.kind == NodeKind::map && type.record != nullptr) {
        const std::string_view shorthand = type.record->shorthand;
        const Entry* id = find_entry(entry, shorthand.empty() ? "id" : shorthand);
        label = id != nullptr ? id->value : label;
    }
    return is_id(label->text) ? label->text : "";
}

} // namespace riposte::game::content
