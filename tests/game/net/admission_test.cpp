#include "game/net/protocol.h"
#include "game/net/udp.h"
#include "game/replay/wire.h"
#include "tests/game/net/table.h"

namespace riposte::game {
namespace {

// A client that says whatever a test tells it to.
struct RawCaller {
    CoopTable& table;
    std::unique_ptr<Transport> transport = table.network.connect(9);
    PeerId host{};
    std::optional<FarewellReason> farewell;

    void listen(double seconds) {
        table.run(seconds);
        while (const std::optional<NetEvent> event = transport->poll()) {
            host = event->peer;
            if (event->kind == NetEvent::Kind::packet) {
                const HostMessage message = decode_host_message(event->bytes);
                if (const auto* said = std::get_if<Farewell>(&message)) {
                    farewell = said->reason;
                }
            }
        }
    }
    void say(const ClientMessage& message) { say_bytes(encode(message)); }
    void say_bytes(const std::string& bytes) {
        listen(0.2);
        transport->send(host, bytes, Delivery::reliable);
        listen(0.2);
    }
    void sit_down() { say(Hello{.rules_version = sim::rules_version, .code = table_code}); }
};

std::string refusal_for(CoopTable& table, std::uint32_t machine, const std::string& code) {
    const Guest& guest = table.join(machine, {}, code);
    table.run(0.5);
    return guest.client->status() == ClientStatus::refused ? guest.client->message() : "let in";
}

TEST(Admission, TheCodeMayBeTypedInAnyCaseWithSpacesAndDashes) {
    CoopTable table("duel");
    EXPECT_EQ(refusal_for(table, 1, " ses-ame "), "let in");
    EXPECT_EQ(table.host->guests(), 1);
}

TEST(Admission, RepeatedGuessesShutOutThatMachineForAWhileEvenWithTheRightCode) {
    CoopTable table("duel");
    for (const char* guess : {"", "SESAM", "SESAMES", "OPEN"}) {
        EXPECT_TRUE(mentions(refusal_for(table, 1, guess), "wrong code:"));
    }
    EXPECT_TRUE(mentions(refusal_for(table, 1, table_code), "try again in 2 seconds"));
    EXPECT_EQ(refusal_for(table, 2, table_code), "let in");
    table.run(1);
    EXPECT_TRUE(mentions(refusal_for(table, 1, "AGAIN"), "wrong code:"));
    EXPECT_TRUE(mentions(refusal_for(table, 1, table_code), "try again in 4 seconds"));
    table.run(4);
    EXPECT_EQ(refusal_for(table, 1, table_code), "let in");
}

TEST(Admission, AFifthPlayerIsToldThatTheGameIsFull) {
    CoopTable table("duel");
    EXPECT_EQ(table.host->claim_seat(), sim::PlayerId{1});
    EXPECT_EQ(refusal_for(table, 1, table_code), "let in");
    EXPECT_EQ(refusal_for(table, 1, table_code), "let in");
    EXPECT_TRUE(mentions(refusal_for(table, 1, table_code), "the game is full"));
    EXPECT_FALSE(table.host->claim_seat());
}

TEST(Admission, AnotherVersionIsToldSo) {
    CoopTable table("duel");
    RawCaller newer_rules{table};
    newer_rules.say(Hello{.rules_version = sim::rules_version + 1, .code = table_code});
    EXPECT_EQ(newer_rules.farewell, FarewellReason::other_version);
    RawCaller newer_protocol{table};
    newer_protocol.say(
        Hello{.protocol = protocol_version + 1, .rules_version = sim::rules_version});
    EXPECT_EQ(newer_protocol.farewell, FarewellReason::other_version);
}

TEST(Admission, ASilentHostAndALostHostEachGetTheirMessageWithinFiveSeconds) {
    CoopTable table("duel");
    const Guest& inside = table.join(1);
    table.run(1);
    table.host_due = 1e9;
    const Guest& outside = table.join(2);
    table.run(4.9);
    EXPECT_EQ(inside.client->status(), ClientStatus::lost);
    EXPECT_EQ(inside.client->message(), "lost the host at there");
    EXPECT_EQ(outside.client->status(), ClientStatus::refused);
    EXPECT_TRUE(mentions(outside.client->message(), "no answer from there"));
}

TEST(Admission, ASlowMachineGetsInThoughItStallsWhileConnectingAndWhileLoading) {
    CoopTable table("duel");
    Guest& guest = table.join(1);
    table.run(0.01);
    guest.next_frame = table.now + 3.9;
    table.run(4.5);
    guest.next_frame = table.now + 8;
    table.run(10);
    expect_in_step(table, guest);
}

TEST(Admission, OneWhoStaysSilentIsDropped) {
    CoopTable table("duel");
    Guest& guest = table.join(1);
    table.run(20);
    guest.next_frame = table.now + 5;
    table.run(6);
    EXPECT_EQ(table.host->guests(), 0);
    EXPECT_TRUE(mentions(guest.client->message(), "join again"));
}

TEST(Admission, AHostThatClosesSendsItsLastTickFirst) {
    CoopTable table("duel", {0.1, 0.02, 30});
    const Guest& guest = table.join(1);
    table.run(4);
    table.host.reset();
    table.run(3);
    EXPECT_EQ(guest.client->status(), ClientStatus::ended);
    EXPECT_EQ(guest.client->confirmed().hash, table.match.hash);
}

TEST(Admission, TheAiCoversForOneWhoDropsAndTheyReclaimTheirFighter) {
    CoopTable table("duel");
    table.join(1);
    Guest& dropping = table.join(2);
    table.run(1);
    const sim::FighterId fighter = table.fighter(2)->id;
    dropping.client.reset();
    table.run(1);
    EXPECT_FALSE(sim::is_played(*table.fighter(2)));

    const Guest& stranger = table.join(3);
    table.run(1);
    EXPECT_EQ(stranger.client->player(), sim::PlayerId{3});
    const Guest& back = table.join(2);
    table.run(1);
    expect_in_step(table, back);
    EXPECT_EQ(table.fighter(back.client->player().value)->id, fighter);
    EXPECT_TRUE(sim::is_played(*table.fighter(2)));
}

TEST(Admission, OneWhoIsKilledAndReturnsAtOnceGetsTheSameSeat) {
    CoopTable table("duel");
    table.join(1);
    table.run(1);
    Guest& killed = table.join(1);
    table.run(1);
    killed.next_frame = 1e9;
    const Guest& back = table.join(1);
    table.run(2);
    expect_in_step(table, back);
    EXPECT_EQ(back.client->player(), sim::PlayerId{2});
    EXPECT_EQ(table.host->guests(), 2);
}

TEST(Admission, AStrangerWhoTakesAKeptSeatIsNotSaidToBeBack) {
    CoopTable table("duel");
    table.host->claim_seat();
    table.host->claim_seat();
    for (const auto& [machine, news] :
         {std::pair{1, "joined"}, std::pair{1, "is back"}, std::pair{2, "joined"}}) {
        Guest& guest = table.join(machine);
        table.run(1);
        EXPECT_EQ(table.host->take_notices().back(), std::string("Player 4 ") + news);
        guest.client.reset();
        table.run(1);
    }
}

TEST(Admission, OneWhoQuitsFreesTheSeat) {
    CoopTable table("duel");
    const Guest& guest = table.join(1);
    table.run(1);
    guest.client->quit();
    table.run(1);
    EXPECT_EQ(table.fighter(1), nullptr);
    EXPECT_EQ(table.host->guests(), 0);
}

TEST(Authority, AClientCommandsOnlyItsOwnFighter) {
    CoopTable table("duel");
    table.host_bot = {};
    RawCaller caller{table};
    caller.sit_down();
    const sim::Command walk{.player = {0}, .heading = sim::east};
    caller.say(Input{.fight = 1, .commands = {{{}, walk}}});
    EXPECT_FALSE(table.fighter(0)->controls.move);
    EXPECT_EQ(table.fighter(1)->controls.move, sim::east);
}

TEST(Authority, AClientThatSpawnsOrSendsNonsenseIsShownOut) {
    const sim::Command spawn{.entity = {0}, .kind = sim::CommandKind::spawn};
    for (const std::string& bytes :
         {encode(ClientMessage(Input{.fight = 1, .commands = {{{}, spawn}}})), std::string("\xFF"),
          std::string(max_client_packet_bytes + 1, '\3')}) {
        CoopTable table("duel");
        RawCaller caller{table};
        caller.sit_down();
        caller.say_bytes(bytes);
        EXPECT_EQ(caller.farewell, FarewellReason::bad_packet);
        EXPECT_EQ(table.match.world.fighters.size(), 3U);
    }
}

TEST(Authority, WithoutTheCodeCommandsAreNotHeardAndTheCallerIsDropped) {
    CoopTable table("duel");
    RawCaller caller{table};
    caller.say(Input{.fight = 1, .commands = {{{}, {.heading = sim::east}}}});
    caller.listen(silence_limit_seconds);
    EXPECT_EQ(table.fighter(1), nullptr);
    EXPECT_EQ(caller.farewell, FarewellReason::silent);
}

TEST(Udp, ABusyPortAndABadAddressAreNamed) {
    const Listening first = listen_udp("127.0.0.1", 0);
    EXPECT_TRUE(mentions(refusal_of([&] { listen_udp("127.0.0.1", first.port); }), "is busy"));
    for (const char* address :
         {"", ":7", "127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536", "127.0.0.1:7x"}) {
        EXPECT_TRUE(mentions(refusal_of([&] { connect_udp(address); }), "is not an address"));
    }
    EXPECT_TRUE(mentions(refusal_of([] { connect_udp("::1"); }), "IPv6"));
    EXPECT_TRUE(mentions(refusal_of([] { listen_udp("127.0.0.1:7000", 0); }), "with --port"));
}

} // namespace
} // namespace riposte::game
