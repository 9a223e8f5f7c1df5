#include "game/net/seats.h"

#include <algorithm>

namespace riposte::game {
namespace {

// By name if it gave one, which survives a change of address, and otherwise by machine.
bool belongs_to(const Seat& seat, const Caller& caller) {
    return seat.name == caller.name && (!seat.name.empty() || seat.machine == caller.machine);
}

// One that is still loading is silent too, but is not gone.
bool has_played(const Seat& seat) {
    return seat.use == SeatUse::remote && seat.exchange.echo.in_time_for > sim::Ticks{};
}

template <class Test> sim::PlayerId first_seat(const Seats& seats, const Test& test) {
    const auto found = std::find_if(seats.begin(), seats.end(), test);
    return found == seats.end()
               ? sim::PlayerId{}
               : sim::PlayerId::at(static_cast<std::size_t>(found - seats.begin()));
}

} // namespace

bool may_be_returning(const Seats& seats, const Caller& caller) {
    return std::any_of(seats.begin(), seats.end(), [&](const Seat& seat) {
        return has_played(seat) && belongs_to(seat, caller) && !seat.covered &&
               seat.heard_at <= caller.since;
    });
}

bool is_reclaimed_by(const Seat& seat, const Caller& caller) {
    return belongs_to(seat, caller) &&
           (seat.use == SeatUse::kept || (has_played(seat) && seat.covered));
}

Seat* seat_of(Seats& seats, PeerId peer) {
    const sim::PlayerId player = first_seat(
        seats, [&](const Seat& seat) { return seat.use == SeatUse::remote && seat.peer == peer; });
    return player ? &seats[player.index()] : nullptr;
}

sim::PlayerId seat_for(const Seats& seats, const Caller& caller) {
    const sim::PlayerId own =
        first_seat(seats, [&](const Seat& seat) { return is_reclaimed_by(seat, caller); });
    return own ? own : vacant_seat(seats);
}

sim::PlayerId vacant_seat(const Seats& seats) {
    for (const SeatUse use : {SeatUse::open, SeatUse::free, SeatUse::kept}) {
        if (const auto found =
                first_seat(seats, [&](const Seat& seat) { return seat.use == use; })) {
            return found;
        }
    }
    return {};
}

} // namespace riposte::game
