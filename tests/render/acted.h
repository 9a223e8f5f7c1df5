// A duel whose actors a test can look into.
#pragma once

#include "render/art/art.h"
#include "render/fight/scene_state.h"
#include "tests/render/staged.h"

namespace riposte::render::staged {

struct Acted {
    Art art{"assets"};
    SceneState show{.stage = stage()};
    sim::Choreography now = duel();

    sim::Figure& hero() { return now.figures[0]; }
    sim::Figure& foe() { return now.figures[1]; }
    const Actor& actor(std::size_t slot) { return *show.actor(fighter(slot)); }

    // The cues come on the first tick.
    void pass(int ticks, const std::vector<sim::Cue>& cues = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            now.tick.value += 1;
            now.cues = tick == 0 ? cues : std::vector<sim::Cue>{};
            observe(show, now, art);
            for (sim::Cue each : now.cues) {
                each.tick = now.tick;
                play_cue(show, each);
            }
            finish_tick(show);
        }
    }
};

} // namespace riposte::render::staged
