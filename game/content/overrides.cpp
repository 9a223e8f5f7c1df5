#include "game/content/overrides.h"

#include "game/content/names.h"
#include "game/content/spelling.h"
#include "support/numbers.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game::content {
namespace {

constexpr Spot override_spot{"override"};

struct Rewrite {
    const Override& change;
    const YamlNode* value = nullptr;
    const Names& names;
    Forest& forest;
    Report& report;
};

const YamlNode* rewritten(const YamlNode& node, const Type* type, std::string_view path,
                          Rewrite& rewrite);

YamlNode map_of(std::string_view key, const YamlNode* value) {
    return {.kind = NodeKind::map,
            .spot = value->spot,
            .entries = {{std::string(key), value->spot, value}}};
}

const YamlNode* rewritten_list(const YamlNode& node, const Type& type, std::string_view path,
                               Rewrite& rewrite) {
    const std::string_view step = take_step(path, &type);
    YamlNode list{.kind = NodeKind::list, .spot = node.spot, .items = entries_of(node)};
    std::vector<std::string> labels;
    labels.reserve(list.items.size());
    for (const YamlNode* item : list.items) {
        labels.push_back(label_of(*item, type.parts.front()));
    }
    auto position =
        static_cast<std::size_t>(std::ranges::find(labels, folded(step), folded) - labels.begin());
    const std::size_t number = whole_number<std::size_t>(step).value_or(0);
    if (number >= 1 && number <= labels.size() &&
        (position == labels.size() || type.table == Table::none)) {
        position = number - 1;
    } else if (position == labels.size() && rewrite.names.row_of(type.table, step)) {
        const YamlNode* id =
            rewrite.forest.add({NodeKind::scalar, override_spot, std::string(step)});
        list.items.push_back(rewrite.forest.add(map_of("id", id)));
    } else if (position == labels.size() || step.empty()) {
        std::erase(labels, "");
        const auto& known = type.table == Table::none ? labels : rewrite.names.ids(type.table);
        rewrite.report.error(
            override_spot, rewrite.change.path,
            fmt::format("there is no {} in this list of {}; {}", in_quotes(step), list.items.size(),
                        known.empty() ? "positions count from 1" : suggestion(step, known)));
        return &node;
    }
    list.items[position] = rewritten(*list.items[position], &type.parts.front(), path, rewrite);
    return rewrite.forest.add(std::move(list));
}

const YamlNode* rewritten_map(const YamlNode& node, const Type& type, std::string_view path,
                              Rewrite& rewrite) {
    const bool shorthand = node.kind == NodeKind::scalar && type.record != nullptr;
    YamlNode map = shorthand ? map_of(type.record->shorthand, &node) : node;
    map.kind = NodeKind::map;
    const std::string_view step = take_step(path, &type);
    if (find_entry(map, step) == nullptr) {
        map.entries.push_back(
            {std::string(step), override_spot, rewrite.forest.add({.spot = override_spot})});
    }
    Entry& entry =
        map.entries[static_cast<std::size_t>(find_entry(map, step) - map.entries.data())];
    entry.value = rewritten(*entry.value, type_below(&type, step), path, rewrite);
    return rewrite.forest.add(std::move(map));
}

const YamlNode* rewritten(const YamlNode& node, const Type* type, std::string_view path,
                          Rewrite& rewrite) {
    if (path.empty() || type == nullptr) {
        return rewrite.value;
    }
    if (type->kind == Kind::list) {
        return rewritten_list(node, *type, path, rewrite);
    }
    if (type->kind == Kind::record || type->kind == Kind::dictionary) {
        return rewritten_map(node, *type, path, rewrite);
    }
    rewrite.report.error(override_spot, rewrite.change.path,
                         fmt::format("{} is inside a value that has no keys", in_quotes(path)));
    return &node;
}

// The type that a path ends at, or null.
const Type* type_at(std::string_view path, const Type& root) {
    const Type* type = &root;
    while (type != nullptr && !path.empty()) {
        type = type_below(type, take_step(path, type));
    }
    return type;
}

} // namespace

const YamlNode* apply_override(const YamlNode& root, const Override& change, Forest& forest,
                               Report& report) {
    const Type* type = type_at(change.path, pack_type());
    if (change.path.empty() || change.path.starts_with("templates")) {
        report.error(override_spot, change.path, "expected a key path, such as entities.ogre.hp");
        return &root;
    }
    const YamlNode* value = forest.add({NodeKind::scalar, override_spot, change.value});
    if (holds_several(type)) {
        const Documents documents = parse_yaml(override_spot.file, change.value, forest, report);
        if (report.skipped_any()) {
            return &root;
        }
        value = documents.empty() ? forest.add({.spot = override_spot}) : documents.front();
    }
    const Names names = gather_names(root);
    Rewrite rewrite{change, value, names, forest, report};
    return rewritten(root, &pack_type(), change.path, rewrite);
}

} // namespace riposte::game::content
