#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/tree.h"

#include <unordered_map>

namespace riposte::yaml {
namespace {

// Whatever cannot be joined is left as a repeated key, which the reader reports with both lines.
Node join_maps(const std::vector<const Node*>& maps, bool top_level, NodePool& pool);

const Node* join_values(const std::vector<Entry>& entries, bool top_level, NodePool& pool) {
    std::vector<const Node*> values;
    for (const Entry& entry : entries) {
        if (!is_blank(*entry.value)) {
            values.push_back(entry.value);
        }
    }
    if (values.size() < 2) {
        return values.empty() ? entries.front().value : values.front();
    }
    Node whole{.kind = values.front()->kind, .at = values.front()->at};
    for (const Node* value : values) {
        if (value->kind != whole.kind || value->text != values.front()->text) {
            return nullptr;
        }
        append(whole.items, value->items);
    }
    if (whole.kind == NodeKind::map) {
        return pool.add(join_maps(values, false, pool));
    }
    if (!top_level) {
        return nullptr;
    }
    return whole.kind == NodeKind::list ? pool.add(std::move(whole)) : values.front();
}

Node join_maps(const std::vector<const Node*>& maps, bool top_level, NodePool& pool) {
    struct Group {
        std::vector<Entry> entries;
        std::size_t last_map = 0;
        bool repeated = false; // within one map
    };
    std::vector<Group> groups;
    std::unordered_map<std::string, std::size_t> group_of;
    for (std::size_t map = 0; map < maps.size(); ++map) {
        for (const Entry& entry : maps[map]->entries) {
            const auto [found, is_new] = group_of.emplace(squeezed(entry.key), groups.size());
            Group& group = is_new ? groups.emplace_back() : groups[found->second];
            group.repeated = group.repeated || (!is_new && group.last_map == map);
            group.last_map = map;
            group.entries.push_back(entry);
        }
    }
    Node result{.kind = NodeKind::map, .at = maps.front()->at};
    for (const Group& group : groups) {
        const Node* value = join_values(group.entries, top_level, pool);
        // A repeated list is still joined, so that its ids are known and cause no more errors.
        result.entries.push_back(group.entries.front());
        if (value != nullptr) {
            result.entries.back().value = value;
        }
        if (value == nullptr || group.repeated) {
            result.entries.insert(result.entries.end(), group.entries.begin() + 1,
                                  group.entries.end());
        }
    }
    return result;
}

} // namespace

const Node* join_documents(const Documents& documents, NodePool& pool, Report& report) {
    std::vector<const Node*> maps;
    for (const Node* document : documents) {
        if (document->kind == NodeKind::map) {
            maps.push_back(document);
        } else if (!is_blank(*document)) {
            report.error(document->at, "",
                         "expected keys at the top level, each a word and a colon");
        }
    }
    return maps.empty() ? nullptr : pool.add(join_maps(maps, true, pool));
}

} // namespace riposte::yaml
