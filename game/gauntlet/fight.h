// The fight that a run has come to, and what it leaves behind.
#pragma once

#include "game/gauntlet/run.h"
#include "game/match/match.h"

namespace riposte::game::gauntlet {

struct Fight {
    SharedPack pack; // the gauntlet's, with one more encounter
    sim::Setup setup;
};

// Both need Stage::fight, and neither compiles anything. The first has the encounter in its source
// too, so it can be recorded and hosted; its hash tells fights apart, but is not a compiled pack's.
// The second leaves the source out, which is most of the copying.
Fight fight_of(const Pack& pack, const Run& run);
Fight quick_fight_of(const Pack& pack, const Run& run);

// Call it once after every tick.
void note_tick(Run& run, const Match& match);

// Call it once the fight has an outcome. A victory pays and raises the fallen, and a defeat ends
// the run. Getting away pays nothing, and a boss must then be faced again.
void end_fight(const Pack& pack, Run& run, const Match& match, std::string replay = {});

} // namespace riposte::game::gauntlet
