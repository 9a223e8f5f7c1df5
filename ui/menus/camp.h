// Between a campaign's fights: what the camp shares with the screens round it.
#pragma once

#include "ui/menus/widgets.h"

namespace riposte::ui {

const EncounterCard* next_encounter(const CampaignInfo& campaign); // null once all are won
std::string shelf_name(GearKind kind);
Choice starting_again(MenuState& state); // it asks first
// The hero and the chosen companions, if the box has room for them.
void draw_party(const Pen& pen, const CampaignInfo& campaign, Rect box);

} // namespace riposte::ui
