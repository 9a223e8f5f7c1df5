// A campaign as the camp and the rewards screen show it.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Each fills in its own half of the info.
void describe_camp(ui::CampaignInfo& info, const OpenCampaign& open);
void describe_rewards(ui::CampaignInfo& info, const Pack& pack, const Debrief& debrief);
bool has_rewards_to_show(const ui::CampaignInfo& info);

} // namespace riposte::game
