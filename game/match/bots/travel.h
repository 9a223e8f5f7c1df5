// Getting about: round obstacles, to levers and through doors.
#pragma once

#include "game/match/bots/perception.h"

namespace riposte::game::bots {

// (0, 0) when it is there already, or there is no way.
sim::Heading way_to(const Perception& view, sim::Vec2 goal);

// Into weapon reach of the foe; (0, 0) once it is there.
sim::Heading way_into_reach(const Perception& view, const sim::Figure& foe);

// The next thing to walk up to and use.
struct Errand {
    sim::Vec2 position;
    sim::Prompt prompt = sim::Prompt::door;
};

struct Journey {
    std::vector<sim::RoomId> searched; // a bot cannot see into the next room, so it goes and looks
    sim::Vec2 landmark;                // where it last made headway...
    sim::Ticks landmark_at;            // ...and when
    sim::Ticks detour_until;
};

// Call it on every tick. True once when it has tried for a while to walk and got nowhere.
bool finds_way_blocked(const Perception& view, Journey& journey, sim::Heading wanted);

// Towards the objective's room or, when nobody is left here, the next room to search.
std::optional<Errand> next_errand(const Perception& view, Journey& journey);

// Wedged between props, it steps out toward the middle of the room and tries again.
sim::Heading way_on(const Perception& view, const Journey& journey, const Errand& errand);

bool within_touch(const Perception& view, const Errand& errand);

} // namespace riposte::game::bots
