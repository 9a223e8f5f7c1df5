#include "game/net/host.h"

#include "game/net/join_code.h"
#include "game/net/seats.h"
#include "game/replay/carried.h"
#include "game/replay/wire.h"
#include "support/log.h"
#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr int max_events_a_poll = 1024;      // a flood cannot hold up the tick
constexpr double loading_grace_seconds = 15; // a slow machine is silent as it paints the room
constexpr double repair_gap_seconds = 0.5;
constexpr std::size_t max_unread_notices = 64;

} // namespace

struct Host::State {
    std::unique_ptr<Transport> transport;
    Doorkeeper door;
    Timeline timeline;
    sim::World latest;
    std::string pack_bytes;
    std::uint32_t fight = 0;
    double now = 0;
    Seats seats;
    std::vector<Caller> callers;
    std::vector<sim::Command> seat_changes; // for the next tick
    std::vector<std::string> notices;

    [[nodiscard]] sim::PlayerId player_of(const Seat& seat) const {
        return sim::PlayerId::at(static_cast<std::size_t>(&seat - seats.data()));
    }

    void announce(const Seat& seat, std::string_view news) {
        const std::string name = seat.name.empty() ? "" : " (" + printable(seat.name) + ")";
        if (notices.size() < max_unread_notices) {
            notices.push_back(fmt::format("Player {}{} {}", player_of(seat).value + 1, name, news));
        }
    }

    void change_seat(const Seat& seat, sim::CommandKind kind) {
        const sim::Encounter& encounter =
            timeline.pack()->rules.encounters[latest.progress.encounter.index()];
        seat_changes.push_back(
            {.player = player_of(seat), .entity = encounter.party.front().entity, .kind = kind});
    }

    void forget_caller(PeerId peer) {
        std::erase_if(callers, [&](const Caller& caller) { return caller.peer == peer; });
    }

    void say_farewell(PeerId peer, const Farewell& farewell) {
        transport->send(peer, encode(HostMessage(farewell)), Delivery::reliable);
        transport->hang_up(peer);
        forget_caller(peer);
    }

    void welcome(Seat& seat) {
        seat.exchange = {.has_through = latest.progress.tick};
        seat.covered = false;
        seat.welcomed_at = now;
        const Welcome message{fight, player_of(seat), pack_bytes, world_to_bytes(latest)};
        transport->send(seat.peer, encode(HostMessage(message)), Delivery::reliable);
        change_seat(seat, sim::CommandKind::join);
    }

    void keep_seat(Seat& seat) {
        seat.use = SeatUse::kept;
        change_seat(seat, sim::CommandKind::drop);
        announce(seat, "dropped; the AI covers for them");
    }

    void send_ticks(Seat& seat, Delivery delivery) {
        send_orders(seat.exchange, fight, timeline, *transport, seat.peer, delivery);
        seat.sent_at = now;
    }

    void send_everyone_ticks(Delivery delivery) {
        for (Seat& seat : seats) {
            if (seat.use == SeatUse::remote) {
                send_ticks(seat, delivery);
            }
        }
    }

    void hear_caller(Caller& caller, const ClientMessage& message) {
        const Hello* hello = std::get_if<Hello>(&message);
        if (hello == nullptr || caller.name) {
            return;
        }
        if (const std::optional<Farewell> refusal = door.refusal_for(*hello, caller.machine, now)) {
            say_farewell(caller.peer, *refusal);
        } else {
            caller.name = hello->name;
            caller.since = now;
        }
    }

    void hear_guest(Seat& seat, const ClientMessage& message) {
        seat.heard_at = now;
        if (std::holds_alternative<Quit>(message)) {
            announce(seat, "left");
            change_seat(seat, sim::CommandKind::quit);
            transport->hang_up(seat.peer);
            seat = {};
            return;
        }
        if (std::exchange(seat.covered, false)) {
            change_seat(seat, sim::CommandKind::join);
        }
        if (const auto* input = std::get_if<Input>(&message); input && input->fight == fight) {
            hear_input(seat.exchange, *input, player_of(seat), latest.progress.tick);
        }
        if (const auto* ask = std::get_if<RepairRequest>(&message); ask && ask->fight == fight) {
            seat.exchange.repair_from = ask->tick;
        }
    }

    void hear_packet(PeerId peer, std::string_view bytes) {
        const auto caller = std::ranges::find(callers, peer, &Caller::peer);
        if (Seat* seat = seat_of(seats, peer)) {
            hear_guest(*seat, decode_client_message(bytes));
        } else if (caller != callers.end()) {
            hear_caller(*caller, decode_client_message(bytes));
        }
    }

    void lose(PeerId peer) {
        forget_caller(peer);
        if (Seat* seat = seat_of(seats, peer)) {
            keep_seat(*seat);
        }
    }

    void handle(const NetEvent& event) {
        switch (event.kind) {
        case NetEvent::Kind::connected:
            callers.push_back({event.peer, event.machine, now});
            break;
        case NetEvent::Kind::packet:
            try {
                hear_packet(event.peer, event.bytes);
            } catch (const Malformed&) {
                say_farewell(event.peer, {FarewellReason::bad_packet});
                lose(event.peer);
            }
            break;
        case NetEvent::Kind::disconnected:
            lose(event.peer);
            break;
        }
    }

    void admit(const Caller& caller) {
        const sim::PlayerId player = seat_for(seats, caller);
        if (!player) {
            say_farewell(caller.peer, {FarewellReason::full});
            return;
        }
        Seat& seat = seats[player.index()];
        const bool returns = is_reclaimed_by(seat, caller);
        if (seat.use == SeatUse::remote) {
            say_farewell(seat.peer, {FarewellReason::replaced});
        }
        seat = {SeatUse::remote, caller.peer, caller.machine, *caller.name, now};
        forget_caller(caller.peer);
        welcome(seat);
        announce(seat, returns ? "is back" : "joined");
    }

    void tend_callers() {
        for (const Caller& caller : std::vector(callers)) {
            if (caller.name && !may_be_returning(seats, caller)) {
                admit(caller);
            } else if (now - caller.since > silence_limit_seconds) {
                say_farewell(caller.peer, {FarewellReason::silent});
            }
        }
    }

    // The world of the very tick that differed says most about why. If stepping to it again gives
    // another hash, it was this host that strayed, and only its latest world will do.
    void repair(Seat& seat) {
        const sim::Ticks tick = *std::exchange(seat.exchange.repair_from, std::nullopt);
        const Match& then = timeline.match_at(tick);
        const sim::World& world = then.hash == timeline.hash_at(tick) ? then.world : latest;
        transport->send(seat.peer, encode(HostMessage(Repair{fight, world_to_bytes(world)})),
                        Delivery::reliable);
        seat.next_repair_at = now + repair_gap_seconds;
        announce(seat, fmt::format("had a desync on tick {}, and was sent a snapshot", tick.value));
    }

    void tend_guest(Seat& seat) {
        const double silence = now - seat.heard_at;
        if (silence > silence_limit_seconds && now - seat.welcomed_at > loading_grace_seconds) {
            say_farewell(seat.peer, {FarewellReason::silent});
            keep_seat(seat);
            return;
        }
        if (silence > cover_after_seconds && !std::exchange(seat.covered, true)) {
            change_seat(seat, sim::CommandKind::drop);
        }
        if (seat.exchange.repair_from && now >= seat.next_repair_at) {
            repair(seat);
        }
        if (now - seat.sent_at >= keep_alive_seconds) {
            send_ticks(seat, Delivery::best_effort);
        }
    }
};

Host::Host(std::unique_ptr<Transport> transport, const std::string& code, const Match& start,
           HostKind kind)
    : state_(
          std::make_unique<State>(State{std::move(transport), Doorkeeper(code), Timeline(start)})) {
    state_->seats[0].use = kind == HostKind::playing ? SeatUse::local : SeatUse::open;
    begin_fight(start);
}

Host::~Host() {
    try {
        state_->send_everyone_ticks(Delivery::reliable);
        for (const Seat& seat : state_->seats) {
            if (seat.use == SeatUse::remote) {
                state_->say_farewell(seat.peer, {FarewellReason::ended});
            }
        }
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
    state.seat_changes.clear();
    for (Seat& seat : state.seats) {
        if (seat.use == SeatUse::remote) {
            state.welcome(seat);
        } else if (seat.use != SeatUse::local) {
            const bool has_fighter =
                sim::find_player(start.world, state.player_of(seat)) != nullptr;
            seat.use = has_fighter ? SeatUse::open : SeatUse::free;
            if (has_fighter) {
                state.change_seat(seat, sim::CommandKind::drop);
            }
        }
    }
}

void Host::poll(double now_seconds) {
    State& state = *state_;
    state.now = now_seconds;
    for (int handled = 0; handled < max_events_a_poll; ++handled) {
        const std::optional<NetEvent> event = state.transport->poll();
        if (!event) {
            break;
        }
        state.handle(*event);
    }
    for (Seat& seat : state.seats) {
        if (seat.use == SeatUse::remote) {
            state.tend_guest(seat);
        }
    }
    state.tend_callers();
    state.transport->flush();
}

void Host::add_commands(std::vector<sim::Command>& commands) {
    State& state = *state_;
    commands.insert(commands.end(), state.seat_changes.begin(), state.seat_changes.end());
    state.seat_changes.clear();
    for (Seat& seat : state.seats) {
        if (seat.use == SeatUse::remote) {
            take_due_commands(seat.exchange, state.latest.progress.tick + sim::Ticks{1}, commands);
        }
    }
}

void Host::publish(std::span<const sim::Command> commands, const Match& after) {
    State& state = *state_;
    state.timeline.append(commands, after);
    state.latest = after.world;
    state.send_everyone_ticks(Delivery::best_effort);
    state.transport->flush();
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

std::vector<std::string> Host::take_notices() {
    return std::exchange(state_->notices, {});
}

} // namespace riposte::game
