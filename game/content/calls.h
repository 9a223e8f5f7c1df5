// Which of the four answers a foe calls for, read from what it declares.
#pragma once

#include "game/content/pack.h"

namespace riposte::game {

struct Call {
    sim::Action answer = sim::Action::guard;
    std::string why; // "out of the slam"
};

// Each answer once, for the first of the foes that calls for it.
std::vector<Call> calls_of(const Pack& pack, const std::vector<sim::EntityId>& foes);

// "the ogre", or "Bram".
std::string spoken_name(const Pack& pack, sim::EntityId entity);

} // namespace riposte::game
