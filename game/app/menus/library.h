// The title screen, and the worlds and recordings that it offers.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Ends whatever is on show. The shipped worlds are loaded the first time.
void show_title(App& app);
// One of the pack's rooms goes behind the menus.
void set_backdrop(App& app, const Pack& pack);

// Only the first call does anything.
void load_shipped_worlds(App& app);
// Lists and selects it, in place of an earlier load of the same files.
void add_world(App& app, const SharedPack& pack);
// Opens the list of its world's fights over what is open, with the focus on this one.
void go_to_listing(App& app, const FightPlan& plan);
void note_started_campaigns(App& app);

void list_replays(App& app);
void toggle_kept(App& app, std::size_t replay);

} // namespace riposte::game
