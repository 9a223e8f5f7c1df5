// What the hero's levels are spent on. A level is health until it is spent on a talent.
#pragma once

#include "game/campaign/campaign.h"

namespace riposte::game {

int hero_level(const Pack& pack, const Campaign& campaign);

// The talents that the first unspent level offers beside its health. None, when every level is
// spent or every talent taken.
std::vector<Talent> talents_on_offer(const Pack& pack, const Campaign& campaign);

// Spends that level on a talent, or with an empty id on health. Nothing changes if it is not the
// first unspent one, or does not offer the talent.
void spend_level(const Pack& pack, Campaign& campaign, int level, const std::string& talent);
int first_unspent_level(const Campaign& campaign);

std::vector<Talent> talents_taken(const Pack& pack, const Campaign& campaign);
void trade_levels_for_talents(const Pack& pack, const Campaign& campaign, sim::Loadout& hero);

} // namespace riposte::game
