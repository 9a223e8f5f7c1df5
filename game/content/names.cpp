#include "game/content/compile.h"

#include "sim/narration/wording.h"
#include "sim/rules/rules.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

template <class Row>
void add_rows(Names& names, const NameSet* table, const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        names.add(table, row.id);
    }
}

std::vector<std::string> labels_under(const Node& root, const Key& key) {
    std::vector<std::string> labels;
    if (const Entry* entry = find_entry(root, key.name)) {
        for (const Node* item : entries_of(*entry->value)) {
            std::string label = label_of(*item, key.type);
            if (!label.empty() && labels.size() < static_cast<std::size_t>(key.type.most)) {
                labels.push_back(std::move(label));
            }
        }
    }
    if (key.type.names != &Table::encounter) {
        std::ranges::sort(labels, {}, canonical_id);
    }
    return labels;
}

void add_stats(Names& names, const Node& root) {
    const Entry* mapping = find_entry(root, "stat_mapping");
    for (const auto& [stat, usual_name] : {std::pair{"attack", usual_stat_names[0]},
                                           {"precision", usual_stat_names[1]},
                                           {"resolve", usual_stat_names[2]}}) {
        const Entry* entry = mapping != nullptr ? find_entry(*mapping->value, stat) : nullptr;
        const bool renamed = entry != nullptr && is_id(entry->value->text);
        names.add(&Table::stat, renamed ? entry->value->text : usual_name);
        names.add(&Table::attribute, renamed ? entry->value->text : usual_name);
    }
    names.add(&Table::attribute, "dodging");
}

} // namespace

Names gather_names(const Node& root) {
    Names names;
    const sim::Rules built_in = sim::built_in_rules();
    add_rows(names, &Table::weapon, built_in.weapons);
    add_rows(names, &Table::damage_type, built_in.damage_types);
    add_rows(names, &Table::bias, built_in.biases);
    for (const sim::WordingLine& line : sim::wording_lines()) {
        names.add(&Table::line, std::string(line.name));
    }
    add_rows(names, &Table::status, built_in.statuses);
    add_stats(names, root);
    for (const sim::Measure measure : sim::values_of<sim::Measure>) {
        names.add(&Table::measure, std::string(name_of(measure)));
    }
    for (const std::string& stat : names.ids(&Table::stat)) {
        names.add(&Table::measure, stat);
    }
    for (const Key& key : pack_record().keys) {
        const bool lists_tags = key.name.ends_with("_tags");
        if (key.type.names == nullptr && !lists_tags) {
            continue;
        }
        for (const std::string& label : labels_under(root, key)) {
            names.add(lists_tags ? &Table::tag : key.type.names, label);
        }
    }
    for (const std::string& bias : names.ids(&Table::bias)) {
        names.add(&Table::tag, bias);
    }
    return names;
}

} // namespace riposte::game::content
