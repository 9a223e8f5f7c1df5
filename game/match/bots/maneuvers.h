// Which maneuver or card to use. Each is judged only by what it declares, so a new one needs no
// teaching.
#pragma once

#include "game/match/bots/duelist.h"

namespace riposte::game::bots {

// The slot of the one that would do most good now, and leaves time and stamina for an answer.
std::optional<std::size_t> best_maneuver(const Duelist& bot, const Perception& view,
                                         const sim::Figure& target);

// The longest push among those that are ready; 0 with none.
sim::Length ready_push(const Duelist& bot, const Perception& view);

} // namespace riposte::game::bots
