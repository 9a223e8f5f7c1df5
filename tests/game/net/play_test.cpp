#include "game/replay/desync_bundle.h"
#include "game/replay/difference.h"
#include "tests/game/net/table.h"

#include <set>

namespace riposte::game {
namespace {

// How far the guest's picture is ahead of what it has had confirmed, on average over a minute.
std::vector<double> delays_over_a_minute(CoopTable& table) {
    std::vector<double> delays(table.guests.size());
    for (int sample = 0; sample < 120; ++sample) {
        table.run(0.5);
        auto delay = delays.begin();
        for (const Guest& guest : table.guests) {
            const Client& client = *guest.client;
            *delay++ +=
                (client.predicted().choreography.tick - client.confirmed().choreography.tick)
                    .value /
                120.0;
        }
    }
    return delays;
}

TEST(Coop, TenMinutesOnARoughLinkEndWithNoDesyncAndNoGrowthInDelay) {
    CoopTable table("marathon", rough_link);
    table.join(1, BotKind::skilled).frame_seconds = 1.0 / 144;
    table.join(2, BotKind::flail).frame_seconds = 1.0 / 25;
    table.join(3, BotKind::skilled).clock_rate = 1.001;
    table.run(3);
    const std::vector<double> first = delays_over_a_minute(table);
    table.run(8 * 60);
    const std::vector<double> last = delays_over_a_minute(table);

    EXPECT_EQ(table.match.world.progress.outcome, sim::Outcome::unfinished);
    std::size_t index = 0;
    for (const Guest& guest : table.guests) {
        expect_in_step(table, guest);
        EXPECT_GT(guest.ticks_confirmed, 36'000);
        EXPECT_GT(table.fighter(guest.client->player().value)->credit, 0);
        EXPECT_LT(last[index], first[index] + 1);
        EXPECT_LT(last[index], 20);
        std::printf("delay in ticks: %.1f in the first minute, %.1f in the last\n", first[index],
                    last[index]);
        ++index;
    }
}

// The snapshot is taken on each tick from just before the first such cue to just after it.
void expect_joining_works_around(std::string_view encounter, sim::CueKind kind) {
    int moment = 0;
    {
        CoopTable rehearsal(encounter);
        rehearsal.after_host_tick = [&](auto, const Match& after) {
            moment = moment == 0 && has_cue(after, kind) ? rehearsal.tick() : moment;
        };
        while (moment == 0 && rehearsal.now < 240) {
            rehearsal.run(1);
        }
    }
    ASSERT_GT(moment, 9) << "it never happened";
    std::set<int> snapshots;
    for (int early = 0; early < 9; ++early) {
        CoopTable table(encounter, {});
        while (table.tick() < moment - early) {
            table.run(0.001);
        }
        Guest& guest = table.join(1, BotKind::skilled);
        table.run(2);
        expect_in_step(table, guest);
        snapshots.insert(guest.client->confirmed().world.progress.tick.value -
                         guest.ticks_confirmed);
    }
    EXPECT_TRUE(snapshots.contains(moment - 1) && snapshots.contains(moment));
}

TEST(Coop, JoiningWorksDuringAWindUp) {
    expect_joining_works_around("duel", sim::CueKind::telegraph);
}

TEST(Coop, JoiningWorksDuringAnInterception) {
    expect_joining_works_around("throne", sim::CueKind::intercepted);
}

TEST(Coop, JoiningWorksDuringABossPhaseChange) {
    expect_joining_works_around("regicide", sim::CueKind::phase);
}

TEST(Coop, JoiningWorksDuringTheKillingBlow) {
    expect_joining_works_around("regicide", sim::CueKind::defeated);
}

TEST(Coop, ANewcomerArrivesObserving) {
    CoopTable table("duel");
    table.run(3);
    const Guest& guest = table.join(1);
    table.run(2);
    EXPECT_EQ(guest.client->player(), sim::PlayerId{1});
    ASSERT_NE(table.fighter(1), nullptr);
    EXPECT_EQ(table.fighter(1)->participation, sim::Participation::observing);
    EXPECT_EQ(table.host->drain_notices(), std::vector<std::string>{"Player 2 joined"});
}

TEST(Coop, AStalledClientNeverStallsTheHostOrTheOthersAndCatchesUp) {
    CoopTable table("marathon");
    Guest& stalled = table.join(1, BotKind::skilled);
    table.run(0.1);
    const Guest& other = table.join(2, BotKind::skilled);
    table.run(2);
    stalled.next_frame = table.now + 3;
    const int confirmed_before = other.ticks_confirmed;
    table.run(2.5);
    EXPECT_NEAR(other.ticks_confirmed - confirmed_before, 150, 2);
    EXPECT_FALSE(sim::is_played(*table.fighter(1))) << "the AI covers meanwhile";
    table.run(2);
    expect_in_step(table, stalled);
    EXPECT_TRUE(sim::is_played(*table.fighter(1)));
}

TEST(Coop, ADesyncIsAnnouncedSavedForDiffAndRepaired) {
    CoopTable table("marathon");
    Guest& guest = table.join(1, BotKind::skilled);
    table.run(2);
    // The fault that the hashes exist to catch: something other than a step writes to the world.
    auto& strayed = const_cast<sim::World&>(guest.client->confirmed().world);
    const int tick = strayed.progress.tick.value + 1;
    sim::find_player(strayed, {0})->hp -= 1;
    table.run(2);

    EXPECT_EQ(guest.client->desyncs(), 1);
    EXPECT_EQ(guest.ticks_differing, 0);
    EXPECT_GT(guest.client->confirmed().world.progress.tick.value, table.tick() - 10);
    EXPECT_TRUE(
        mentions(table.host->drain_notices().back(), "desync on tick " + std::to_string(tick)));
    const std::string notice = guest.client->drain_notices().at(0);
    const std::size_t quote = notice.find(" '") + 1;
    const auto files = desync_bundle_files(notice.substr(quote + 1, notice.size() - quote - 2));
    const auto found = differences(table.match.pack->stage, read_replay(files[0]).start->world,
                                   read_replay(files[1]).start->world);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].entity + ' ' + found[0].field, "hero hp");
}

TEST(Coop, AHostWhoseOwnWorldStraysBringsItsClientsAlong) {
    CoopTable table("marathon");
    Guest& guest = table.join(1, BotKind::skilled);
    table.run(2);
    sim::find_player(table.match.world, {0})->hp -= 1;
    table.run(2);
    EXPECT_EQ(guest.client->desyncs(), 1);
    const Match& confirmed = guest.client->confirmed();
    EXPECT_GT(confirmed.world.progress.tick.value, table.tick() - 10);
    EXPECT_EQ(confirmed.hash, table.hashes[confirmed.world.progress.tick.value]);
}

INSTANTIATE_TEST_SUITE_P(Coop, RoughLink, testing::Values(1U, 2U, 3U, 4U));

TEST_P(RoughLink, EveryoneComesAlongToTheNextFight) {
    Guest& guest = table.join(1, BotKind::skilled);
    table.run(3);
    const auto count_ticks = std::exchange(guest.hooks.confirmed, {});
    table.match = proving_fight("duel", 2);
    table.hashes = {table.match.hash};
    table.host_bot = {};
    table.host->begin_fight(table.match);
    table.run(1.5);
    guest.hooks.confirmed = count_ticks;
    table.run(3);
    expect_in_step(table, guest);
    EXPECT_EQ(guest.client->confirmed().world.progress.seed, 2U);
    EXPECT_NE(table.fighter(1), nullptr);
}

TEST_P(RoughLink, AGuestWaitsOutAHostsPauseAndIsSoonAtItsUsualLead) {
    table.run(1);
    table.host_paused = true;
    const Guest& guest = table.join(1, BotKind::skilled);
    const Client& client = *guest.client;
    table.run(60);
    ASSERT_EQ(client.status(), ClientStatus::playing) << client.message();
    EXPECT_TRUE(client.waits_for_host());
    EXPECT_EQ(table.host->guest_names(), std::vector<std::string>{"Player 2"});

    table.host_paused = false;
    table.run(1);
    EXPECT_LT((client.predicted().choreography.tick - client.confirmed().choreography.tick).value,
              20);
    for (int look = 0; look < 300; ++look) {
        ASSERT_FALSE(client.waits_for_host()) << "a rough link is no pause";
        table.run(0.1);
    }
    expect_in_step(table, guest);
}

} // namespace
} // namespace riposte::game
