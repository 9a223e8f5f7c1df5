#include "tests/game/net/table.h"

namespace riposte::game {
namespace {

HandshakePacket reply_to(CoopTable& table, Transport& caller, const HandshakePacket& packet) {
    caller.send({}, encode(packet));
    table.run(0.2);
    return decode_handshake(caller.receive().value().bytes).value();
}

TEST(Handshake, OneWhoNeverConfirmsIsToldNothingToTestACodeAgainst) {
    CoopTable table("duel");
    const std::unique_ptr<Transport> caller = table.network.connect(1);
    const HandshakePacket right =
        reply_to(table, *caller, *decode_handshake(ClientHandshake(table_code).request()));
    const HandshakePacket wrong =
        reply_to(table, *caller, *decode_handshake(ClientHandshake("OPEN").request()));
    // A share is a random point whatever the code is, and all else is the same.
    EXPECT_EQ(right.step, HandshakePacket::Step::answer);
    EXPECT_EQ(wrong.step, right.step);
    EXPECT_EQ(wrong.data, right.data);
    EXPECT_EQ(right.share.size(), 32U);
    table.run(20);
    EXPECT_FALSE(caller->receive());
}

TEST(Handshake, ManyOpenedAtOnceGainNoGuesses) {
    CoopTable table("duel");
    std::list<RawCaller> guessers;
    for (const char* guess : {"A", "B", "C", "D", "E", "F", table_code}) {
        guessers.push_back(table.raw_caller(guess));
        guessers.back().step();
    }
    std::vector<FarewellReason> verdicts;
    for (RawCaller& guesser : guessers) {
        guesser.step();
        verdicts.push_back(guesser.farewell.value());
    }
    using enum FarewellReason;
    EXPECT_EQ(verdicts, (std::vector{wrong_code, wrong_code, wrong_code, wrong_code,
                                     too_many_guesses, too_many_guesses, too_many_guesses}));
}

TEST(Handshake, EachGetsOneVerdictAndARepeatedConfirmationIsOneGuess) {
    CoopTable table("duel");
    RawCaller caller = table.raw_caller();
    caller.step();
    const HandshakePacket right = *decode_handshake(caller.handshake.request());
    HandshakePacket wrong = right;
    wrong.data[0] ^= 1;
    for (const HandshakePacket& confirm : {wrong, wrong, wrong, wrong, wrong, right}) {
        EXPECT_EQ(reply_to(table, *caller.transport, confirm).step, HandshakePacket::Step::refuse);
    }
    RawCaller again = table.raw_caller();
    again.sit_down();
    EXPECT_EQ(table.host->guests(), 1);
}

TEST(Handshake, OneWhoCannotHearTheHostCannotSpendAnothersGuesses) {
    CoopTable table("duel");
    for (int guess = 0; guess < 6; ++guess) {
        RawCaller blind = table.raw_caller("OPEN");
        HandshakePacket packet = *decode_handshake(blind.handshake.request());
        blind.step();
        packet.step = HandshakePacket::Step::confirm;
        blind.send_datagram(encode(packet));
    }
    RawCaller owner_of_address = table.raw_caller();
    owner_of_address.sit_down();
    EXPECT_EQ(table.host->guests(), 1);
}

TEST(Handshake, AFalseHostIsNotTrustedAndGetsOneTagToTest) {
    ClientHandshake client(table_code);
    const HandshakePacket call = *decode_handshake(client.request());
    const auto answer = [&] {
        const Cpace guess(Cpace::Role::responder, "open", "", call.session_id);
        return encode({HandshakePacket::Step::answer, call.session_id, guess.share()});
    };
    ASSERT_TRUE(client.receive(answer()));
    HandshakePacket confirm = *decode_handshake(client.request());
    EXPECT_FALSE(client.receive(answer()));
    EXPECT_EQ(client.request(), encode(confirm));
    confirm.step = HandshakePacket::Step::accept;
    EXPECT_FALSE(client.receive(encode(confirm)));
    EXPECT_FALSE(client.keys);
}

TEST(Handshake, AnotherVersionIsToldSo) {
    CoopTable table("duel");
    for (const std::size_t which : {0, 1}) { // the protocol's, then the rules'
        RawCaller newer = table.raw_caller();
        HandshakePacket call = *decode_handshake(newer.handshake.request());
        ++call.data[which];
        newer.send_datagram(encode(call));
        EXPECT_EQ(newer.farewell, FarewellReason::other_version);
    }
}

} // namespace
} // namespace riposte::game
