// The minor action that works doors, levers and braziers.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

struct Interaction {
    Prompt prompt = Prompt::none;
    std::size_t index = 0; // among the room's doors or fixtures
};

// What the interact button would do. The HUD's prompt and the press share it.
Interaction interaction_for(const Rules& rules, const World& world, const Fighter& fighter);

void interact(Context& c, Fighter& fighter);

} // namespace riposte::sim
