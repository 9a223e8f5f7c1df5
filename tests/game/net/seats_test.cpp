// Who gets which fighter as players come and go.
#include "tests/game/net/table.h"

#include <filesystem>

namespace riposte::game {
namespace {

sim::PlayerId seat_of(const Guest& guest) {
    EXPECT_EQ(guest.client->status(), ClientStatus::playing) << guest.client->message();
    return guest.client->status() == ClientStatus::playing ? guest.client->player()
                                                           : sim::PlayerId{};
}

struct Seating : testing::Test {
    Guest& join(std::uint32_t machine, const std::string& profile, const std::string& name = "") {
        Guest& guest = table.join_as(machine, {"there", table_code, name, table.folder / profile});
        table.run(2);
        return guest;
    }

    // It says no goodbye.
    void kill(Guest& guest) {
        table.network.quality().loss_percent = 100;
        guest.client.reset();
        table.network.quality().loss_percent = 0;
    }

    CoopTable table{"marathon"};
};

TEST_F(Seating, NoNewcomerTakesTheFighterOfOneWhoHasStalled) {
    for (const auto& [profile, name] : {std::pair{"stranger", "Ana"}, std::pair{"stranger", ""},
                                        std::pair{"owner", "Ana"}, std::pair{"owner", ""}}) {
        Guest& owner = join(1, "owner", name);
        owner.next_frame = table.now + 3.5;
        table.run(1.2);
        Guest& newcomer = join(1, profile, name);
        table.run(1);
        EXPECT_EQ(seat_of(owner), sim::PlayerId{1});
        EXPECT_EQ(seat_of(newcomer), sim::PlayerId{2});
        owner.client->quit();
        newcomer.client->quit();
    }
}

TEST_F(Seating, TheAiCoversForOneWhoDropsAndOnlyTheyReclaimTheirFighter) {
    Guest& dropping = join(1, "owner", "Ana");
    const sim::FighterId fighter = table.fighter(1)->id;
    dropping.client.reset();
    table.run(0.3);
    EXPECT_FALSE(sim::is_played(*table.fighter(1)));

    EXPECT_EQ(seat_of(join(1, "stranger", "Ana")), sim::PlayerId{2});
    const Guest& back = join(7, "owner", "Ana");
    expect_in_step(table, back);
    EXPECT_EQ(table.fighter(back.client->player().value)->id, fighter);
    EXPECT_TRUE(sim::is_played(*table.fighter(1)));
}

TEST_F(Seating, PlayersOnOneProfileWhoAreKilledAndReturnAtOnceEachGetTheirOwnSeat) {
    Guest& ana = join(1, "home", "Ana");
    Guest& bo = join(1, "home", "Bo");
    Guest& nameless = join(1, "home");
    kill(ana);
    kill(bo);
    kill(nameless);
    EXPECT_EQ(seat_of(join(1, "home", "Bo")), sim::PlayerId{2});
    EXPECT_EQ(seat_of(join(1, "home")), sim::PlayerId{3});
    EXPECT_EQ(seat_of(join(1, "home", "Ana")), sim::PlayerId{1});
}

TEST_F(Seating, ACopyOfTheSecretDoesNotThrowOutOneWhoIsPlaying) {
    const Guest& owner = join(1, "owner");
    std::filesystem::copy(table.folder / "owner", table.folder / "copy");
    EXPECT_EQ(seat_of(join(2, "copy")), sim::PlayerId{2});
    expect_in_step(table, owner);
}

TEST_F(Seating, AProofMadeForAnotherConnectionReclaimsNothing) {
    RawCaller owner = table.raw_caller();
    owner.sit_down();
    owner.say(Leave{.keeps_seat = true});
    RawCaller thief = table.raw_caller();
    thief.sit_down({"", hmac_sha512(owner.seat_secret, owner.handshake.keys->binding)});
    EXPECT_EQ(table.host->drain_notices().back(), "Player 3 joined");
}

TEST_F(Seating, AKeptSeatGoesToAStrangerOnlyAsTheLastOneAndItsOldSecretIsThenVoid) {
    table.host->claim_seat();
    table.host->claim_seat();
    for (const auto& [profile, news] : {std::pair{"a", "joined"}, std::pair{"a", "is back"},
                                        std::pair{"b", "joined"}, std::pair{"a", "joined"}}) {
        Guest& guest = join(1, profile);
        EXPECT_EQ(table.host->drain_notices().back(), std::string("Player 4 ") + news);
        guest.client.reset();
    }
}

TEST_F(Seating, OneWhoQuitsFreesTheSeatAndLeavesNoSecretBehind) {
    namespace fs = std::filesystem;
    const Guest& guest = join(1, "home");
    EXPECT_EQ(fs::directory_iterator(table.folder / "home")->status().permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    guest.client->quit();
    table.run(1);
    EXPECT_EQ(table.fighter(1), nullptr);
    EXPECT_EQ(table.host->guests(), 0);
    EXPECT_TRUE(fs::is_empty(table.folder / "home"));
}

TEST_F(Seating, OneWhoseSecretCannotBeStoredIsToldAndPlays) {
    table.folder.write("file", "");
    const Guest& guest = join(1, "file/seats");
    expect_in_step(table, guest);
    EXPECT_TRUE(mentions(guest.client->drain_notices().at(0), "cannot reclaim"));
}

} // namespace
} // namespace riposte::game
