// Random packs and random commands.
#pragma once

#include "sim/command.h"
#include "sim/state/world.h"

#include <span>
#include <string>

namespace riposte::sim {

struct StatNames {
    std::string attack = "vigor";
    std::string precision = "instinct";
    std::string resolve = "will";
};

// A valid pack with one encounter, as YAML. Its statuses, arms, steps, roles, phases, ground,
// locks, objective and fallout are drawn at random. It has no loot, districts or biases of its own.
// Each draw is the next of `choices`, and 0 is the plainest, so shrinking them simplifies the pack.
std::string random_pack(std::span<const int> choices, const StatNames& names = {});

// What two erratic players and a meddling designer do on this tick, with some nonsense among it.
std::vector<Command> random_commands(std::uint64_t seed, const World& world);

} // namespace riposte::sim
