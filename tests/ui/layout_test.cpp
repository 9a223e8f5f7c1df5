// The layout of the menus.
#include "tests/ui/layout_check.h"
#include "tests/ui/sample_menus.h"

namespace riposte::ui::test {
namespace {

void check_menu(const std::string& name, const std::function<void(SampleMenus&)>& arrange) {
    check_layout<SampleMenus>(name, arrange);
}

TEST(Layout, TheCheckCatchesWordsThatOverlapOrLeaveTheScreen) {
    EXPECT_EQ(layout_faults({{"a", {10, 10, 30, 10}}, {"b", {40, 10, 30, 10}}}), "");
    EXPECT_NE(layout_faults({{"a", {10, 10, 30, 10}}, {"b", {35, 14, 30, 10}}}), "");
    EXPECT_NE(layout_faults({{"a", {1270, 10, 30, 10}}}), "");
}

TEST(Layout, NoWordsCollideOnAnyScreenThatOpensDirectly) {
    for (const Screen screen :
         {Screen::title, Screen::worlds, Screen::encounters, Screen::pause, Screen::replays,
          Screen::coop, Screen::host, Screen::join, Screen::camp, Screen::difficulty,
          Screen::journey, Screen::rewards, Screen::aftermath, Screen::recruit, Screen::ending,
          Screen::credits}) {
        check_menu(std::string(sim::name_of(screen)),
                   [screen](SampleMenus& sample) { sample.menus.open(screen); });
    }
}

TEST(Layout, NoWordsCollideOnAnyTab) {
    for (const auto& [screen, tabs] :
         {std::pair{Screen::guide, 6}, {Screen::settings, 4}, {Screen::gear, 4}}) {
        for (int tab = 0; tab < tabs; ++tab) {
            check_menu(std::string(sim::name_of(screen)) + std::to_string(tab),
                       [shown = screen, tab](SampleMenus& sample) {
                           sample.menus.open(shown);
                           sample.press(MenuInputKind::next_tab, tab);
                       });
        }
    }
}

TEST(Layout, NoWordsCollideInDetailsResultsOrDialogs) {
    check_menu("encounter", [](SampleMenus& sample) {
        sample.menus.open(Screen::encounters);
        sample.press(MenuInputKind::down, 4);
    });
    check_menu("fighters", [](SampleMenus& sample) {
        sample.menus.open(Screen::fighters);
        sample.press(MenuInputKind::down, 2);
    });
    check_menu("statuses", [](SampleMenus& sample) {
        sample.fight.add_statuses(0, 30);
        sample.menus.open(Screen::statuses);
    });
    check_menu("recap", [](SampleMenus& sample) { sample.lose(); });
    check_menu("victory", [](SampleMenus& sample) {
        sample.fight.now.outcome = sim::Outcome::victory;
        sample.data.fight.has_next = true;
        sample.menus.open(Screen::results);
    });
    check_menu("keypad", [](SampleMenus& sample) {
        sample.device = Device::pad;
        sample.data.net.address = "192.168.1.20";
        sample.menus.open(Screen::join);
        sample.press(MenuInputKind::confirm);
    });
    check_menu("refused", [](SampleMenus& sample) {
        sample.data.net = {.address = std::string(200, 'w'),
                           .code = "K7QM2X",
                           .error = "The host refused that code."};
        sample.menus.open(Screen::join);
    });
    check_menu("damaged", [](SampleMenus& sample) {
        sample.data.save_problem = {SaveTrouble::damaged_with_backup,
                                    "It ends early. It is now saves/gatehouse.json.damaged."};
        sample.menus.open(Screen::save_problem);
    });
}

TEST(Layout, ALongMessageOrQuestionIsShownToItsEnd) {
    check_menu("message", [](SampleMenus& sample) {
        sample.data.message_title = "The host is lost";
        sample.data.message = "Lost the host at " + std::string(200, 'w') +
                              ":7654.\nThe fight so far is under Replays.";
        sample.data.can_join_again = true;
        sample.menus.open(Screen::message);
        EXPECT_TRUE(sample.shows("under Replays."));
    });
    check_menu("confirm", [](SampleMenus& sample) {
        sample.data.fight.invitation = {"192.168.100.200:7477", "K7QX4M",
                                        std::vector(3, std::string(32, 'W'))};
        sample.menus.open(Screen::pause);
        sample.choose("Leave the fight");
        EXPECT_EQ(sample.menus.screen(), Screen::confirm);
        EXPECT_TRUE(sample.shows("fight instead."));
    });
}

TEST(Layout, TheEndOfALongAddressShowsAtEveryTextSize) {
    for (const int percent : {100, 120, 130, 150}) {
        SampleMenus sample;
        sample.settings.text_percent = percent;
        sample.data.net.address = std::string(200, 'w') + ":7654";
        sample.menus.open(Screen::join);
        EXPECT_NE(joined(words_of(sample)).find("w:7654"), std::string::npos) << percent;
    }
}

} // namespace
} // namespace riposte::ui::test
