// Where a duelist stands to fight: beside its foe, off bad ground, with nothing to be shoved over
// and, if it can, with something behind the foe.
#pragma once

#include "game/match/bots/duelist.h"

namespace riposte::game::bots {

sim::Heading fighting_step(Duelist& bot, const Perception& view, const sim::Figure& target);

} // namespace riposte::game::bots
