// A person's reaction time. Tells, projectiles and stances reach `skilled` only through here.
#pragma once

#include "game/match/bots/perception.h"

namespace riposte::game::bots {

inline constexpr sim::Ticks reaction_delay{15};

// A hostile tell or projectile that has been in view for the reaction delay.
struct Danger {
    sim::BlowId blow;
    sim::Area area;
    sim::Ticks lands_in;
    sim::TellKind kind = sim::TellKind::attack;
    bool reaches_me = false; // if the bot stays where it is
    bool in_flight = false;
    bool readable = false;
};

struct Sighting {
    sim::BlowId blow;
    sim::Ticks since;
};

// Soonest first. `sightings` remembers when each blow came into view.
std::vector<Danger> notice_dangers(const Perception& view, std::vector<Sighting>& sightings);

// The foe's guard or brace, once it is old enough to have been noticed; otherwise `none`.
sim::Action noticed_stance(const sim::Figure& foe);

} // namespace riposte::game::bots
