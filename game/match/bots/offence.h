// Whom a duelist attacks, and how.
#pragma once

#include "game/match/bots/duelist.h"

namespace riposte::game::bots {

// Healers and shooters first, then the open, the hurt and the near, and above all whoever is at
// the ward. Null when the room is empty.
const sim::Figure* best_target(const Duelist& bot, const Perception& view);

// The foe holds a guard that the bot has seen, and could get round.
bool means_to_outflank(const Duelist& bot, const Perception& view, const sim::Figure& foe);

// Takes any opening within reach, or else works on the target.
void attack(Duelist& bot, const Perception& view, const Hands& hands, const sim::Figure& target);

} // namespace riposte::game::bots
