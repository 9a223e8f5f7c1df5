#include "game/replay/difference.h"

#include "game/replay/state_tree.h"
#include "support/lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

void compare_values(const std::string& path, const std::string& a, const std::string& b,
                    std::vector<FieldDifference>& found) {
    if (a != b) {
        found.push_back({.path = path, .field = path, .a = a, .b = b});
    }
}

void compare_nodes(const StateNode& a, const StateNode& b, const std::string& path,
                   std::vector<FieldDifference>& found) {
    compare_values(path, a.json, b.json, found);
    if (a.kind == StateNode::Kind::list) {
        compare_values(path + ".length", std::to_string(a.parts.size()),
                       std::to_string(b.parts.size()), found);
    }
    for (std::size_t at = 0; at < std::min(a.parts.size(), b.parts.size()); ++at) {
        const std::string below =
            a.kind == StateNode::Kind::list
                ? fmt::format("{}[{}]", path, at)
                : fmt::format("{}{}{}", path, path.empty() ? "" : ".", a.parts[at].name);
        compare_nodes(a.parts[at], b.parts[at], below, found);
    }
}

template <class Row> const Row* row_of(const std::vector<Row>& rows, sim::FighterId id) {
    const auto found = std::ranges::find(rows, id, &Row::id);
    return found == rows.end() ? nullptr : &*found;
}

// One of `rows` against the same fighter among `others`, or against its absence.
template <class Row>
std::vector<FieldDifference> compare_fighter(const Row& row, const std::vector<Row>& others) {
    std::vector<FieldDifference> found;
    if (const Row* other = row_of(others, row.id)) {
        compare_nodes(state_tree(row), state_tree(*other), "", found);
    } else {
        found.push_back({.field = "present", .a = "true", .b = "false"});
    }
    return found;
}

// The numbers of those that both lists have, as the first orders them.
template <class Row>
std::string shared_order(const std::vector<Row>& rows, const std::vector<Row>& others) {
    std::vector<std::string> numbers;
    for (const Row& row : rows) {
        if (row_of(others, row.id) != nullptr) {
            numbers.push_back(std::to_string(row.id.number()));
        }
    }
    return json_array(numbers, std::identity{});
}

// Initiative orders the list, so fighters are paired by id and not by place.
template <class Row>
std::vector<FieldDifference> compare_fighters(const sim::Stage& stage, const std::vector<Row>& a,
                                              const std::vector<Row>& b, const std::string& list) {
    std::vector<FieldDifference> found;
    const auto add = [&](FieldDifference difference, const Row& row, std::ptrdiff_t place) {
        difference.path = fmt::format("{}[{}].{}", list, place, difference.field);
        difference.fighter = row.id.number();
        // The second state may be of another pack.
        difference.entity =
            row.entity.index() < stage.actors.size() ? stage.actors[row.entity.index()].id : "?";
        found.push_back(std::move(difference));
    };
    for (const Row& row : a) {
        for (FieldDifference& difference : compare_fighter(row, b)) {
            add(std::move(difference), row, &row - a.data());
        }
    }
    for (const Row& row : b) {
        if (row_of(a, row.id) == nullptr) {
            add({.field = "present", .a = "false", .b = "true"}, row, &row - b.data());
        }
    }
    compare_values(list + ".length", std::to_string(a.size()), std::to_string(b.size()), found);
    compare_values(list + ".order", shared_order(a, b), shared_order(b, a), found);
    return found;
}

template <class State, class Row>
std::vector<FieldDifference> compare_states(const sim::Stage& stage, State a, State b,
                                            std::vector<Row> State::*fighters,
                                            const std::string& list) {
    std::vector<FieldDifference> found = compare_fighters(stage, std::exchange(a.*fighters, {}),
                                                          std::exchange(b.*fighters, {}), list);
    compare_nodes(state_tree(a), state_tree(b), "", found);
    return found;
}

} // namespace

std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::World& a,
                                         const sim::World& b) {
    return compare_states(stage, a, b, &sim::World::fighters, "fighters");
}

std::vector<FieldDifference> differences(const sim::Stage& stage, const sim::Choreography& a,
                                         const sim::Choreography& b) {
    return compare_states(stage, a, b, &sim::Choreography::figures, "figures");
}

std::string describe_difference(const FieldDifference& difference) {
    const std::string whose =
        difference.fighter == 0
            ? ""
            : fmt::format("fighter {} ({}) ", difference.fighter, difference.entity);
    return fmt::format("{}{}: {} vs {}", whose, difference.field, difference.a, difference.b);
}

} // namespace riposte::game
