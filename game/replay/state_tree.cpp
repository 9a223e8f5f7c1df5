#include "game/replay/state_tree.h"

#include "game/replay/columns.h"
#include "support/lists.h"
#include "support/text.h"

#include <climits>

namespace riposte::game {
namespace {

template <class Enum> std::string enum_json(Enum value) {
    if constexpr (sim::NamedEnum<Enum>) {
        if (sim::index_of(value) < sim::count_of<Enum>) {
            return json_string(sim::name_of(value));
        }
    }
    return std::to_string(static_cast<int>(value));
}

template <class Enum> std::string flags_json(sim::Flags<Enum> flags) {
    std::vector<Enum> set;
    for (unsigned bit = 0; bit < CHAR_BIT * sizeof flags; ++bit) {
        if (flags.has(static_cast<Enum>(bit))) {
            set.push_back(static_cast<Enum>(bit));
        }
    }
    return json_array(set, enum_json<Enum>);
}

template <class T> void fill_node(StateNode& node, const T& field) {
    if constexpr (std::is_same_v<T, sim::FighterId>) {
        node.json = std::to_string(field.number());
    } else if constexpr (requires { field.bits; }) {
        node.json = flags_json(field);
    } else if constexpr (WrapsNumber<T>) {
        node.json = std::to_string(field.value);
    } else if constexpr (std::is_same_v<T, bool>) {
        node.json = field ? "true" : "false";
    } else if constexpr (std::is_enum_v<T>) {
        node.json = enum_json(field);
    } else if constexpr (std::is_integral_v<T>) {
        node.json = std::to_string(field);
    } else if constexpr (sim::Record<T>) {
        node.kind = StateNode::Kind::record;
        sim::for_each_field(field, [&](std::string_view name, const auto& part) {
            fill_node(node.add(name), part);
        });
    } else {
        node.kind = StateNode::Kind::list;
        for (const auto& part : field) {
            fill_node(node.add(""), part);
        }
    }
}

} // namespace

StateNode& StateNode::add(std::string_view part_name) {
    parts.emplace_back().name = part_name;
    return parts.back();
}

template <class State> StateNode state_tree(const State& state) {
    StateNode root;
    fill_node(root, state);
    return root;
}

template StateNode state_tree(const sim::World&);
template StateNode state_tree(const sim::Fighter&);
template StateNode state_tree(const sim::Choreography&);
template StateNode state_tree(const sim::Figure&);

} // namespace riposte::game
