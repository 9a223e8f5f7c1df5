// What a boon, a relic or a card is worth to a build, judged only by what it declares.
#pragma once

#include "game/gauntlet/run.h"

namespace riposte::game::gauntlet {

// In thousandths of a fight: 100 is as good as dealing a tenth more damage, or taking a tenth less.
// `build` is the statuses that the hero has, which decide how often a condition holds.
int worth_of_status(const sim::Rules& rules, const std::vector<sim::Dose>& build, sim::Dose dose);
int worth_of_card(const sim::Rules& rules, const std::vector<sim::Dose>& build,
                  sim::ManeuverId card);

} // namespace riposte::game::gauntlet
