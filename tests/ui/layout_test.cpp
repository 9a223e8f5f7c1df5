// Every screen, at both ends of the text size and with overlong names.
// With RIPOSTE_SCREENS=FOLDER each is also saved there as a picture, at two sizes.
#include "tests/ui/sample.h"

#include <cstdlib>
#include <fstream>
#include <functional>
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

struct Variant {
    const char* name;
    int text_percent;
    Names names;
};

constexpr std::array variants{Variant{"usual", 100, Names::usual},
                              Variant{"large", 150, Names::usual},
                              Variant{"long", 150, Names::long_and_accented},
                              Variant{"medium", 110, Names::long_and_accented}};

// Empty when no words overlap or leave the screen.
std::string layout_faults(Transcript drawn) {
    std::erase_if(drawn, [](const DrawnText& text) {
        return text.words.find_first_not_of(' ') == std::string::npos;
    });
    std::string faults;
    for (auto text = drawn.begin(); text != drawn.end(); ++text) {
        if (!render::whole_screen.contains({text->box.x, text->box.y}) ||
            !render::whole_screen.contains({text->box.right(), text->box.bottom()})) {
            faults += "\n'" + text->words + "' leaves the screen";
        }
        for (auto other = text + 1; other != drawn.end(); ++other) {
            if (text->box.inset(0.6F).overlaps(other->box.inset(0.6F))) {
                faults += "\n'" + text->words + "' overlaps '" + other->words + "'";
            }
        }
    }
    return faults;
}

template <class Sample> void save_pictures(Sample& sample, const std::string& name) {
    const char* folder = std::getenv("RIPOSTE_SCREENS");
    if (folder == nullptr) {
        return;
    }
    static const std::array<render::Offscreen, 2> screens{{{1280, 720}, {1920, 1080}}};
    static std::array<render::Canvas, 2> canvases{
        {{screens[0].renderer(), "assets"}, {screens[1].renderer(), "assets"}}};
    for (render::Canvas& canvas : canvases) {
        words_of(sample, canvas);
        const render::Capture picture = canvas.capture();
        std::ofstream(std::string(folder) + "/" + name + "-" + std::to_string(picture.height) +
                          ".png",
                      std::ios::binary)
            << render::encode_png(picture);
    }
}

template <class Sample>
void check_layout(const std::string& name, const std::function<void(Sample&)>& arrange) {
    for (const Variant& variant : variants) {
        Sample sample(variant.names);
        sample.settings.text_percent = variant.text_percent;
        arrange(sample);
        const Transcript drawn = words_of(sample);
        EXPECT_FALSE(drawn.empty()) << name;
        EXPECT_EQ(layout_faults(drawn), "") << name << ", " << variant.name;
        save_pictures(sample, name + "-" + variant.name);
    }
}

void check_menu(const std::string& name, const std::function<void(SampleMenus&)>& arrange) {
    check_layout<SampleMenus>(name, arrange);
}

void check_hud(const std::string& name, const std::function<void(SampleFight&)>& arrange) {
    check_layout<SampleFight>("hud-" + name, [&arrange](SampleFight& fight) {
        using sim::CueKind;
        sim::Cue round = fight.cue(CueKind::round_summary, 0, 0, 2, 4);
        round.guard_stopped = 19;
        round.armor_stopped = 8;
        fight.tick({fight.cue(CueKind::fled, 3, 0), fight.cue(CueKind::intercepted, 2, 0),
                    fight.cue(CueKind::hit, 0, 1, 7), round});
        arrange(fight);
    });
}

TEST(Layout, TheCheckCatchesWordsThatOverlapOrLeaveTheScreen) {
    EXPECT_EQ(layout_faults({{"a", {10, 10, 30, 10}}, {"b", {40, 10, 30, 10}}}), "");
    EXPECT_NE(layout_faults({{"a", {10, 10, 30, 10}}, {"b", {35, 14, 30, 10}}}), "");
    EXPECT_NE(layout_faults({{"a", {1270, 10, 30, 10}}}), "");
}

TEST(Layout, NoWordsCollideInTheHud) {
    check_hud("fight", [](SampleFight&) {});
    check_hud("crowded", [](SampleFight& fight) {
        fight.panel().maneuvers[3].maneuver = {3};
        fight.panel().resources[1] = {{1}, 64};
        fight.panel().combo = 2;
        fight.panel().prompt = sim::Prompt::door;
        fight.panel().flee_window_left = {200};
        fight.hero().states = sim::Flags<sim::State>::of(sim::State::guarded, sim::State::pinned);
        fight.now.metered = true;
        fight.panel().meters.fill(50);
        fight.view.status = "Hosting on port 7777, code K7QM2X";
        fight.add_boss();
        fight.add_player(true);
        fight.add_player(true);
        fight.add_player(false);
        fight.tick({fight.cue(sim::CueKind::refused, 0, 0, static_cast<int>(sim::Action::guard),
                              static_cast<int>(sim::Refusal::stamina)),
                    fight.cue(sim::CueKind::phase, 4, 0, 1, static_cast<int>(sim::Bend::haste))});
    });
    check_hud("drill", [](SampleFight& fight) {
        fight.stage.encounters[0].hint = "Press {guard} just as the wedge fills, then {attack}.";
        fight.now.objective = {sim::ObjectiveKind::perform, 1, 3};
        fight.panel().maneuvers = {};
        fight.panel().resources = {};
        fight.hero().target = {};
        fight.view.seats[0].prompts = prompts_for(fight.settings.bindings, Device::pad);
        fight.now.tick = {0};
        fight.tick();
    });
    check_hud("turns", [](SampleFight& fight) {
        fight.view.turn = {{fight.bandit().id, {}, sim::Action::brace},
                           {fight.now.figures[3].id,
                            fight.hero().id,
                            sim::Action::attack,
                            {},
                            {11},
                            sim::TellKind::attack,
                            true,
                            true},
                           {fight.now.figures[2].id,
                            fight.bandit().id,
                            sim::Action::maneuver,
                            {0},
                            {25},
                            sim::TellKind::attack}};
    });
    check_hud("replay", [](SampleFight& fight) {
        fight.view.transport = Transport{{1302}, {3000}, true, 50, "hash 9f3a1c0de4b27788"};
    });
    check_hud("reload", [](SampleFight& fight) {
        fight.view.pack_errors.assign(
            9,
            "world/foes.yaml:14:7: entities.ogre.stats.brwan: no such stat. Did you mean brawn?");
    });
}

TEST(Layout, NoWordsCollideOnAnyScreenThatOpensDirectly) {
    for (const Screen screen : {Screen::title, Screen::worlds, Screen::encounters, Screen::pause,
                                Screen::replays, Screen::coop, Screen::host, Screen::join,
                                Screen::camp, Screen::journey, Screen::rewards}) {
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
        sample.data.net = {std::string(200, 'w'), "", "K7QM2X", false,
                           "The host refused that code."};
        sample.menus.open(Screen::join);
    });
    check_menu("damaged", [](SampleMenus& sample) {
        sample.data.save_problem = {SaveTrouble::damaged_with_backup,
                                    "It ends early. It is now saves/gatehouse.json.damaged."};
        sample.menus.open(Screen::save_problem);
    });
}

} // namespace
} // namespace riposte::ui::test
