// Getting about: round obstacles, to levers and through doors.
#pragma once

#include "game/match/bots/sight.h"

namespace riposte::game::bots {

// (0, 0) when it is there already, or there is no way.
sim::Heading way_to(const Sight& sight, sim::Vec2 goal);

// Into weapon reach of the foe; (0, 0) once it is there.
sim::Heading way_into_reach(const Sight& sight, const sim::Figure& foe);

// The next thing to walk up to and use.
struct Errand {
    sim::Vec2 position;
    sim::Prompt prompt = sim::Prompt::door;
};

// The rooms that have been found empty. A bot cannot see into the next room, so it goes and looks.
using Searched = std::vector<sim::RoomId>;

// Towards the objective's room or, when nobody is left here, the next room to search.
std::optional<Errand> next_errand(const Sight& sight, Searched& searched);

bool within_touch(const Sight& sight, const Errand& errand);

} // namespace riposte::game::bots
