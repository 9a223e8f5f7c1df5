// Between a campaign's fights: what the camp shares with the screens round it.
#pragma once

#include "ui/menus/widgets.h"

namespace riposte::ui {

const EncounterCard* next_encounter(const CampaignInfo& campaign); // null once all are won
Choice starting_again(MenuState& state);                           // it asks first

} // namespace riposte::ui
