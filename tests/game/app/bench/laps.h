// A bot's way round every shipped encounter, through the real loop.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

inline void show_frame(App& app, double seconds) {
    run_frame(app, seconds);
    present(app);
}

// The title must have been shown, since that loads the worlds.
inline std::vector<FightPlan> every_encounter(const App& app) {
    std::vector<FightPlan> plans;
    for (const SharedPack& pack : app.worlds) {
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
            plans.push_back({.pack = pack,
                             .setup = {.encounter = sim::EncounterId::at(row)},
                             .bot = BotKind::skilled});
        }
    }
    return plans;
}

} // namespace riposte::game
