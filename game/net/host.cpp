#include "game/net/host.h"

#include "game/net/door.h"
#include "game/replay/carried.h"
#include "game/replay/wire.h"
#include "support/lists.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr int max_datagrams_a_poll = 1024; // a flood cannot hold up the tick
constexpr double repair_gap_seconds = 0.5;
constexpr std::size_t max_unread_notices = 64;
constexpr std::size_t max_unread_asks = 8; // of one guest
constexpr std::size_t max_parts_undelivered = 4 * max_host_packet_bytes / max_part_bytes;

} // namespace

struct Host::State {
    std::unique_ptr<Transport> transport;
    Door door;
    Timeline timeline;
    sim::World latest;
    std::string pack_bytes;
    std::string setup_bytes;
    std::uint32_t fight = 0;
    double now = 0;
    Seats seats;
    std::vector<sim::Command> seat_changes; // for the next tick
    std::vector<std::string> notices;
    bool is_party = false;
    std::string posted;

    [[nodiscard]] sim::PlayerId player_of(const Seat& seat) const {
        return sim::PlayerId::at(static_cast<std::size_t>(&seat - seats.data()));
    }

    void announce(const Seat& seat, std::string_view news) {
        const std::string name = seat.name.empty() ? "" : " (" + printable(seat.name) + ")";
        if (notices.size() < max_unread_notices) {
            notices.push_back(fmt::format("Player {}{} {}", player_of(seat).value + 1, name, news));
        }
    }

    void change_seat(const Seat& seat, const sim::command::Any& change) {
        // Nobody walks in or out of a party's fight: the AI covers for whoever is not there.
        if (!is_party) {
            seat_changes.push_back({player_of(seat), change});
        } else if (sim::find_player(latest, player_of(seat)) != nullptr) {
            const bool plays = !seat.watches && std::holds_alternative<sim::command::Join>(change);
            seat_changes.push_back({player_of(seat), plays ? change : sim::command::Drop{}});
        }
    }

    void send_posting(Seat& seat) {
        if (is_party && seat.connection) {
            seat.connection->send(
                encode(HostMessage(Posting{player_of(seat), !seat.watches, posted})),
                Delivery::reliable);
        }
    }

    [[nodiscard]] sim::command::Join join() const {
        const sim::Encounter& encounter =
            timeline.pack()->rules.encounters[latest.progress.encounter.index()];
        return {encounter.party.front().entity};
    }

    void welcome(Seat& seat) {
        seat.traffic = {.has_through = latest.progress.tick};
        seat.covered = false;
        seat.welcomed_at = now;
        const Welcome message{fight,      player_of(seat), seat.secret,
                              pack_bytes, setup_bytes,     world_to_bytes(latest)};
        seat.connection->send(encode(HostMessage(message)), Delivery::reliable);
        change_seat(seat, join());
    }

    void keep_seat(Seat& seat) {
        seat.use = SeatUse::kept;
        seat.connection.reset();
        change_seat(seat, sim::command::Drop{});
        announce(seat, "dropped; the AI covers for them");
    }

    void drop(Seat& seat, FarewellReason reason) {
        door.show_out(std::move(*seat.connection), reason, now);
        keep_seat(seat);
    }

    void send_ticks(Seat& seat, Delivery delivery) {
        send_orders(seat.traffic, fight, timeline, *seat.connection, delivery);
        seat.sent_at = now;
    }

    void send_everyone_ticks(Delivery delivery) {
        for (Seat& seat : seats) {
            if (seat.use == SeatUse::remote) {
                send_ticks(seat, delivery);
            }
        }
    }

    void handle_message(Seat& seat, const ClientMessage& message) {
        seat.heard_at = now;
        if (const auto* leave = std::get_if<Leave>(&message)) {
            if (leave->keeps_seat) {
                keep_seat(seat);
                return;
            }
            announce(seat, "left");
            change_seat(seat, sim::command::Quit{});
            seat = {};
            return;
        }
        if (std::exchange(seat.covered, false)) {
            change_seat(seat, join());
        }
        if (const auto* input = std::get_if<Input>(&message); input && input->fight == fight) {
            receive_input(seat.traffic, *input, player_of(seat), latest.progress.tick);
        }
        if (const auto* ask = std::get_if<Ask>(&message);
            ask && seat.asks.size() < max_unread_asks) {
            seat.asks.push_back(ask->text);
        }
        if (const auto* ask = std::get_if<RepairRequest>(&message); ask && ask->fight == fight) {
            seat.traffic.repair_from = ask->tick;
        }
    }

    void receive_from_guest(Seat& seat, const Datagram& datagram) {
        try {
            for (const std::string& bytes : seat.connection->receive(datagram)) {
                if (seat.connection) {
                    handle_message(seat, decode_client_message(bytes));
                }
            }
        } catch (const Malformed&) {
            drop(seat, FarewellReason::bad_packet);
        }
    }

    void receive(const Datagram& datagram) {
        door.receive(datagram, *transport, now);
        for (Seat& seat : seats) {
            if (seat.connection) {
                receive_from_guest(seat, datagram);
            }
        }
    }

    void admit(Caller& caller) {
        const sim::PlayerId player = seat_for(seats, caller);
        if (!player) {
            door.show_out(std::move(caller.connection), FarewellReason::full, now);
            return;
        }
        Seat& seat = seats[player.index()];
        const bool returns = is_reclaimed_by(seat, caller);
        const bool watches = is_party && (!returns || seat.watches);
        if (seat.connection) {
            door.show_out(std::move(*seat.connection), FarewellReason::replaced, now);
        }
        seat = {SeatUse::remote, std::move(caller.connection), caller.hello->name,
                returns ? seat.secret : random_bytes(seat_secret_bytes), now};
        seat.watches = watches;
        send_posting(seat);
        welcome(seat);
        announce(seat, returns ? "is back" : "joined");
    }

    void flush() {
        for (Seat& seat : seats) {
            if (seat.connection) {
                seat.connection->flush(now);
            }
        }
        door.flush(now);
    }

    // The world of the very tick that differed says most about why. If stepping to it again gives
    // another hash, it was this host that strayed, and only its latest world will do.
    void repair(Seat& seat) {
        const sim::Ticks tick = *std::exchange(seat.traffic.repair_from, std::nullopt);
        const Match& then = timeline.match_at(tick);
        const sim::World& world = then.hash == timeline.hash_at(tick) ? then.world : latest;
        seat.connection->send(encode(HostMessage(Repair{fight, world_to_bytes(world)})),
                              Delivery::reliable);
        seat.next_repair_at = now + repair_gap_seconds;
        announce(seat, fmt::format("had a desync on tick {}, and was sent a snapshot", tick.value));
    }

    void update_guest(Seat& seat) {
        const double silence = now - seat.heard_at;
        if ((silence > silence_limit_seconds && now - seat.welcomed_at > loading_grace_seconds) ||
            seat.connection->parts_undelivered() > max_parts_undelivered) {
            drop(seat, FarewellReason::silent);
            return;
        }
        if (silence > cover_after_seconds && !std::exchange(seat.covered, true)) {
            change_seat(seat, sim::command::Drop{});
        }
        if (seat.traffic.repair_from && now >= seat.next_repair_at) {
            repair(seat);
        }
        if (now - seat.sent_at >= keep_alive_seconds) {
            send_ticks(seat, Delivery::best_effort);
        }
    }
};

Host::Host(std::unique_ptr<Transport> transport, const std::string& code, const Match& start,
           HostKind kind)
    : state_(std::make_unique<State>(State{std::move(transport), Door(code), Timeline(start)})) {
    state_->seats[0].use = kind == HostKind::dedicated ? SeatUse::open : SeatUse::local;
    state_->is_party = kind == HostKind::party;
    begin_fight(start);
}

Host::~Host() {
    try {
        state_->send_everyone_ticks(Delivery::reliable);
        for (Seat& seat : state_->seats) {
            if (seat.connection) {
                state_->door.show_out(std::move(*seat.connection), FarewellReason::ended,
                                      state_->now);
            }
        }
        state_->door.flush_last();
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
}

void Host::begin_fight(const Match& start) {
    State& state = *state_;
    state.send_everyone_ticks(Delivery::reliable);
    ++state.fight;
    state.timeline = Timeline(start);
    state.latest = start.world;
    state.pack_bytes = pack_to_bytes(*start.pack);
    state.setup_bytes = setup_to_bytes(*start.setup);
    state.seat_changes.clear();
    for (Seat& seat : state.seats) {
        if (seat.use == SeatUse::remote) {
            state.welcome(seat);
        } else if (seat.use != SeatUse::local) {
            const bool has_fighter =
                sim::find_player(start.world, state.player_of(seat)) != nullptr;
            seat.use = has_fighter ? SeatUse::open : SeatUse::free;
            if (has_fighter) {
                state.change_seat(seat, sim::command::Drop{});
            }
        }
    }
}

void Host::poll(double now_seconds) {
    State& state = *state_;
    state.now = now_seconds;
    for (int handled = 0; handled < max_datagrams_a_poll; ++handled) {
        const std::optional<Datagram> datagram = state.transport->receive();
        if (!datagram) {
            break;
        }
        state.receive(*datagram);
    }
    for (Seat& seat : state.seats) {
        if (seat.use == SeatUse::remote) {
            state.update_guest(seat);
        }
    }
    state.door.let_in(state.seats, now_seconds, [&state](Caller& caller) { state.admit(caller); });
    state.flush();
}

void Host::add_commands(std::vector<sim::Command>& commands) {
    State& state = *state_;
    append(commands, std::exchange(state.seat_changes, {}));
    for (Seat& seat : state.seats) {
        if (seat.watches) {
            seat.traffic.waiting.clear();
        } else if (seat.use == SeatUse::remote) {
            append_due_commands(seat.traffic, state.latest.progress.tick + sim::Ticks{1}, commands);
        }
    }
}

void Host::publish(std::span<const sim::Command> commands, const Match& after) {
    State& state = *state_;
    state.timeline.append(commands, after);
    state.latest = after.world;
    state.send_everyone_ticks(Delivery::best_effort);
    state.flush();
}

std::optional<sim::PlayerId> Host::claim_seat(sim::PlayerId wanted) {
    Seats& seats = state_->seats;
    const bool can_have = wanted && seats.at(wanted.index()).use != SeatUse::remote;
    const sim::PlayerId player = can_have ? wanted : vacant_seat(seats);
    if (!player) {
        return std::nullopt;
    }
    seats[player.index()] = {SeatUse::local};
    std::erase_if(state_->seat_changes,
                  [&](const sim::Command& change) { return change.player == player; });
    return player;
}

void Host::release_seat(sim::PlayerId player) {
    if (Seat& seat = state_->seats.at(player.index()); seat.use == SeatUse::local) {
        seat = {};
    }
}

void Host::post(std::string text) {
    state_->posted = std::move(text);
    for (Seat& seat : state_->seats) {
        state_->send_posting(seat);
    }
}

std::optional<GuestAsk> Host::next_ask() {
    for (Seat& seat : state_->seats) {
        if (seat.use == SeatUse::remote && !seat.asks.empty()) {
            GuestAsk ask{state_->player_of(seat), std::move(seat.asks.front())};
            seat.asks.pop_front();
            return ask;
        }
    }
    return std::nullopt;
}

bool Host::give_place(sim::PlayerId from, sim::PlayerId to) {
    Seat& left = state_->seats.at(from.index());
    Seat& taken = state_->seats.at(to.index());
    if (from != to) {
        if (taken.use == SeatUse::local || has_placed_guest(to)) {
            return false;
        }
        std::swap(left, taken);
        left.watches = true;
        state_->send_posting(left);
    }
    taken.watches = false;
    if (taken.use == SeatUse::remote) {
        state_->change_seat(taken, state_->join());
    }
    return true;
}

void Host::clear_places() {
    for (Seat& seat : state_->seats) {
        seat.watches = true;
    }
}

bool Host::has_placed_guest(sim::PlayerId player) const {
    const Seat& seat = state_->seats.at(player.index());
    return seat.use == SeatUse::remote && !seat.watches;
}

const std::string& Host::code() const {
    return state_->door.code();
}

int Host::guests() const {
    return static_cast<int>(std::ranges::count(state_->seats, SeatUse::remote, &Seat::use));
}

std::vector<std::string> Host::guest_names() const {
    std::vector<std::string> names;
    for (const Seat& seat : state_->seats) {
        if (seat.use == SeatUse::remote) {
            names.push_back(seat.name.empty()
                                ? fmt::format("Player {}", state_->player_of(seat).value + 1)
                                : printable(seat.name));
        }
    }
    return names;
}

std::vector<std::string> Host::drain_notices() {
    return std::exchange(state_->notices, {});
}

} // namespace riposte::game
