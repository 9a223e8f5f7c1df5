// Builds of one protocol_version play together, so these bytes change only when it is raised.
#include "game/net/handshake.h"
#include "game/net/protocol.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

using namespace std::string_literals;

constexpr sim::Command every_field{
    {1}, sim::command::Press{sim::Action::reposition, {6, 7}, {8, -9}, 3}};
const std::string every_field_bytes = "\2\2\10\14\16\20\21\6";

void expect_client_says(const ClientMessage& message, const std::string& bytes) {
    EXPECT_EQ(encode(message), bytes);
    EXPECT_EQ(encode(decode_client_message(bytes + "a later field")), bytes);
}

void expect_host_says(const HostMessage& message, const std::string& bytes) {
    EXPECT_EQ(encode(message), bytes);
    EXPECT_EQ(encode(decode_host_message(bytes + "a later field")), bytes);
}

TEST(Protocol, AClientsMessagesAreAsReleased) {
    expect_client_says(Hello{"Bo", "proof"}, "\0\2Bo\5proof"s);
    expect_client_says(Input{1, 300, {3}, 4, {{{5}, every_field}}},
                       "\1\1\254\2\3\4\1\5" + every_field_bytes);
    expect_client_says(RepairRequest{1, {2}}, "\2\1\2");
    expect_client_says(Leave{true}, "\3\1");
}

TEST(Protocol, AHostsMessagesAreAsReleased) {
    expect_host_says(Farewell{FarewellReason::other_version, "v"}, "\0\4\1v"s);
    expect_host_says(Welcome{1, {2}, "s", "pack", "u", "w"}, "\1\1\2\1s\4pack\1u\1w");
    expect_host_says(Orders{1, 2, {3, {4}}, {5}, {{0x0807060504030201, {every_field}}}},
                     "\2\1\2\3\4\5\1\1\2\3\4\5\6\7\10\1" + every_field_bytes);
    expect_host_says(Repair{1, "w"}, "\3\1\1w");
}

TEST(Protocol, AHandshakesDatagramIsAsInEveryVersion) {
    const std::string bytes = "Riposte!\4\2id\1Y\4data";
    EXPECT_EQ(encode({HandshakePacket::Step::refuse, "id", "Y", "data"}),
              bytes + sha512(bytes).substr(0, 8));
}

} // namespace
} // namespace riposte::game
