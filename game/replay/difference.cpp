#include "game/replay/difference.h"

#include "game/replay/record_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

bool is_set_of_words(const Json& value) {
    return value.is_array() && !value.empty() && value.front().is_string();
}

void compare_json(const Json& a, const Json& b, const std::string& path,
                  std::vector<FieldDifference>& found) {
    if (a == b) {
        return;
    }
    if (a.is_object() && a.size() == b.size() && a.value("type", "") == b.value("type", "")) {
        for (const auto& [key, part] : a.items()) {
            compare_json(part, b.at(key), fmt::format("{}{}{}", path, path.empty() ? "" : ".", key),
                         found);
        }
    } else if (a.is_array() && !is_set_of_words(a) && !is_set_of_words(b)) {
        compare_json(a.size(), b.size(), path + ".length", found);
        for (std::size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
            compare_json(a[at], b[at], fmt::format("{}[{}]", path, at), found);
        }
    } else {
        found.push_back({.path = path, .field = path, .a = a, .b = b});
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
        compare_json(record_json(row), record_json(*other), "", found);
    } else {
        found.push_back({.field = "present", .a = true, .b = false});
    }
    return found;
}

// The numbers of those that both lists have, as the first orders them.
template <class Row>
Json shared_order(const std::vector<Row>& rows, const std::vector<Row>& others) {
    Json numbers = Json::array();
    for (const Row& row : rows) {
        if (row_of(others, row.id) != nullptr) {
            numbers.push_back(row.id.number());
        }
    }
    return numbers;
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
            add({.field = "present", .a = false, .b = true}, row, &row - b.data());
        }
    }
    compare_json(a.size(), b.size(), list + ".length", found);
    if (const Json first = shared_order(a, b), second = shared_order(b, a); first != second) {
        found.push_back(
            {.path = list + ".order", .field = list + ".order", .a = first, .b = second});
    }
    return found;
}

template <class State, class Row>
std::vector<FieldDifference> compare_states(const sim::Stage& stage, State a, State b,
                                            std::vector<Row> State::*fighters,
                                            const std::string& list) {
    std::vector<FieldDifference> found = compare_fighters(stage, std::exchange(a.*fighters, {}),
                                                          std::exchange(b.*fighters, {}), list);
    compare_json(record_json(a), record_json(b), "", found);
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
    return fmt::format("{}{}: {} vs {}", whose, difference.field, json_line(difference.a),
                       json_line(difference.b));
}

} // namespace riposte::game
