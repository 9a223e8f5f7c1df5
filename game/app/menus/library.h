// The title screen, and the worlds and recordings that it offers.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// Ends whatever is on show. The shipped worlds are loaded the first time.
void show_title(App& app);
// One of the pack's rooms goes behind the menus.
void set_backdrop(App& app, const Pack& pack);

// Lists it, in place of an earlier load of the same files.
void add_world(App& app, const SharedPack& pack);
void note_started_campaigns(App& app);

void list_replays(App& app);
void toggle_kept(App& app, std::size_t replay);

} // namespace riposte::game
