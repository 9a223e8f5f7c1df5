// A world as bytes, for replays and late joins.
#pragma once

#include "sim/rules/rules.h"
#include "sim/state/world.h"

#include <span>

namespace riposte::sim {

// Little-endian, through the field lists. The layout belongs to rules_version.
std::vector<std::uint8_t> save_world(const World& world);

struct LoadedWorld {
    std::optional<World> world;
    std::string error; // the cause, when there is no world
};

// Trusts nothing: a world that comes back is safe to step under these rules.
LoadedWorld load_world(const Rules& rules, std::span<const std::uint8_t> bytes);

// What is out of range in a world, or an empty string.
std::string world_fault(const Rules& rules, const World& world);

} // namespace riposte::sim
