// What a status looks like and says of itself, when the pack does not say.
#pragma once

#include "game/content/pack.h"

namespace riposte::game::content {

// What so many stacks of it do, for a player: the pack's own words, or else sentences that are
// made from its data.
std::string describe_status(const Pack& pack, sim::StatusId id, int stacks = 1);

// Its look in the stage, with all that the pack leaves out filled in. The rules must be finished.
sim::StatusLook look_of_status(const Pack& pack, sim::StatusId id,
                               std::optional<sim::Colour> colour);

} // namespace riposte::game::content
