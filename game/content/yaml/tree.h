// YAML as a tree that keeps every line and column, with aliases and merges resolved.
#pragma once

#include "game/content/report.h"

#include <deque>

namespace riposte::game::content {

inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20U;
inline constexpr const char* too_many_bytes = "a pack may have at most 8 MiB of YAML";
inline constexpr int max_nesting = 64;
inline constexpr std::size_t max_nodes = 1'000'000;

enum class NodeKind : std::uint8_t {
    nothing,
    comment, // nothing, because a # stands where the value should
    scalar,
    list,
    map,
};

struct YamlNode;

struct Entry {
    std::string key;
    Spot spot;
    const YamlNode* value = nullptr;
};

// Aliases share nodes, so a change is made to a copy.
struct YamlNode {
    NodeKind kind = NodeKind::nothing;
    Spot spot;
    std::string text;
    std::vector<const YamlNode*> items;
    std::vector<Entry> entries;
    bool flow = false; // written in brackets or braces
};

// Owns the nodes of one pack, and counts them after aliases.
struct Forest {
    std::deque<YamlNode> nodes;
    std::size_t expanded_nodes = 0;
    std::size_t expanded_bytes = 0;

    const YamlNode* add(YamlNode node) { return &nodes.emplace_back(std::move(node)); }
};

inline bool is_blank(const YamlNode& node) {
    return node.kind == NodeKind::nothing || node.kind == NodeKind::comment;
}

// The first entry with this key, in any letter case, or null.
const Entry* find_entry(const YamlNode& map, std::string_view key);

using Documents = std::vector<const YamlNode*>;

// A file's documents. A syntax error is reported, and the part that it spoils is left out and
// handed to Report::skip_text. Throws GiveUp at a limit.
Documents parse_yaml(std::string_view file, std::string_view bytes, Forest& forest, Report& report);

// The documents as one map. Their top-level lists are joined, and their maps merged.
const YamlNode* join_documents(const Documents& documents, Forest& forest, Report& report);

} // namespace riposte::game::content
