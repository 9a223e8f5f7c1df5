#include "sim/step.h"

#include "sim/ai/decide.h"
#include "sim/state/snapshot.h"
#include "sim/systems/actions.h"
#include "sim/systems/blows.h"
#include "sim/systems/bodies.h"
#include "sim/systems/commands.h"
#include "sim/systems/describe.h"
#include "sim/systems/doors.h"
#include "sim/systems/ground.h"
#include "sim/systems/movement.h"
#include "sim/systems/outcome.h"
#include "sim/systems/projectiles.h"
#include "sim/systems/releases.h"
#include "sim/systems/roster.h"
#include "sim/systems/statuses.h"
#include "sim/systems/survey.h"
#include "sim/systems/triggers.h"
#include "sim/systems/upkeep.h"

#include <cassert>

namespace riposte::sim {

void step(const Rules& rules, World& world, std::span<const Command> commands, Choreography& out,
          Workspace& workspace, Trace* trace) {
    out.cues.clear();
    world.progress.tick += Ticks{1};
    Context c{rules, rules.tuning,       world, workspace.scratch(), out.cues,
              trace, world.progress.tick};
    const bool live = !is_over(world);

    index_fighters(c);
    open_trigger_queue(c);
    keep_time(c);
    apply_commands(c, commands);
    survey(c);
    if (live) {
        run_ai(c);
    }
    act(c);
    move_fighters(c);
    keep_bodies_apart(c);
    if (live) {
        release_blows(c);
        fly_projectiles(c);
        pulse_hazards(c);
        resolve_blows(c);
        run_triggers(c);
        use_doors(c);
        close_round(c);
        judge_outcome(c);
        clear_the_beaten(c);
        bring_arrivals(c);
    } else {
        end_spent_statuses(c);
    }
    describe_into(rules, world, out);
    assert(world_fault(rules, world).empty());
}

Workspace::Workspace() : scratch_(std::make_unique<Scratch>()) {}
Workspace::Workspace(const Workspace& /*other*/) : Workspace() {}
Workspace&
Workspace::operator=(const Workspace& /*other*/) { // NOLINT(bugprone-unhandled-self-assignment)
    return *this;
}
Workspace::~Workspace() = default;

} // namespace riposte::sim
