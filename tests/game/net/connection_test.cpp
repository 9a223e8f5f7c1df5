#include "game/net/connection.h"
#include "game/net/protocol.h"
#include "tests/game/net/memory_network.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

// The seconds that they take to arrive, whole and in order, and to be acknowledged.
double seconds_to_carry(const std::vector<std::string>& messages, LinkQuality quality) {
    quality.max_bytes = max_datagram_bytes;
    MemoryNetwork network(quality);
    const std::unique_ptr<Transport> near = network.listen();
    const std::unique_ptr<Transport> far = network.connect(1);
    const std::string out = random_bytes(32);
    const std::string back = random_bytes(32);
    Connection sender(*near, {1, 1}, {out, back}, 0);
    Connection receiver(*far, {}, {back, out}, max_host_packet_bytes);
    for (const std::string& message : messages) {
        sender.send(message, Delivery::reliable);
    }
    std::vector<std::string> arrived;
    double now = 0;
    while (sender.parts_undelivered() > 0 && now < 300) {
        network.set_time(now += 1.0 / 60);
        while (const std::optional<Datagram> datagram = near->receive()) {
            sender.receive(*datagram);
        }
        sender.flush(now);
        while (const std::optional<Datagram> datagram = far->receive()) {
            for (std::string& message : receiver.receive(*datagram)) {
                arrived.push_back(std::move(message));
            }
        }
        receiver.flush(now);
    }
    EXPECT_TRUE(arrived == messages);
    return now;
}

TEST(Connection, MessagesOfAnySizeArriveOnceAndInOrderThoughAThirdOfAllDatagramsAreLost) {
    std::vector<std::string> messages;
    for (const std::size_t parts : {0, 1, 2, 64, 65, 200}) {
        messages.push_back(random_bytes(parts * max_part_bytes));
        messages.push_back(random_bytes(parts * max_part_bytes + 1));
    }
    EXPECT_LT(seconds_to_carry(messages, {0.15, 0.06, 33}), 60);
}

TEST(Connection, TheLargestPackArrivesWithinTheDeadlineForJoining) {
    EXPECT_LT(seconds_to_carry({std::string(max_host_packet_bytes, 'x')}, {0.15}), 45);
}

} // namespace
} // namespace riposte::game
