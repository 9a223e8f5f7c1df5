// Who sits at this screen. The first seat has the keyboard and the first pad to be used; each
// further pad walks in as a player of its own.
#pragma once

#include "game/app/session/session.h"

namespace riposte::game {

// For a new present: the first seat, and another for every pad that already has a place.
void seat_players(Session& session);
// A bot, if the plan has one, takes the first seat under the plan's pack.
void seat_bot(Session& session);

// The seat that a signal is for. A pad without one takes one, and that press does nothing else.
std::optional<SeatIndex> seat_for(Session& session, const Signal& signal);

// A seat whose pad is back walks in again. The AI covers for one whose pad is lost.
void pad_returned(Session& session, SeatIndex seat);
void pad_lost(Session& session, SeatIndex seat);

// Brings every seat's hands into line with what is held: nothing, while a menu is over the fight.
void follow_held(Session& session);
void set_cover(Session& session, Cover cover);

// Shakes the pads of the players whom the latest tick's blows touched.
void rumble_for_blows(Session& session);

} // namespace riposte::game
