#include "game/net/client.h"

#include "game/net/handshake.h"
#include "game/net/joined_fight.h"
#include "game/net/seat_ticket.h"
#include "game/replay/carried.h"
#include "game/replay/desync_bundle.h"
#include "game/replay/wire.h"
#include "support/log.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr int max_datagrams_an_update = 4096;
constexpr double handshake_repeat_seconds = 0.25;
constexpr double max_joining_seconds = 60; // however steadily a slow name or pack is arriving
constexpr double max_listening_gap_seconds = 0.25;
constexpr int max_desync_bundles = 5;

std::string farewell_text(const Farewell& farewell) {
    const std::string detail = printable(farewell.detail);
    switch (farewell.reason) {
    case FarewellReason::ended:
        return "the host ended the game";
    case FarewellReason::wrong_code:
        return "wrong code: ask the host for the one that it shows";
    case FarewellReason::too_many_guesses:
        return fmt::format("too many wrong codes: try again in {} seconds", detail);
    case FarewellReason::full:
        return fmt::format("the game is full: it has {} players", sim::max_players);
    case FarewellReason::other_version:
        return fmt::format("the host runs another version, {}; this is {} (rules_version {})",
                           detail, game_version(), sim::rules_version);
    case FarewellReason::silent:
        return "the host stopped hearing from this game; join again to reclaim your fighter";
    case FarewellReason::replaced:
        return "your fighter was reclaimed from another connection";
    case FarewellReason::bad_packet:
        break;
    }
    return "the host could not read what this game sent";
}

} // namespace

struct Client::State {
    std::unique_ptr<Transport> transport;
    JoinRequest request;
    ClientHandshake handshake;
    ClientStatus status = ClientStatus::connecting;
    std::string message;
    std::optional<Connection> host;
    std::optional<SeatTicket> ticket;
    std::optional<double> began_at; // the two times below count from it
    double now = 0;
    double send_at = 0;
    // In seconds. Time that this game spent loading or stalled does not count.
    double listened_for = 0;
    double silent_for = 0; // since any message
    double stuck_for = 0;  // since anything that brought the fight nearer, or moved it on
    std::unique_ptr<JoinedFight> fight;
    int desyncs = 0;
    std::vector<std::string> notices;
    std::optional<bool> placed; // at a party's host
    std::optional<std::string> posting;

    [[nodiscard]] bool is_open() const {
        return status == ClientStatus::connecting || status == ClientStatus::playing;
    }

    void send(const ClientMessage& said, Delivery delivery) { host->send(encode(said), delivery); }

    void close(ClientStatus how, std::string why) {
        status = fight || how != ClientStatus::lost ? how : ClientStatus::refused;
        message = std::move(why);
        if (host) {
            const bool is_over = fight && how == ClientStatus::ended;
            send(Leave{.keeps_seat = !is_over}, Delivery::reliable);
            host->flush_last();
            if (is_over) {
                ticket->discard();
            }
            ticket.reset();
        }
    }

    // Empty while there is still hope.
    [[nodiscard]] std::string reason_to_give_up() const {
        const std::string& address = request.address;
        if (stuck_for <= silence_limit_seconds) {
            return fight || listened_for < max_joining_seconds
                       ? ""
                       : fmt::format("joining {} took over a minute: the network is too slow",
                                     address);
        }
        if (!host) {
            return fmt::format("no answer from {}: check the address, that the host is running a "
                               "version after 0.2.0, and that its UDP port is open",
                               address);
        }
        if (silent_for > silence_limit_seconds / 2) {
            return fmt::format("lost the host at {}", address);
        }
        return fmt::format("the host at {} answers, but its fight does not arrive: the network "
                           "between you drops large packets, and must carry {} bytes",
                           address, max_datagram_bytes);
    }

    void begin_fight(const Welcome& welcome, const ClientHooks& hooks) {
        try {
            ticket->store(welcome.seat_secret);
        } catch (const BadInput& error) {
            if (!fight) {
                notices.push_back(
                    fmt::format("If you drop, you cannot reclaim your fighter: {}", error.what()));
            }
        }
        const SharedPack pack = pack_from_bytes(welcome.pack);
        const Match start = resume_match(pack, world_from_bytes(pack->rules, welcome.world),
                                         setup_from_bytes(pack->rules, welcome.setup));
        fight = std::make_unique<JoinedFight>(
            JoinedFight{welcome.fight, welcome.player, start, Prediction(start)});
        status = ClientStatus::playing;
        if (hooks.fight_began) {
            hooks.fight_began(start, welcome.player);
        }
    }

    void handle_message(HostMessage heard, const ClientHooks& hooks) {
        silent_for = 0;
        if (const auto* welcome = std::get_if<Welcome>(&heard)) {
            begin_fight(*welcome, hooks);
        } else if (const auto* farewell = std::get_if<Farewell>(&heard)) {
            const bool ended = farewell->reason == FarewellReason::ended;
            close(ended ? ClientStatus::ended : ClientStatus::lost, farewell_text(*farewell));
        } else if (auto* posted = std::get_if<Posting>(&heard)) {
            placed = posted->placed;
            posting = std::move(posted->text);
            if (fight) {
                fight->player = posted->player;
            }
        } else if (auto* orders = std::get_if<Orders>(&heard)) {
            if (fight && orders->fight == fight->number) {
                stuck_for = 0;
                buffer_orders(*fight, std::move(*orders));
                follow_host(hooks);
            }
        } else if (const auto& repair = std::get<Repair>(heard);
                   fight && repair.fight == fight->number) {
            buffer_repair(*fight, repair);
            follow_host(hooks);
        }
    }

    void continue_handshake(const Datagram& datagram) {
        if (!handshake.receive(datagram.bytes)) {
            return;
        }
        stuck_for = 0;
        send_at = now;
        if (handshake.refusal) {
            close(ClientStatus::refused, farewell_text(*handshake.refusal));
        } else if (const std::optional<SessionKeys>& keys = handshake.keys) {
            ticket.emplace(request.seats_folder, keys->game_id, request.name);
            host.emplace(*transport, Route{}, keys->cipher, max_host_packet_bytes);
            send(Hello{request.name, hmac_sha512(ticket->secret(), keys->binding)},
                 Delivery::reliable);
        }
    }

    void receive_from_host(const Datagram& datagram, const ClientHooks& hooks) {
        try {
            const std::uint64_t parts_before = host->parts_received();
            for (const std::string& bytes : host->receive(datagram)) {
                if (is_open()) {
                    handle_message(decode_host_message(bytes), hooks);
                }
            }
            if (host->parts_received() > parts_before) {
                stuck_for = 0;
            }
        } catch (const Malformed& error) {
            close(ClientStatus::lost,
                  fmt::format("the host sent something that cannot be used: {}", error.what()));
        }
    }

    // False while the host's name is being looked up, or if it cannot be.
    bool has_address() {
        try {
            return transport->is_ready();
        } catch (const BadInput& error) {
            close(ClientStatus::refused, error.what());
            return false;
        }
    }

    void receive_all(const ClientHooks& hooks) {
        for (int handled = 0; handled < max_datagrams_an_update && is_open(); ++handled) {
            const std::optional<Datagram> datagram = transport->receive();
            if (!datagram) {
                break;
            }
            host ? receive_from_host(*datagram, hooks) : continue_handshake(*datagram);
        }
    }

    void show_and_send(const ClientHooks& hooks) {
        if (!host) {
            if (now >= send_at) {
                transport->send({}, handshake.request());
                send_at = now + handshake_repeat_seconds;
            }
            return;
        }
        const bool showed = fight && show_due_ticks(*fight, now, hooks);
        if (showed || now >= send_at) {
            Input input = fight ? input_for(*fight) : Input{};
            input.sent_at_milliseconds = static_cast<std::uint32_t>(now * milliseconds_per_second);
            send(input, Delivery::best_effort);
            send_at = now + keep_alive_seconds;
        }
        host->flush(now);
    }

    void report_desync(const Match& hosts, const Match& own) {
        std::string notice = fmt::format("Desync on tick {}, repaired from the host's snapshot",
                                         own.world.progress.tick.value);
        try {
            if (desyncs <= max_desync_bundles) {
                notice += "; see: riposte diff " + shell_word(save_desync_bundle(hosts, own));
            }
        } catch (const BadInput& error) {
            notice += fmt::format("; {}", error.what());
        }
        notices.push_back(std::move(notice));
    }

    void follow_host(const ClientHooks& hooks) {
        catch_up_with_repair(*fight, hooks, [this](const Match& hosts, const Match& own) {
            report_desync(hosts, own);
        });
        if (const std::optional<sim::Ticks> differs_at = confirm_ticks(*fight, hooks)) {
            ++desyncs;
            send(RepairRequest{fight->number, *differs_at}, Delivery::reliable);
        }
    }
};

Client::Client(std::unique_ptr<Transport> transport, const JoinRequest& request)
    : state_(std::make_unique<State>(
          State{std::move(transport), request, ClientHandshake(request.code)})) {}

Client::~Client() {
    try {
        if (state_->is_open()) {
            state_->close(ClientStatus::lost, "");
        }
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
}

void Client::update(double now_seconds, const ClientHooks& hooks) {
    State& state = *state_;
    state.began_at = state.began_at.value_or(now_seconds);
    const double before = std::exchange(state.now, now_seconds - *state.began_at);
    const double listened = std::min(state.now - before, max_listening_gap_seconds);
    state.listened_for += listened;
    const bool has_address = state.is_open() && state.has_address();
    if (has_address) {
        state.silent_for += listened;
        state.stuck_for += listened;
        state.receive_all(hooks);
    }
    if (!state.is_open()) {
        return;
    }
    if (std::string reason = state.reason_to_give_up(); !reason.empty()) {
        state.close(ClientStatus::lost, std::move(reason));
    } else if (has_address) {
        state.show_and_send(hooks);
    }
}

void Client::quit() {
    if (state_->is_open()) {
        state_->close(ClientStatus::ended, "you left the game");
    }
}

ClientStatus Client::status() const {
    return state_->status;
}

const std::string& Client::message() const {
    return state_->message;
}

std::vector<std::string> Client::drain_notices() {
    return std::exchange(state_->notices, {});
}

int Client::desyncs() const {
    return state_->desyncs;
}

bool Client::waits_for_host() const {
    return state_->fight && host_is_paused(*state_->fight);
}

bool Client::is_in_party() const {
    return state_->placed.has_value();
}

bool Client::has_place() const {
    return state_->placed.value_or(false);
}

std::optional<std::string> Client::drain_posting() {
    return std::exchange(state_->posting, std::nullopt);
}

void Client::ask(std::string text) {
    if (state_->status == ClientStatus::playing) {
        state_->send(Ask{std::move(text)}, Delivery::reliable);
    }
}

sim::PlayerId Client::player() const {
    return state_->fight->player;
}

const Match& Client::confirmed() const {
    return state_->fight->confirmed;
}

const Match& Client::predicted() const {
    return state_->fight->prediction.match();
}

double Client::blend() const {
    const JoinedFight& fight = *state_->fight;
    return std::clamp(fight.position - fight.prediction.shown().tick.value, 0.0, 1.0);
}

} // namespace riposte::game
