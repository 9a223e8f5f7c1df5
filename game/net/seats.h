// Who sits where in a hosted game, and which seat a caller gets.
#pragma once

#include "game/net/exchange.h"

#include <array>

namespace riposte::game {

// The AI takes over after this much silence, and hands back when the player speaks again.
inline constexpr double cover_after_seconds = 1;

// Someone who has connected and has no seat yet.
struct Caller {
    PeerId peer{};
    std::uint32_t machine = 0;
    double since = 0;
    std::optional<std::string> name; // once it has given the right code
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
    PeerId peer{};
    std::uint32_t machine = 0;
    std::string name;
    double heard_at = 0;
    double sent_at = 0;
    double welcomed_at = 0;
    double next_repair_at = 0;
    bool covered = false; // by the AI, while it is connected but silent
    Exchange exchange;
};

using Seats = std::array<Seat, sim::max_players>;

// A caller who was killed may be back before its old connection is seen to be dead. This holds
// while such a connection has neither spoken since the caller came nor been silent for long.
bool may_be_returning(const Seats& seats, const Caller& caller);

// The seat is the caller's own, and whoever had it has gone or fallen silent.
bool is_reclaimed_by(const Seat& seat, const Caller& caller);

Seat* seat_of(Seats& seats, PeerId peer); // null unless it is connected and seated

// Its own seat first, then an empty one, then one whose player has gone. None when all are taken.
sim::PlayerId seat_for(const Seats& seats, const Caller& caller);
sim::PlayerId vacant_seat(const Seats& seats);

} // namespace riposte::game
