// Makes a fight from the seed: a room, an objective, waves of foes and affixes.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

inline constexpr std::size_t most_spawn_statuses = std::tuple_size_v<sim::SpawnStatuses>;

constexpr bool is_fought(NodeKind kind) {
    return kind == NodeKind::fight || kind == NodeKind::elite || kind == NodeKind::boss;
}

// For the node at that place of the current map. It avoids `rooms_beside` if it can.
Plan plan_fight(const Pack& pack, const Run& run, NodeKind kind, std::size_t place,
                const Ids& rooms_beside = {});

Plan plan_of_boss(const Pack& pack, const Map& map); // as it is written

std::vector<sim::EntityId> foes_in(const Pack& pack, const std::vector<Wave>& waves); // each once
std::string line_up_of(const std::vector<Wave>& waves); // the same for the same foes, in any order

// The plan as one entry of a pack's list of encounters.
std::string encounter_entry(const Plan& plan, const std::string& id, bool metered);

// Whether the pack has all that the plan names, and its numbers are those of an encounter.
bool can_be_fought(const Pack& pack, const Plan& plan);

} // namespace riposte::game::gauntlet
