#include "game/net/protocol.h"
#include "tests/game/net/table.h"

namespace riposte::game {
namespace {

std::string refusal_for(CoopTable& table, std::uint32_t machine, const std::string& code) {
    const Guest& guest = table.join_as(machine, {"there", code});
    table.run(0.5);
    return guest.client->status() == ClientStatus::refused ? guest.client->message() : "let in";
}

TEST(Admission, TheCodeMayBeTypedInAnyCaseWithSpacesAndDashes) {
    CoopTable table("duel");
    EXPECT_EQ(refusal_for(table, 1, " ses-ame "), "let in");
    table.host.emplace(table.network.listen(), "Волк", table.match);
    EXPECT_EQ(refusal_for(table, 1, "вОЛК"), "let in");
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

TEST(Admission, APathThatDropsLargeDatagramsIsNamedWithinFiveSeconds) {
    CoopTable table("duel", {.round_trip_seconds = 0.1, .max_bytes = 548});
    const Guest& guest = table.join(1);
    table.run(4.9);
    EXPECT_EQ(guest.client->status(), ClientStatus::refused);
    EXPECT_TRUE(mentions(guest.client->message(), "drops large packets"));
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

TEST(Authority, AClientCommandsOnlyItsOwnFighter) {
    CoopTable table("duel");
    table.host_bot = {};
    RawCaller caller = table.raw_caller();
    caller.sit_down();
    const sim::Command walk{{0}, sim::command::Move{sim::east}};
    caller.say(Input{.fight = 1, .commands = {{{}, walk}}});
    EXPECT_FALSE(table.fighter(0)->controls.move);
    EXPECT_EQ(table.fighter(1)->controls.move, sim::east);
}

TEST(Authority, AClientThatSpawnsOrSendsNonsenseIsShownOut) {
    const sim::Command spawn{.what = sim::command::Spawn{{0}}};
    for (const std::string& bytes :
         {encode(ClientMessage(Input{.fight = 1, .commands = {{{}, spawn}}})), std::string("\xFF"),
          std::string(max_client_packet_bytes + 1, '\3')}) {
        CoopTable table("duel");
        RawCaller caller = table.raw_caller();
        caller.sit_down();
        caller.say_bytes(bytes);
        EXPECT_EQ(caller.farewell, FarewellReason::bad_packet);
        EXPECT_EQ(table.match.world.fighters.size(), 3U);
    }
}

TEST(Authority, BeforeItsHelloACallersCommandsAreNotHeardAndInTimeItIsDropped) {
    CoopTable table("duel");
    RawCaller caller = table.raw_caller();
    caller.step();
    caller.step();
    caller.say(Input{.fight = 1, .commands = {{{}, {.what = sim::command::Move{sim::east}}}}});
    table.run(15);
    caller.listen();
    EXPECT_EQ(table.fighter(1), nullptr);
    EXPECT_EQ(caller.farewell, FarewellReason::silent);
}

} // namespace
} // namespace riposte::game
