// The feet and hands of the cheap plans. Each is as strong as it can be while it stays one idea.
#pragma once

#include "game/match/bots/duelist.h"

namespace riposte::game::bots {

// Its foe while that is in reach, or else the nearest. Null when the room is empty.
const sim::Figure* handiest_foe(const Duelist& bot, const Perception& view);

sim::Heading cheap_step(Duelist& bot, const Perception& view, const sim::Figure& target);
void cheap_attack(Duelist& bot, const Perception& view, const Hands& hands,
                  const sim::Figure& target);

} // namespace riposte::game::bots
