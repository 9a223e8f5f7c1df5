// Every layer that reads from the network. The input's first byte picks a host or a client, and a
// layer. The rest is a run of packets, each wrapped so that it gets as far as that layer.
#include "game/net/client.h"
#include "game/net/handshake.h"
#include "game/net/host.h"
#include "game/replay/carried.h"
#include "tests/fuzz/require.h"
#include "tests/fuzz/tiny_fight.h"
#include "tests/game/net/host_tick.h"
#include "tests/game/net/memory_network.h"
#include "tests/game/net/raw_caller.h"

#include <cstdlib>

namespace {

using namespace riposte;
using namespace riposte;
using namespace riposte::game;

enum class Layer : std::uint8_t { datagram, handshake, connection, message };
constexpr int layer_count = 4;
constexpr int max_packets = 32;
constexpr double packet_gap_seconds = 0.1;

// The end that sends what the fuzzer makes up. From Layer::connection on, it has the keys.
struct Sender {
    Transport& transport;
    Route route;
    std::string session_id;
    std::optional<SessionKeys> keys;
    Connection* connection = nullptr;

    void send(Layer layer, std::string_view packet) {
        if (layer == Layer::datagram) {
            transport.send(route, packet);
        } else if (layer == Layer::handshake && !packet.empty()) {
            const std::string_view share = packet.substr(1, 32);
            transport.send(
                route, encode({static_cast<HandshakePacket::Step>(packet[0]), session_id,
                               std::string(share), std::string(packet.substr(1 + share.size()))}));
        } else if (layer == Layer::connection) {
            transport.send(route, keys->cipher.encrypt(packet));
        } else if (layer == Layer::message) {
            connection->send(packet, Delivery::reliable);
            connection->flush(0);
        }
    }

    // Each packet is led by its length. `frame` lets the other end run after each.
    void send_all(Layer layer, std::string_view input, const std::function<void()>& frame) {
        // Past the counters that the connection has used, which would be dropped as repeats.
        for (int used = 0; layer == Layer::connection && used < max_packets; ++used) {
            keys->cipher.encrypt("");
        }
        for (int packets = 0; !input.empty() && packets < max_packets; ++packets) {
            const std::string_view packet = input.substr(1, static_cast<unsigned char>(input[0]));
            input.remove_prefix(1 + packet.size());
            send(layer, packet);
            frame();
        }
    }
};

// Whether the client has a seat at the end.
bool fuzz_host(Layer layer, std::string_view input) {
    MemoryNetwork network;
    Match match = tiny_fight();
    Host host(network.listen(), "CODE", match);
    double now = 0;
    RawCaller caller{network.connect(1), ClientHandshake("CODE"),
                     [&] { host_tick(host, match, now += packet_gap_seconds); }};
    Sender sender{*caller.transport, {}, decode_handshake(caller.handshake.request())->session_id};
    if (layer >= Layer::connection) {
        caller.sit_down();
        sender.keys = caller.handshake.keys;
        sender.connection = &*caller.host;
    }
    sender.send_all(layer, input, [&] {
        caller.let_host_run();
        // A confirmation is judged only if it repeats the host's share, which no fuzzer can guess.
        while (const std::optional<Datagram> reply = caller.transport->receive()) {
            if (std::optional<HandshakePacket> answer = decode_handshake(reply->bytes)) {
                answer->step = HandshakePacket::Step::confirm;
                caller.transport->send({}, encode(*answer));
            }
        }
    });
    return host.guests() == 1;
}

// Whether the client is playing at the end.
bool fuzz_client(Layer layer, std::string_view input) {
    MemoryNetwork network;
    const std::unique_ptr<Transport> host = network.listen();
    Client client(network.connect(1), {.code = "CODE"});
    double now = 0;
    const auto frame = [&] { client.update(now += packet_gap_seconds, {}); };
    frame();
    const Datagram call = *host->receive();
    Sender sender{*host, call.route, decode_handshake(call.bytes)->session_id};
    std::optional<Connection> connection;
    if (layer >= Layer::connection) {
        HostHandshakes handshakes("CODE");
        handshakes.receive(call, *host, now);
        frame();
        sender.keys = handshakes.receive(*host->receive(), *host, now);
        frame();
        sender.connection = &connection.emplace(*host, call.route, sender.keys->cipher, 0);
        sender.send(Layer::message,
                    encode(HostMessage(Welcome{1,
                                               {0},
                                               "secret",
                                               pack_to_bytes(*tiny_fight().pack),
                                               setup_to_bytes(*tiny_fight().setup),
                                               world_to_bytes(tiny_fight().world)})));
        frame();
    }
    sender.send_all(layer, input, frame);
    return client.status() == ClientStatus::playing;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    // No folder can be made there, so no desync bundle or seat's secret reaches the disk.
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    require(fuzz_host(Layer::message, ""), "the host to accept its Hello");
    require(fuzz_client(Layer::message, ""), "the client to accept its Welcome");
    for (const Layer layer : {Layer::connection, Layer::message}) {
        require(!fuzz_host(layer, "\1\xFF"), "the host to decrypt nonsense, and refuse it");
        require(!fuzz_client(layer, "\1\xFF"), "the client to decrypt nonsense, and refuse it");
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) {
        const std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
        const auto layer = static_cast<Layer>(data[0] / 2 % layer_count);
        data[0] % 2 == 0 ? fuzz_host(layer, input) : fuzz_client(layer, input);
    }
    return 0;
}
