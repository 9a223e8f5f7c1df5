// YAML as a tree that keeps every line and column, with aliases and merges resolved.
#pragma once

#include "support/yaml/report.h"

#include <deque>

namespace riposte::yaml {

inline constexpr int max_nesting = 64;
inline constexpr std::size_t max_nodes = 1'000'000;

enum class NodeKind : std::uint8_t { nothing, scalar, list, map };

struct Node;

struct Entry {
    std::string key;
    Position at;
    const Node* value = nullptr;
};

// Aliases share nodes, so a change is made to a copy.
struct Node {
    NodeKind kind = NodeKind::nothing;
    Position at;
    std::string text;
    std::vector<const Node*> items;
    std::vector<Entry> entries;
    bool flow = false; // written in brackets or braces
};

// Owns the nodes of files that are read together, and counts them after aliases.
struct NodePool {
    std::deque<Node> nodes;
    std::size_t expanded_nodes = 0;
    std::size_t expanded_bytes = 0;

    const Node* add(Node node) { return &nodes.emplace_back(std::move(node)); }
};

inline bool is_blank(const Node& node) {
    return node.kind == NodeKind::nothing;
}

// The first entry with this key, in any letter case, or null.
const Entry* find_entry(const Node& map, std::string_view key);

using Documents = std::vector<const Node*>;

// A file's documents; none after a syntax error, which is reported. Throws GiveUp at a limit.
Documents parse_yaml(std::string_view file, std::string_view bytes, NodePool& pool, Report& report);

// The documents as one map, or null if all are blank. Their top-level lists are joined, and their
// maps merged.
const Node* join_documents(const Documents& documents, NodePool& pool, Report& report);

// One line of YAML that parses to the same tree.
std::string to_yaml(const Node& root);

} // namespace riposte::yaml
