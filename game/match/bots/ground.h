// What the floor plan offers and threatens.
#pragma once

#include "game/match/bots/perception.h"

namespace riposte::game::bots {

// A zone there would hurt or hamper somebody of that side.
bool is_hazardous(const Perception& view, sim::Vec2 point, sim::Side side);

// The harm of pushing `body`, from where it would be standing, straight away from `pusher`: 0 on
// open ground, and 100 for a fall.
int harm_of_push(const Perception& view, const sim::Figure& body, sim::Vec2 standing,
                 sim::Vec2 pusher, sim::Length distance);

// A brazier is at hand, with a foe on its far side.
bool worth_kicking_brazier(const Perception& view);

// A place close by from which a brazier could be kicked over a foe.
std::optional<sim::Vec2> place_to_kick_from(const Perception& view, sim::Length within_walk);

} // namespace riposte::game::bots
