// Who stands against a fighter and what is about to reach it, worked out from the choreography
// alone.
#pragma once

#include "sim/choreography.h"
#include "sim/rules/rules.h"

namespace riposte::game {

// Null while the player has no fighter.
const sim::Figure* figure_of(const sim::Choreography& seen, sim::PlayerId player);

// The same, but also null once it is out of the fight.
const sim::Figure* fighting_figure(const sim::Choreography& seen, sim::PlayerId player);

// Whether `other` is fighting in the same room and against `self`.
bool is_foe(const sim::Figure& self, const sim::Figure& other);

// 1 when it lands on the next tick.
sim::Ticks lands_in(const sim::Telegraph& tell);

// Whether the tell ends in a projectile.
bool is_shot(const sim::Rules& rules, const sim::Choreography& seen, const sim::Telegraph& tell);

// Until it lands or, for a shot, until the projectile would get to the figure.
sim::Ticks arrives_in(const sim::Rules& rules, const sim::Choreography& seen,
                      const sim::Telegraph& tell, const sim::Figure& figure);

// The ground that a projectile has still to cross.
sim::Area path_of(const sim::Missile& missile);

// Empty when the projectile is friendly or will pass the figure by.
std::optional<sim::Ticks> contact_in(const sim::Room& room, const sim::Missile& missile,
                                     const sim::Figure& figure);

} // namespace riposte::game
