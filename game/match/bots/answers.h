// What a duelist does about the blows that are coming.
#pragma once

#include "game/match/bots/duelist.h"

namespace riposte::game::bots {

// It shoots, a status pays it for each dash, and it has the stamina for one and so many more.
bool lives_by_dashing(const Perception& view, int spare_dashes);

// A guard, a brace, a `reposition` for any way of dodging, or `none` to ignore it.
sim::Action response_to(const Duelist& bot, const Perception& view, const Danger& danger);

// Lists the ground to keep out of, and presses what is due. True while a blow has its attention.
bool answer_dangers(Duelist& bot, const Perception& view, const Hands& hands);

} // namespace riposte::game::bots
