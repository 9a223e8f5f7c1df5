// One fight as it runs: the world, its latest choreography and its hash.
#pragma once

#include "game/content/pack.h"
#include "sim/start.h"
#include "sim/step.h"

namespace riposte::game {

// A plain value: a copy is an independent fight from the same tick.
struct Match {
    SharedPack pack;
    std::shared_ptr<const sim::Setup> setup; // what it takes to begin the fight again; never null
    sim::World world;
    sim::Choreography choreography;
    std::uint64_t hash = 0;
    sim::Workspace workspace;
};

Match start_match(SharedPack pack, const sim::Setup& setup);
// With no setup, it gets that of the encounter as the pack has it.
Match resume_match(SharedPack pack, sim::World world, std::shared_ptr<const sim::Setup> setup = {});
void advance(Match& match, std::span<const sim::Command> commands, sim::Trace* trace = nullptr);

} // namespace riposte::game
