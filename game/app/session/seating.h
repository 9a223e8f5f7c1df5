// Who sits at this screen. The first seat has the keyboard and the first pad to be used; each
// further pad walks in as a player of its own.
#pragma once

#include "game/app/app_state.h"

namespace riposte::game {

// For a new present: the first seat, and a guest for every pad that already has a seat.
void seat_players(App& app);
// A bot, if the plan has one, takes the first seat under the plan's pack.
void seat_bot(Session& session);

// The seat that a signal is for. A pad without one takes one, and that press does nothing else.
std::optional<SeatIndex> seat_for(App& app, const Signal& signal);

void plug_pad(App& app, int device_index);
void unplug_pad(App& app, PadId pad);

void let_go_of_everything(App& app);

// Shakes the pads of the players whom the latest tick's blows touched.
void rumble_for_blows(App& app);

} // namespace riposte::game
