// Packs that build on packs. A used pack's rows are renamed and laid beside the pack's own, so the
// rest of the loader sees one pack.
#pragma once

#include "game/content/pack.h"
#include "support/yaml/tree.h"

#include <span>

namespace riposte::game::content {

inline constexpr std::size_t max_used_packs = 16; // directly or through others

struct UsedPack {
    std::string id;
    std::string location;        // its folder or file
    std::vector<PackFile> files; // as they were read; none if they could not be
};

// What a pack takes from those that it uses. It is read once, and shared by every compilation of
// the same files.
struct Uses {
    std::vector<UsedPack> packs;   // in the order that they were first named
    std::deque<std::string> paths; // of their files, which the nodes' positions borrow
    yaml::NodePool pool;
    const yaml::Node* rows = nullptr; // a map of tables; null if the pack's text holds them already
};

// The place that an entry of `uses` means to the pack at `user`. Throws BadInput.
std::string locate_used(const std::string& name, const std::string& user);

// Reads all that `root` uses, and reports their errors. Throws GiveUp after one; `uses` then has
// the packs that were tried. `location` is that of the root's files, and may be empty.
void read_uses(const yaml::Node& root, const std::string& location, Uses& uses,
               yaml::Report& report);

// All of a source as one map, with `uses` as the ids of every pack in it. Throws GiveUp.
const yaml::Node& whole_tree(const yaml::Node& own, const PackSource& source, yaml::NodePool& pool,
                             yaml::Report& report);

// For each pack in the `uses` of a whole tree, where its art is.
std::vector<sim::UsedPack> used_art(const yaml::Node& whole, const Uses& uses);

// For a source that was carried here, and so holds its used packs' rows itself.
std::shared_ptr<const Uses> carried_uses(std::span<const sim::UsedPack> art = {});

// Whether the diagnostic is about a file of a used pack.
bool is_in_used_pack(const yaml::Diagnostic& diagnostic, const Uses& uses);

// A used pack that has no errors.
struct UsedTree {
    std::string id;
    const yaml::Node* root = nullptr;
};

// The rows that `user` gets from these packs, as a map of tables.
const yaml::Node* rows_for(const yaml::Node& user, std::span<const UsedTree> used,
                           yaml::NodePool& pool);

// `own` with more rows in its tables.
const yaml::Node* with_rows(const yaml::Node& own, const yaml::Node& rows, yaml::NodePool& pool);

} // namespace riposte::game::content
