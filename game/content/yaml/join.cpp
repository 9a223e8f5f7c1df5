#include "game/content/spelling.h"
#include "game/content/yaml/tree.h"

#include <unordered_map>

namespace riposte::game::content {
namespace {

// Whatever cannot be joined is left as a repeated key, which the reader reports with both lines.
YamlNode join_maps(const std::vector<const YamlNode*>& maps, bool top_level, Forest& forest);

const YamlNode* join_values(const std::vector<Entry>& entries, bool top_level, Forest& forest) {
    std::vector<const YamlNode*> values;
    for (const Entry& entry : entries) {
        if (!is_blank(*entry.value)) {
            values.push_back(entry.value);
        }
    }
    if (values.size() < 2) {
        return values.empty() ? entries.front().value : values.front();
    }
    YamlNode joined{.kind = values.front()->kind, .spot = values.front()->spot};
    for (const YamlNode* value : values) {
        if (value->kind != joined.kind || value->text != values.front()->text) {
            return nullptr;
        }
        joined.items.insert(joined.items.end(), value->items.begin(), value->items.end());
    }
    if (joined.kind == NodeKind::map) {
        return forest.add(join_maps(values, false, forest));
    }
    if (!top_level) {
        return nullptr;
    }
    return joined.kind == NodeKind::list ? forest.add(std::move(joined)) : values.front();
}

YamlNode join_maps(const std::vector<const YamlNode*>& maps, bool top_level, Forest& forest) {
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
    YamlNode result{.kind = NodeKind::map, .spot = maps.front()->spot};
    for (const Group& group : groups) {
        const YamlNode* value = join_values(group.entries, top_level, forest);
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

const YamlNode* join_documents(const Documents& documents, Forest& forest, Report& report) {
    std::vector<const YamlNode*> maps;
    for (const YamlNode* document : documents) {
        if (document->kind == NodeKind::map) {
            maps.push_back(document);
        } else if (!is_blank(*document)) {
            report.error(document->spot, "",
                         "expected a pack's keys at the top level, such as id: and entities:");
        }
    }
    return maps.empty() ? nullptr : forest.add(join_maps(maps, true, forest));
}

} // namespace riposte::game::content
