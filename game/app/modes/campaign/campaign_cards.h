// A campaign as the camp and the rewards screen show it.
#pragma once

#include "game/campaign/save.h"
#include "ui/menus/screens.h"

namespace riposte::game {

struct OpenCampaign {
    SharedPack pack;
    Save save;
    std::size_t chapter = 0;  // the one being prepared for, or fought
    Gear fresh_gear;          // found in the last fight
    bool has_rewards = false; // the fight on show, or just left, was won
    bool has_ended = false;   // and with it the campaign
};

// Each fills in its own half of the info.
void describe_camp(ui::CampaignInfo& info, const OpenCampaign& open);
void describe_rewards(ui::CampaignInfo& info, const Pack& pack, const Debrief& debrief);
bool has_rewards_to_show(const ui::CampaignInfo& info);

} // namespace riposte::game
