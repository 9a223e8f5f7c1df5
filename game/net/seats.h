// Who sits where in a hosted game, and which seat a caller gets.
#pragma once

#include "game/net/traffic.h"

#include <array>
#include <deque>

namespace riposte::game {

// The AI takes over after this much silence, and hands back when the player speaks again.
inline constexpr double cover_after_seconds = 1;

// Someone who has given the right code and has no seat yet.
struct Caller {
    Connection connection;
    std::string binding; // of its handshake
    double since = 0;
    std::optional<Hello> hello;
};

enum class SeatUse : std::uint8_t {
    free,
    local,  // on the host's own machine
    remote, // connected
    kept,   // for a player who dropped
    open    // a dedicated host's first fighter, for whoever comes first
};

struct Seat {
    SeatUse use = SeatUse::free;
    std::optional<Connection> connection; // while it is remote
    std::string name;
    std::string secret; // whoever knows it owns the seat
    double heard_at = 0;
    double sent_at = 0;
    double welcomed_at = 0;
    double next_repair_at = 0;
    bool covered = false; // by the AI, while it is connected but silent
    Traffic traffic;
    bool watches = false;         // at a party's host, until it is given a place
    std::deque<std::string> asks; // that the owner has yet to take
};

using Seats = std::array<Seat, sim::max_players>;

// A caller who was killed may be back before its old connection is seen to be dead. This holds
// while such a connection has neither spoken since the caller came nor been silent for long.
bool may_be_returning(const Seats& seats, const Caller& caller);

// The caller has proved that the seat is its own, and the old connection has gone or fallen silent.
bool is_reclaimed_by(const Seat& seat, const Caller& caller);

// Its own seat first, then an empty one, then one whose player has gone. None when all are taken.
sim::PlayerId seat_for(const Seats& seats, const Caller& caller);
sim::PlayerId vacant_seat(const Seats& seats);

} // namespace riposte::game
