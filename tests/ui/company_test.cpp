// The pause and results screens in a fight over the network.
#include "tests/ui/layout_check.h"
#include "tests/ui/sample_menus.h"

namespace riposte::ui::test {
namespace {

void host_for(SampleMenus& sample, std::vector<std::string> friends) {
    sample.data.fight.invitation = {"192.168.100.200:7477", "K7QX4M", std::move(friends)};
    sample.data.fight.can_rewind = false;
}

struct Company : testing::Test, SampleMenus {};

TEST_F(Company, AHostHasTheAddressTheCodeAndAnotherFightOnPauseAndResults) {
    host_for(*this, {});
    for (const Screen screen : {Screen::pause, Screen::results}) {
        menus.open(screen);
        EXPECT_TRUE(shows("192.168.100.200:7477"));
        EXPECT_TRUE(shows("K7QX4M"));
        requests.clear();
        choose("Another fight");
        EXPECT_TRUE(asked(request::PickFight{}));
    }
    menus.go_to_fight(0, 0);
    EXPECT_EQ(menus.focused_label(), "First Blood");
    EXPECT_FALSE(shows("the campaign"));
}

TEST_F(Company, AHostOnSeveralNetworksHasEachOfItsAddresses) {
    host_for(*this, {});
    data.fight.invitation->other_addresses = {"10.8.0.2:7477", "172.17.0.1:7477"};
    for (const Screen screen : {Screen::pause, Screen::results}) {
        menus.open(screen);
        EXPECT_TRUE(shows("10.8.0.2:7477 or 172.17.0.1:7477"));
    }
}

TEST_F(Company, EveryWayOutAsksFirstOnlyWhileFriendsAreThere) {
    for (const auto& [screen, label, kind] :
         {std::tuple{Screen::pause, "Leave the fight", Request(request::Leave{})},
          {Screen::pause, "Quit the game", request::Quit{}},
          {Screen::results, "Leave", request::Leave{}}}) {
        requests.clear();
        host_for(*this, {"Sam", "Kim", "Jo"});
        menus.open(screen);
        choose(label);
        EXPECT_TRUE(requests.empty()) << label;
        EXPECT_TRUE(shows("Sam, Kim and Jo are still here."));
        choose("End the game");
        EXPECT_TRUE(asked(kind)) << label;

        requests.clear();
        host_for(*this, {});
        choose(label);
        EXPECT_TRUE(asked(kind)) << label;
    }
}

TEST_F(Company, OnlyAGuestsResultsWaitForTheHost) {
    lose();
    EXPECT_FALSE(shows("Waiting for the host"));
    data.fight.is_guest = true;
    EXPECT_TRUE(shows("Waiting for the host"));
}

TEST_F(Company, ALatecomersResultsSayWhenTheirCountBegan) {
    fight.now.outcome = sim::Outcome::defeat;
    menus.open(Screen::results);
    for (const auto& [arrived, is_late] :
         {std::pair{1, false}, {42 * sim::ticks_per_second, true}}) {
        data.fight.summary = {};
        for (fight.now.tick = {arrived}; fight.now.tick.value < arrived + 120;
             fight.now.tick += sim::Ticks{1}) {
            tally(data.fight.summary, fight.now, data.fight.viewer);
        }
        EXPECT_EQ(static_cast<bool>(shows("counted from")), is_late);
    }
    EXPECT_TRUE(shows("counted from 0:42"));
}

TEST_F(Company, ADefeatThatNobodyHereSawIsBlamedOnTheObjectiveOnlyIfThereWasAWard) {
    fight.now.outcome = sim::Outcome::defeat;
    menus.open(Screen::results);
    EXPECT_FALSE(shows("the objective is lost"));
    fight.now.objective.kind = sim::ObjectiveKind::protect;
    EXPECT_TRUE(shows("the objective is lost"));
}

TEST(Layout, NoWordsCollideOnAHostsScreens) {
    check_layout<SampleMenus>("host-pause", [](SampleMenus& sample) {
        host_for(sample, {std::string(32, 'w'), "Player 3", "Zoë"});
        sample.menus.open(Screen::pause);
    });
    check_layout<SampleMenus>("host-recap", [](SampleMenus& sample) {
        host_for(sample, {});
        sample.lose();
    });
    check_layout<SampleMenus>("host-victory", [](SampleMenus& sample) {
        host_for(sample, {});
        sample.fight.now.outcome = sim::Outcome::victory;
        sample.data.fight.has_next = true;
        sample.menus.open(Screen::results);
    });
}

} // namespace
} // namespace riposte::ui::test
