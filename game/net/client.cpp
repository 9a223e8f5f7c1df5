#include "game/net/client.h"

#include "game/net/join_code.h"
#include "game/net/joined_fight.h"
#include "game/replay/carried.h"
#include "game/replay/desync_bundle.h"
#include "game/replay/wire.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr int max_client_events_an_update = 4096;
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
    ClientStatus status = ClientStatus::connecting;
    std::string message;
    std::optional<PeerId> host;
    std::optional<double> began_at; // the times below count from it
    double now = 0;
    double heard_at = 0;
    double sent_at = 0;
    std::unique_ptr<JoinedFight> fight;
    int desyncs = 0;
    std::vector<std::string> notices;

    [[nodiscard]] bool is_open() const {
        return status == ClientStatus::connecting || status == ClientStatus::playing;
    }

    void send(const ClientMessage& said, Delivery delivery) {
        transport->send(*host, encode(said), delivery);
    }

    void close(ClientStatus how, std::string why) {
        status = fight || how != ClientStatus::lost ? how : ClientStatus::refused;
        message = std::move(why);
        if (host) {
            transport->hang_up(*host);
        }
    }

    void lose_host() {
        close(ClientStatus::lost,
              fight ? fmt::format("lost the host at {}", request.address)
                    : fmt::format("no answer from {}: check the address, that the host is running, "
                                  "and that its UDP port is open",
                                  request.address));
    }

    void begin_fight(const Welcome& welcome, const ClientHooks& hooks) {
        const SharedPack pack = pack_from_bytes(welcome.pack);
        const Match start = resume_match(pack, world_from_bytes(pack->rules, welcome.world));
        fight = std::make_unique<JoinedFight>(
            JoinedFight{welcome.fight, welcome.player, start, Prediction(start)});
        status = ClientStatus::playing;
        if (hooks.fight_began) {
            hooks.fight_began(start, welcome.player);
        }
    }

    void hear(HostMessage heard, const ClientHooks& hooks) {
        heard_at = now;
        if (const auto* welcome = std::get_if<Welcome>(&heard)) {
            begin_fight(*welcome, hooks);
        } else if (const auto* farewell = std::get_if<Farewell>(&heard)) {
            const bool ended = farewell->reason == FarewellReason::ended;
            close(ended ? ClientStatus::ended : ClientStatus::lost, farewell_text(*farewell));
        } else if (auto* orders = std::get_if<Orders>(&heard)) {
            if (fight && orders->fight == fight->number) {
                hold_orders(*fight, std::move(*orders));
                follow_host(hooks);
            }
        } else if (const auto& repair = std::get<Repair>(heard);
                   fight && repair.fight == fight->number) {
            hold_repair(*fight, repair);
            follow_host(hooks);
        }
    }

    void handle(const NetEvent& event, const ClientHooks& hooks) {
        if (event.kind == NetEvent::Kind::connected) {
            host = event.peer;
            send(Hello{protocol_version, sim::rules_version, std::string(game_version()),
                       request.code, request.name},
                 Delivery::reliable);
        } else if (event.kind == NetEvent::Kind::disconnected) {
            lose_host();
        } else if (host) {
            try {
                hear(decode_host_message(event.bytes), hooks);
            } catch (const Malformed& error) {
                close(ClientStatus::lost,
                      fmt::format("the host sent something that cannot be used: {}", error.what()));
            }
        }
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
    : state_(std::make_unique<State>(State{
          std::move(transport), {request.address, plain_join_code(request.code), request.name}})) {}

Client::~Client() = default;

void Client::update(double now_seconds, const ClientHooks& hooks) {
    State& state = *state_;
    state.began_at = state.began_at.value_or(now_seconds);
    const double before = std::exchange(state.now, now_seconds - *state.began_at);
    // Time that this game spent loading or stalled is not the host's silence.
    state.heard_at += std::max(0.0, state.now - before - max_listening_gap_seconds);
    for (int handled = 0; handled < max_client_events_an_update; ++handled) {
        const std::optional<NetEvent> event = state.transport->poll();
        if (!event) {
            break;
        }
        if (state.is_open()) {
            state.handle(*event, hooks);
        }
    }
    if (state.is_open() && state.now - state.heard_at > silence_limit_seconds) {
        state.lose_host();
    }
    if (!state.is_open() || !state.host) {
        return;
    }
    const bool showed = state.fight && show_due_ticks(*state.fight, state.now, hooks);
    if (showed || state.now - state.sent_at >= keep_alive_seconds) {
        Input input = state.fight ? input_for(*state.fight) : Input{};
        input.sent_at_milliseconds =
            static_cast<std::uint32_t>(state.now * milliseconds_per_second);
        state.send(input, Delivery::best_effort);
        state.sent_at = state.now;
    }
    state.transport->flush();
}

void Client::quit() {
    if (state_->status == ClientStatus::playing) {
        state_->send(Quit{}, Delivery::reliable);
    }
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

std::vector<std::string> Client::take_notices() {
    return std::exchange(state_->notices, {});
}

int Client::desyncs() const {
    return state_->desyncs;
}

bool Client::waits_for_host() const {
    return state_->fight && host_is_paused(*state_->fight);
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
