// Whom and where a player means. Everything here goes through the camera without its shake.
#pragma once

#include "render/scene.h"

namespace riposte::game {

// The fight as a player has it on screen.
struct OnScreen {
    const sim::Choreography& seen;
    const render::Scene& scene;
};

// The foe whose body or feet the cursor is on, or nobody.
sim::FighterId foe_under(const OnScreen& screen, const sim::Figure& self, render::Point cursor);

// The foe under the cursor, or else the one nearest to it.
sim::FighterId foe_at(const OnScreen& screen, const sim::Figure& self, render::Point cursor);

// The foe that a stick or the move keys point at; or else the present target; or else the nearest.
sim::FighterId foe_toward(const sim::Choreography& seen, const sim::Figure& self, sim::Heading way,
                          sim::Degrees either_side);

// The nearest of 64 directions, so that a pixel more or less does not change a dash.
sim::Heading snapped(sim::Heading heading);

// A stick's tilt, at most 1 long, as a heading of the same length.
sim::Heading heading_of(render::Point tilt);

// Each of `across` and `down` is -1, 0 or 1.
sim::Heading eight_way(int across, int down);

} // namespace riposte::game
