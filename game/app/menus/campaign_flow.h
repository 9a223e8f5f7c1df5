// The campaign between fights: camp, gear, the march out, and the rewards and the save after.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Opens the camp, or the screen that says what is wrong with the save.
void open_campaign(App& app, const SharedPack& pack);
void restart_campaign(App& app);
void open_camp(App& app);

void choose_chapter(App& app, std::size_t chapter);
void choose_gear(App& app, ui::GearKind shelf, std::size_t option);
void march(App& app);

// Takes the fight's rewards and fallout, and saves.
void settle_campaign_fight(App& app, const sim::World& world);

// After a reload: the same campaign in the new pack, and the setup of its chapter for `encounter`.
// Throws BadInput, and changes nothing, when that is no longer open to the player.
sim::Setup reopen_campaign(App& app, const SharedPack& pack, sim::EncounterId encounter,
                           std::uint64_t seed);
// The same between fights, staying on the chapter if it is still open. Throws BadInput, and changes
// nothing, for a pack with no campaign.
void reopen_camp(App& app, const SharedPack& pack);

} // namespace riposte::game
