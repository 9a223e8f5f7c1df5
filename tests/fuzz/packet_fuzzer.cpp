// The packet decoders, and the sessions behind them: the input is a run of packets, sent to a host
// by a client that has the code, or to a client by a host that has welcomed it.
#include "game/net/client.h"
#include "game/net/host.h"
#include "game/net/protocol.h"
#include "game/replay/carried.h"
#include "tests/fuzz/require.h"
#include "tests/fuzz/tiny_fight.h"
#include "tests/game/net/memory_network.h"

#include <cstdlib>

namespace {

using namespace riposte;
using namespace riposte;
using namespace riposte::game;

constexpr int max_packets = 32;
constexpr double packet_gap_seconds = 0.1;

// Each packet is led by its length. `frame` lets the other end run after each.
void send_packets(Transport& sender, const std::string& opening, std::string_view input,
                  const std::function<void(double)>& frame) {
    double now = 0;
    frame(now);
    const PeerId peer = sender.poll()->peer;
    sender.send(peer, opening, Delivery::reliable);
    for (int packets = 0; !input.empty() && packets < max_packets; ++packets) {
        frame(now += packet_gap_seconds);
        const std::string_view packet = input.substr(1, static_cast<unsigned char>(input[0]));
        input.remove_prefix(1 + packet.size());
        sender.send(peer, packet, Delivery::reliable);
    }
    frame(now + packet_gap_seconds);
}

// Whether the client has a seat at the end.
bool fuzz_host(std::string_view input) {
    MemoryNetwork network;
    Match match = tiny_fight();
    Host host(network.listen(), "CODE", match);
    const Hello hello{.rules_version = sim::rules_version, .code = "CODE"};
    const std::unique_ptr<Transport> client = network.connect(1);
    send_packets(*client, encode(ClientMessage(hello)), input, [&](double now) {
        host.poll(now);
        std::vector<sim::Command> commands;
        host.add_commands(commands);
        game::advance(match, commands);
        host.publish(commands, match);
    });
    return host.guests() == 1;
}

// Whether the client is playing at the end.
bool fuzz_client(std::string_view input) {
    MemoryNetwork network;
    const std::unique_ptr<Transport> host = network.listen();
    Client client(network.connect(1), {});
    const Welcome welcome{
        1, {0}, pack_to_bytes(*tiny_fight().pack), world_to_bytes(tiny_fight().world)};
    send_packets(*host, encode(HostMessage(welcome)), input,
                 [&](double now) { client.update(now, {}); });
    return client.status() == ClientStatus::playing;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    // No folder can be made there, so a desync bundle never reaches the disk.
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    require(fuzz_host(""), "the host to accept its Hello");
    require(fuzz_client(""), "the client to accept its Welcome");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) {
        const std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
        data[0] % 2 == 0 ? fuzz_host(input) : fuzz_client(input);
    }
    return 0;
}
