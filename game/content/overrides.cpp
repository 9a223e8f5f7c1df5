
#include "game/content/compile.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/spelling.h"

#include <fmt/format.h>

namespace riposte::game::content {
namespace {

constexpr Position in_override{"override"};

struct Rewrite {
    const Override& change;
    const Node* value = nullptr;
    const Names& names;
    NodePool& pool;
    Report& report;
};

const Node* rewritten(const Node& node, const Type* type, std::string_view path, Rewrite& rewrite);

Node map_of(std::string_view key, const Node* value) {
    return {
        .kind = NodeKind::map, .at = value->at, .entries = {{std::string(key), value->at, value}}};
}

const Node* rewritten_list(const Node& node, const Type& type, std::string_view path,
                           Rewrite& rewrite) {
    const std::string_view step = pop_step(path, &type);
    Node list{.kind = NodeKind::list, .at = node.at, .items = entries_of(node)};
    auto labels = mapped(list.items, [&](const Node* item) { return label_of(*item, type); });
    std::size_t position = position_of_id(labels, step).value_or(labels.size());
    const std::size_t number = whole_number<std::size_t>(step).value_or(0);
    if (number >= 1 && number <= labels.size() &&
        (position == labels.size() || type.names == nullptr)) {
        position = number - 1;
    } else if (position == labels.size() && rewrite.names.row_of(type.names, step)) {
        const Node* id = rewrite.pool.add({NodeKind::scalar, in_override, std::string(step)});
        list.items.push_back(rewrite.pool.add(map_of("id", id)));
    } else if (position == labels.size() || step.empty()) {
        std::erase(labels, "");
        const auto& known = type.names == nullptr ? labels : rewrite.names.ids(type.names);
        rewrite.report.error(
            in_override, rewrite.change.path,
            fmt::format("there is no {} in this list of {}; {}", in_quotes(step), list.items.size(),
                        known.empty() ? "positions count from 1" : suggestion(step, known)));
        return &node;
    }
    list.items[position] = rewritten(*list.items[position], &type.parts.front(), path, rewrite);
    return rewrite.pool.add(std::move(list));
}

// A dictionary's keys are ids, whose case does not matter in any script.
std::optional<std::size_t> position_of_key(const Node& map, std::string_view key) {
    const auto keys = mapped(map.entries, [](const Entry& at) { return squeezed(at.key); });
    return position_of_id(keys, squeezed(key));
}

const Node* rewritten_map(const Node& node, const Type& type, std::string_view path,
                          Rewrite& rewrite) {
    const bool shorthand = node.kind == NodeKind::scalar && type.record != nullptr;
    Node map = shorthand ? map_of(type.record->shorthand, &node) : node;
    map.kind = NodeKind::map;
    const std::string_view step = pop_step(path, &type);
    if (!position_of_key(map, step)) {
        map.entries.push_back(
            {std::string(step), in_override, rewrite.pool.add({.at = in_override})});
    }
    Entry& entry = map.entries[*position_of_key(map, step)];
    entry.value = rewritten(*entry.value, type_below(&type, step), path, rewrite);
    return rewrite.pool.add(std::move(map));
}

const Node* rewritten(const Node& node, const Type* type, std::string_view path, Rewrite& rewrite) {
    if (path.empty() || type == nullptr) {
        return rewrite.value;
    }
    if (type->kind == Kind::list) {
        return rewritten_list(node, *type, path, rewrite);
    }
    if (type->kind == Kind::record || type->kind == Kind::dictionary) {
        return rewritten_map(node, *type, path, rewrite);
    }
    rewrite.report.error(in_override, rewrite.change.path,
                         fmt::format("{} is inside a value that has no keys", in_quotes(path)));
    return &node;
}

} // namespace

const Node* apply_override(const Node& root, const Override& change, NodePool& pool,
                           Report& report) {
    const Type* type = &pack_type(); // where the path ends, or null
    for (std::string_view path = change.path; type != nullptr && !path.empty();) {
        type = type_below(type, pop_step(path, type));
    }
    if (change.path.empty() || change.path.starts_with("templates")) {
        report.error(in_override, change.path, "expected a key path, such as entities.ogre.hp");
        return &root;
    }
    if (squeezed(change.path.substr(0, change.path.find('.'))) == "uses") {
        report.error(in_override, change.path,
                     "which packs are used can be changed only in the files");
        return &root;
    }
    const Node* value = pool.add({NodeKind::scalar, in_override, change.value});
    if (holds_several(type)) {
        const Documents documents = parse_yaml(in_override.file, change.value, pool, report);
        if (report.failed()) {
            return &root;
        }
        value = documents.empty() ? pool.add({.at = in_override}) : documents.front();
    }
    const Names names = gather_names(root);
    Rewrite rewrite{change, value, names, pool, report};
    return rewritten(root, &pack_type(), change.path, rewrite);
}

} // namespace riposte::game::content
