#include "game/replay/difference.h"

#include "game/replay/state_tree.h"

#include <fmt/core.h>

#include <algorithm>

namespace riposte::game {
namespace {

void compare_nodes(const StateNode& a, const StateNode& b, const std::string& path,
                   std::vector<FieldDifference>& found) {
    if (a.json != b.json) {
        found.push_back({.path = path, .field = path, .a = a.json, .b = b.json});
    }
    if (a.parts.size() != b.parts.size()) {
        found.push_back({.path = path + ".length",
                         .field = path + ".length",
                         .a = std::to_string(a.parts.size()),
                         .b = std::to_string(b.parts.size())});
    }
    for (std::size_t at = 0; at < std::min(a.parts.size(), b.parts.size()); ++at) {
        const std::string below =
            a.kind == StateNode::Kind::list
                ? fmt::format("{}[{}]", path, at)
                : fmt::format("{}{}{}", path, path.empty() ? "" : ".", a.parts[at].name);
        compare_nodes(a.parts[at], b.parts[at], below, found);
    }
}

// `rows` are a's fighters or figures, and `list` is that list's name.
template <class State, class Row>
std::vector<FieldDifference> compare_states(const sim::Stage& stage, const State& a, const State& b,
                                            const std::vector<Row>& rows, std::string_view list) {
    std::vector<FieldDifference> found;
    compare_nodes(state_tree(a), state_tree(b), "", found);
    std::vector<FieldDifference> ordered;
    std::vector<FieldDifference> others;
    for (FieldDifference& difference : found) {
        const std::string& path = difference.path;
        if (!path.starts_with(list) || path[list.size()] != '[') {
            others.push_back(std::move(difference));
            continue;
        }
        const Row& row = rows[std::stoul(path.substr(list.size() + 1))];
        difference.fighter = row.id.number();
        difference.entity = stage.actors[row.entity.index()].id;
        difference.field = path.substr(path.find("].") + 2);
        ordered.push_back(std::move(difference));
    }
    ordered.insert(ordered.end(), others.begin(), others.end());
    return ordered;
}

} // namespace

std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::World& a,
                                         const sim::World& b) {
    return compare_states(stage, a, b, a.fighters, "fighters");
}

std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::Choreography& a,
                                         const sim::Choreography& b) {
    return compare_states(stage, a, b, a.figures, "figures");
}

std::optional<sim::World> recorded_world(const Replay& replay, sim::Ticks tick) {
    if (!replay.start) {
        return std::nullopt;
    }
    Resimulation again = resimulate(replay, {}, tick);
    return again.differs_at ? std::nullopt : std::optional(std::move(again.match.world));
}

sim::Choreography recorded_choreography(const Replay& replay, sim::Ticks tick) {
    const std::vector<sim::Choreography> reel = recorded_reel(replay, tick);
    return reel.at(static_cast<std::size_t>((tick - reel.front().tick).value));
}

std::string describe_difference(const FieldDifference& difference) {
    const std::string whose =
        difference.fighter == 0
            ? ""
            : fmt::format("fighter {} ({}) ", difference.fighter, difference.entity);
    return fmt::format("{}{}: {} vs {}", whose, difference.field, difference.a, difference.b);
}

} // namespace riposte::game
