// The title screen, and the worlds that it offers.
#pragma once

#include "game/app/flow/services.h"

namespace riposte::game {

// The shipped and installed worlds are loaded the first time. Throws BadInput if there is none.
void open_title_screen(Services& services);
// The same for the game's start, with only the first world, which is all that the title shows.
void open_first_title_screen(Services& services);
void finish_title_screen(Services& services); // adds the others, before the player leaves it

// Only the first call does anything.
void load_worlds(Services& services);
const SharedPack& shipped_gauntlet(Services& services); // throws BadInput if it does not load
// Lists and selects it, in place of an earlier load of the same files.
void add_world(Services& services, const SharedPack& pack);
// A file or folder that was dropped on the window. Throws BadInput if it cannot be installed.
void install_dropped(Services& services, const std::string& path);

FightPlan plan_for(const Services& services, ui::request::StartFight picked);
// Opens the list of its world's fights over what is open, with the focus on this one.
void go_to_listing(Services& services, const FightPlan& plan);
void note_started_campaigns(Services& services);

} // namespace riposte::game
