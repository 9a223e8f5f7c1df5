// A campaign as the camp and the rewards screen show it.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// How many companions the chapter being prepared for lets the player bring.
std::size_t companion_limit(const OpenCampaign& open);

// Each fills in its own half of the info.
void describe_camp(ui::CampaignInfo& info, const OpenCampaign& open);
void describe_rewards(ui::CampaignInfo& info, const Pack& pack, const Debrief& debrief);

} // namespace riposte::game
