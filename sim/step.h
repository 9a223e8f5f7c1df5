// The simulation's one moving part.
#pragma once

#include "sim/choreography.h"
#include "sim/command.h"

#include <memory>
#include <span>

namespace riposte::sim {

struct Rules;
struct World;
struct Trace;
struct Scratch;

// Memory that step reuses so that a warm tick allocates nothing. It carries nothing from one tick
// to the next, so any workspace serves any world, and a copy is simply a new one.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace& other);
    Workspace& operator=(const Workspace& other);
    ~Workspace();
    Scratch& scratch() { return *scratch_; }

private:
    std::unique_ptr<Scratch> scratch_;
};

// Advances one tick and replaces `out`. Once there is an outcome it stands, and further steps only
// let the figures settle.
void step(const Rules& rules, World& world, std::span<const Command> commands, Choreography& out,
          Workspace& workspace, Trace* trace = nullptr);

// What stands in a world, with no cues: for tick 0, or after loading a snapshot.
Choreography describe(const Rules& rules, const World& world);

} // namespace riposte::sim
