#include "game/net/udp.h"

#include "game/net/protocol.h"
#include "support/error.h"
#include "support/numbers.h"

#include <enet/enet.h>
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>
#include <vector>

namespace riposte::game {
namespace {

constexpr std::size_t max_udp_peers = 32; // the seats, and callers that have yet to give the code
constexpr std::size_t udp_channels = 2;   // one a Delivery, so that neither waits for the other
// Sessions notice silence sooner; this only frees what they have hung up on.
constexpr enet_uint32 udp_timeout_milliseconds = 20000;
constexpr enet_uint32 farewell_milliseconds = 500;
constexpr enet_uint32 farewell_poll_milliseconds = 5;
constexpr enet_uint32 loopback_network = 127; // the first byte of an address

class UdpTransport final : public Transport {
public:
    UdpTransport(ENetHost* host, std::size_t max_incoming_bytes)
        : host_(host), ids_(host->peerCount) {
        host_->maximumPacketSize = max_incoming_bytes;
        host_->maximumWaitingData = 2 * max_incoming_bytes + (std::size_t{1} << 16U);
    }

    ~UdpTransport() override {
        for (const PeerId id : ids_) {
            hang_up(id);
        }
        const enet_uint32 began = enet_time_get();
        ENetEvent event{};
        while (is_saying_farewell() && enet_time_get() - began < farewell_milliseconds) {
            if (enet_host_service(host_, &event, farewell_poll_milliseconds) > 0 &&
                event.packet != nullptr) {
                enet_packet_destroy(event.packet);
            }
        }
        enet_host_destroy(host_);
    }

    std::optional<NetEvent> poll() override {
        ENetEvent event{};
        if (enet_host_service(host_, &event, 0) <= 0) {
            return std::nullopt;
        }
        PeerId& id = ids_[static_cast<std::size_t>(event.peer - host_->peers)];
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            id = PeerId{++connections_};
            enet_peer_timeout(event.peer, 0, udp_timeout_milliseconds, udp_timeout_milliseconds);
            // ENet would otherwise drop best-effort packets itself whenever the delay wavers.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            return NetEvent{NetEvent::Kind::connected, id, "", event.peer->address.host};
        }
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            return NetEvent{NetEvent::Kind::disconnected, std::exchange(id, PeerId{})};
        }
        NetEvent packet{
            NetEvent::Kind::packet,
            id,
            {reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength}};
        enet_packet_destroy(event.packet);
        return packet;
    }

    void send(PeerId id, std::string_view bytes, Delivery delivery) override {
        ENetPeer* peer = find(id);
        if (peer == nullptr) {
            return;
        }
        const bool reliable = delivery == Delivery::reliable;
        ENetPacket* packet =
            enet_packet_create(bytes.data(), bytes.size(),
                               reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
        // ENet has one limit for both ways, but a host sends far more than it will accept.
        const std::size_t incoming = std::exchange(host_->maximumPacketSize, max_host_packet_bytes);
        if (enet_peer_send(peer, reliable ? 0 : 1, packet) < 0) {
            enet_packet_destroy(packet);
        }
        host_->maximumPacketSize = incoming;
    }

    void hang_up(PeerId id) override {
        if (ENetPeer* peer = find(id)) {
            enet_peer_disconnect_later(peer, 0);
        }
    }

    void flush() override { enet_host_flush(host_); }

private:
    ENetPeer* find(PeerId id) {
        const auto found = std::find(ids_.begin(), ids_.end(), id);
        return id == PeerId{} || found == ids_.end() ? nullptr
                                                     : host_->peers + (found - ids_.begin());
    }

    [[nodiscard]] bool is_saying_farewell() const {
        return std::any_of(host_->peers, host_->peers + host_->peerCount, [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
                   peer.state == ENET_PEER_STATE_DISCONNECTING;
        });
    }

    ENetHost* host_;
    std::vector<PeerId> ids_; // by ENet's slot; 0 when it is free
    std::uint32_t connections_ = 0;
};

void refuse_ipv6(const std::string& address) {
    if (std::ranges::count(address, ':') > 1) {
        throw BadInput(fmt::format("'{}' looks like IPv6; co-op needs an IPv4 address", address));
    }
}

ENetAddress resolve_address(const std::string& name, int port) {
    static const int started = enet_initialize();
    ENetAddress address{ENET_HOST_ANY, static_cast<enet_uint16>(port)};
    if (started != 0 || (enet_address_set_host_ip(&address, name.c_str()) != 0 &&
                         enet_address_set_host(&address, name.c_str()) != 0)) {
        throw BadInput(fmt::format("cannot find the address of '{}'", name));
    }
    return address;
}

ENetAddress parse_host_and_port(const std::string& text) {
    refuse_ipv6(text);
    const std::size_t colon = text.find(':');
    const std::string name = text.substr(0, colon);
    const int port = colon == std::string::npos
                         ? default_port
                         : whole_number<std::uint16_t>(text.substr(colon + 1)).value_or(0);
    if (name.empty() || port == 0) {
        throw BadInput(fmt::format(
            "'{}' is not an address: give HOST or HOST:PORT, with a port from 1 to 65535", text));
    }
    return resolve_address(name, port);
}

} // namespace

Listening listen_udp(const std::string& bind, int port) {
    refuse_ipv6(bind);
    if (bind.find(':') != std::string::npos) {
        throw BadInput(fmt::format("cannot host on '{}': give the port apart, with --port", bind));
    }
    const std::string name = bind.empty() ? "0.0.0.0" : bind;
    const ENetAddress address = resolve_address(name, port);
    ENetHost* host = enet_host_create(&address, max_udp_peers, udp_channels, 0, 0);
    if (host == nullptr && errno == EADDRINUSE) {
        throw BadInput(
            fmt::format("port {} is busy: it is in use by another program or host", port));
    }
    if (host == nullptr) {
        throw BadInput(fmt::format("cannot host on {}:{}: {}", name, port, std::strerror(errno)));
    }
    host->duplicatePeers = max_udp_peers / 2; // no one machine can take every slot
    return {std::make_unique<UdpTransport>(host, max_client_packet_bytes), name,
            host->address.port};
}

std::unique_ptr<Transport> connect_udp(const std::string& address) {
    const ENetAddress remote = parse_host_and_port(address);
    // A game on this machine needs no socket that the network can reach.
    const bool is_loopback = ENET_NET_TO_HOST_32(remote.host) >> 24U == loopback_network;
    const ENetAddress local = resolve_address(is_loopback ? "127.0.0.1" : "0.0.0.0", 0);
    ENetHost* host = enet_host_create(&local, 1, udp_channels, 0, 0);
    if (host == nullptr) {
        throw BadInput(fmt::format("cannot open a socket: {}", std::strerror(errno)));
    }
    auto transport = std::make_unique<UdpTransport>(host, max_host_packet_bytes);
    enet_host_connect(host, &remote, udp_channels, 0);
    return transport;
}

} // namespace riposte::game
