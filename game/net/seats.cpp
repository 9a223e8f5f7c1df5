#include "game/net/seats.h"

#include <algorithm>

namespace riposte::game {
namespace {

bool belongs_to(const Seat& seat, const Caller& caller) {
    return (seat.use == SeatUse::remote || seat.use == SeatUse::kept) &&
           same_secret(caller.hello->seat_proof, hmac_sha512(seat.secret, caller.binding));
}

template <class Test> sim::PlayerId first_seat(const Seats& seats, const Test& test) {
    const auto found = std::ranges::find_if(seats, test);
    return found == seats.end()
               ? sim::PlayerId{}
               : sim::PlayerId::at(static_cast<std::size_t>(found - seats.begin()));
}

} // namespace

bool may_be_returning(const Seats& seats, const Caller& caller) {
    return std::ranges::any_of(seats, [&](const Seat& seat) {
        return seat.use == SeatUse::remote && !seat.covered && seat.heard_at <= caller.since &&
               belongs_to(seat, caller);
    });
}

bool is_reclaimed_by(const Seat& seat, const Caller& caller) {
    return (seat.use == SeatUse::kept || seat.covered) && belongs_to(seat, caller);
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
