#include "sim/narration/glossary.h"
#include "tests/ui/sample_menus.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

using enum MenuInputKind;

class TheMenus : public testing::Test, public SampleMenus {
protected:
    void type(std::string words) { send({.kind = text, .text = std::move(words)}); }
    void bind(std::string_view cell, Input input) {
        if (menus.screen() != Screen::settings) {
            menus.open(Screen::settings);
            press(previous_tab);
        }
        choose(cell);
        ASSERT_TRUE(menus.capturing());
        send({.kind = captured, .input = input});
        EXPECT_FALSE(menus.capturing());
    }
    std::string bound(Control control, BindingSlot slot) {
        return input_name(settings.bindings.at(control, slot));
    }
};

TEST_F(TheMenus, OnePressAtTheTitleAsksToPlay) {
    press(confirm);
    EXPECT_TRUE(asked(request::Play{}));
}

TEST_F(TheMenus, KeysAloneReachAFightAtTheEndOfAList) {
    choose("Worlds");
    choose("Ronin");
    choose("Dawn");
    ASSERT_EQ(requests.size(), 1U);
    EXPECT_EQ(last<request::StartFight>().world, 3U);
    EXPECT_EQ(last<request::StartFight>().encounter.index(), 12U);
    press(back);
    EXPECT_EQ(menus.focused_label(), "Ronin");
}

TEST_F(TheMenus, TheMouseAloneScrollsToAFightAndComesBack) {
    click("Worlds");
    EXPECT_TRUE(shows("Campaign · 11 chapters"));
    click("The Gatehouse");
    EXPECT_FALSE(shows("Dawn"));
    send({.kind = scroll, .y = -9});
    EXPECT_FALSE(shows("First Blood"));
    send({pointer_pressed, 513, 120}); // the top of the scroll bar
    EXPECT_TRUE(shows("First Blood"));
    send({pointer_pressed, 513, 640});
    click("Dawn");
    ASSERT_TRUE(asked(request::StartFight{}));
    EXPECT_EQ(last<request::StartFight>().encounter.index(), 12U);
    click("  Back");
    click("  Back");
    EXPECT_EQ(menus.screen(), Screen::title);
}

TEST_F(TheMenus, APadAloneEnlargesTextStopsShakeAndRebindsGuard) {
    device = Device::pad;
    choose("Settings");
    press(right, 9);
    ASSERT_TRUE(walk_to("Screen shake"));
    press(left, 12);
    press(previous_tab);
    bind("Guard: pad", {InputKind::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT});
    EXPECT_EQ(settings.text_percent, 150);
    EXPECT_EQ(settings.shake_percent, 0);
    EXPECT_EQ(bound(Control::guard, BindingSlot::pad), "LT");
    EXPECT_TRUE(shows("Maneuver 3 had LT, and now has RB."));
    EXPECT_TRUE(asked(request::SettingsChanged{}));
}

TEST_F(TheMenus, EverySettingCanBeTakenToBothEnds) {
    for (const SettingRow& row : setting_rows()) {
        if (row.group == SettingGroup::hosting) {
            menus.open(Screen::host);
        } else {
            menus.open(Screen::settings);
            press(next_tab, static_cast<int>(row.group));
        }
        ASSERT_TRUE(walk_to(row.label));
        const int before = row.get(settings);
        if (!row.choices.empty()) {
            press(confirm);
            EXPECT_NE(row.get(settings), before) << row.key;
            continue;
        }
        press(left, 12);
        EXPECT_EQ(row.get(settings), row.least) << row.key;
        press(right, 12);
        EXPECT_EQ(row.get(settings), row.most) << row.key;
    }
}

TEST_F(TheMenus, ASliderFollowsADragUntilTheButtonIsLetGo) {
    menus.open(Screen::settings);
    click("Sound");
    send({pointer_pressed, 640, 210});
    send({pointer_moved, 100, 500});
    EXPECT_EQ(settings.master_percent, 0);
    send({pointer_released, 100, 500});
    send({pointer_moved, 740, 210});
    EXPECT_EQ(settings.master_percent, 0);
}

TEST_F(TheMenus, ChangingASettingSoundsUnlikeMovingToIt) {
    const auto sound_of = [this](const MenuInput& input) {
        return std::get<request::Sound>(menus.handle(input, device).at(0)).sound;
    };
    menus.open(Screen::settings);
    press(next_tab);
    EXPECT_EQ(sound_of({down}), render::MenuSound::move);
    EXPECT_EQ(sound_of({left}), render::MenuSound::adjust);
    EXPECT_EQ(sound_of({pointer_pressed, 640, 210}), render::MenuSound::adjust);
}

TEST_F(TheMenus, RebindingNeverLeavesAControlWithoutAKey) {
    bind("Reposition: second key", {InputKind::key, SDL_SCANCODE_C});
    EXPECT_TRUE(shows("C is the only key for Disengage."));
    ASSERT_TRUE(walk_to("Interact: key"));
    press(erase);
    EXPECT_EQ(settings.bindings, default_bindings());
    bind("Interact: key", {InputKind::key, SDL_SCANCODE_C});
    EXPECT_EQ(bound(Control::disengage, BindingSlot::key), "F");
}

TEST_F(TheMenus, EscapeTheOtherDeviceAndFunctionKeysBindNothing) {
    bind("Guard: key", {InputKind::key, SDL_SCANCODE_ESCAPE});
    bind("Guard: key", {InputKind::pad_button, SDL_CONTROLLER_BUTTON_B});
    bind("Guard: key", {InputKind::key, SDL_SCANCODE_F1});
    bind("Guard: pad", {InputKind::key, SDL_SCANCODE_G});
    EXPECT_EQ(settings.bindings, default_bindings());
}

TEST_F(TheMenus, WaitingForAButtonOffersOnlyTheOneThatChangesNothing) {
    device = Device::pad;
    menus.open(Screen::settings);
    press(previous_tab);
    choose("Guard: pad");
    EXPECT_TRUE(shows("or RB to leave it as it is."));
    for (const char* offer : {"  Back", " Tabs", " Choose"}) {
        EXPECT_FALSE(shows(offer)) << offer;
    }
    send({.kind = captured, .input = pad_input(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)});
    EXPECT_EQ(settings.bindings, default_bindings());
}

TEST_F(TheMenus, WaitingForAPauseKeyOffersThePresentOneSinceEscapeWouldBind) {
    menus.open(Screen::settings);
    press(previous_tab);
    choose("Pause: second key");
    EXPECT_TRUE(shows("for Pause, or P to leave it as it is."));
    send({.kind = captured, .input = {InputKind::key, SDL_SCANCODE_P}});
    EXPECT_EQ(settings.bindings, default_bindings());
}

TEST_F(TheMenus, TicksAreShownAsMilliseconds) {
    settings.wider_reads_ticks = 9;
    menus.open(Screen::settings);
    press(next_tab, 2);
    EXPECT_TRUE(shows("Assist: wider reads150 ms"));
}

TEST_F(TheMenus, ResettingTheControlsAsksFirst) {
    bind("Guard: key", {InputKind::key, SDL_SCANCODE_G});
    choose("Reset the controls");
    press(confirm);
    EXPECT_EQ(bound(Control::guard, BindingSlot::key), "G");
    press(confirm);
    choose("Reset");
    EXPECT_EQ(settings.bindings, default_bindings());
}

TEST(TheDefaultBindings, GiveNoInputTwoJobs) {
    const Bindings bindings = default_bindings();
    for (std::size_t control = 0; control < control_count; ++control) {
        for (const Input input : bindings.inputs[control]) {
            if (input.kind != InputKind::none) {
                EXPECT_EQ(control_for(bindings, input), static_cast<Control>(control));
            }
        }
    }
}

TEST_F(TheMenus, PauseExplainsEveryStatusWithoutAMouse) {
    fight.add_statuses(0, 20);
    menus.open(Screen::pause);
    choose("Statuses");
    EXPECT_TRUE(shows("Ysolde  ×2  2.5 s"));
    EXPECT_FALSE(shows("What sleep does"));
    press(MenuInputKind::down, 19);
    EXPECT_TRUE(shows("What sleep does"));
}

TEST_F(TheMenus, PauseExplainsTheTargetsStatesAndBackResumes) {
    menus.open(Screen::pause);
    choose("Fighters");
    ASSERT_TRUE(walk_to("Bandit"));
    EXPECT_TRUE(shows(sim::explain(sim::State::exposed, fight.tuning)));
    EXPECT_TRUE(shows("You outflank 30%  base 60 · engaged −10 · braced −20"));
    data.fight.sheets[1].sheet.flee_threshold = -1;
    EXPECT_TRUE(shows(", never breaks"));
    press(back, 2);
    EXPECT_TRUE(asked(request::Resume{}));
    EXPECT_FALSE(menus.screen());
}

TEST_F(TheMenus, ADefeatShowsTheLastBlowsAndRetriesInOnePress) {
    lose();
    EXPECT_TRUE(shows("Ogreunguardable · you were exposed−14"));
    EXPECT_TRUE(shows("A hatched tell cannot be guarded."));
    press(back);
    press(confirm);
    EXPECT_TRUE(asked(request::Retry{}));
    choose("Retry from here");
    EXPECT_LT(last<request::RetryFrom>().tick, data.fight.summary.last_blows.front().tick);
    choose("Keep replay");
    EXPECT_TRUE(asked(request::KeepReplay{}));
}

TEST_F(TheMenus, AGuestIsOfferedNoRetry) {
    data.fight.can_retry = data.fight.can_rewind = false;
    lose();
    EXPECT_FALSE(shows("Retry"));
}

TEST_F(TheMenus, AReplayCanBeWatchedOrKept) {
    choose("Replays");
    press(down, 4);
    press(confirm);
    press(right);
    press(confirm);
    ASSERT_EQ(requests.size(), 3U);
    EXPECT_TRUE(std::holds_alternative<request::WatchReplay>(requests[1]));
    EXPECT_EQ(last<request::ToggleKept>().row, 4U);
}

TEST_F(TheMenus, AnAddressAndACodeAreTypedAndPastedSpaceIsDropped) {
    choose("Co-op");
    choose("Join a friend");
    EXPECT_TRUE(menus.typing());
    type(" 127.0.0.1:77x\n");
    press(erase);
    press(confirm);
    type("K7Q");
    press(confirm, 3);
    EXPECT_EQ(data.net.address, "127.0.0.1:77");
    EXPECT_EQ(data.net.code, "K7Q");
    EXPECT_TRUE(asked(request::Join{}));
    data.net.busy = true;
    press(back);
    EXPECT_TRUE(asked(request::CancelJoin{}));
}

TEST_F(TheMenus, APadTypesOnTheKeypad) {
    device = Device::pad;
    menus.open(Screen::join);
    press(confirm);
    for (const char* key : {"1", ".", "a", "Erase", "Capitals", "Z", ":", "Done"}) {
        choose(key);
    }
    EXPECT_EQ(data.net.address, "1.Z:");
    EXPECT_EQ(menus.screen(), Screen::join);
}

TEST_F(TheMenus, ANameTakesWholeLettersOfAnyScript) {
    menus.open(Screen::join);
    ASSERT_TRUE(walk_to("Your name"));
    type("Zoë\x1b\u009b\xff \xe5\x89剣é");
    press(erase);
    EXPECT_EQ(settings.player_name, "Zoë 剣");
    type(std::string(23, 'a') + "éa");
    EXPECT_EQ(settings.player_name, "Zoë 剣" + std::string(23, 'a')) << "half a letter is not kept";
}

TEST_F(TheMenus, APadTypesAnAccentInAName) {
    device = Device::pad;
    menus.open(Screen::join);
    for (const char* key : {"Your name", "o", "Capitals", "Accents", "ë", "Done"}) {
        choose(key);
    }
    EXPECT_EQ(settings.player_name, "oë");
}

TEST_F(TheMenus, ButtonsGoByTheNamesOnThePlayersOwnPad) {
    device = Device::pad;
    data.pad_make = PadMake::playstation;
    menus.open(Screen::guide);
    EXPECT_TRUE(shows("Attack□"));
    EXPECT_TRUE(shows("○  Back"));
    EXPECT_TRUE(shows("L1 R1  Tabs"));
    const Prompts nintendo = prompts_for(settings.bindings, Device::pad, PadMake::nintendo);
    EXPECT_EQ(nintendo.of(Control::maneuver_2), "ZR");
    EXPECT_EQ(nintendo.of(Control::pause), "+");
}

TEST_F(TheMenus, JoiningWithNoAddressSaysSo) {
    menus.open(Screen::join);
    choose("Join");
    EXPECT_TRUE(requests.empty());
    EXPECT_TRUE(shows("Type the host's address first."));
}

TEST_F(TheMenus, HostingNamesTheChosenFightAndAPortTakesOnlyDigits) {
    menus.open(Screen::host);
    press(left);
    press(down);
    press(right, 2);
    press(down, 2);
    type("80a80é999");
    choose("Start hosting");
    EXPECT_EQ(data.net.host_port, "80809");
    ASSERT_TRUE(asked(request::Host{}));
    EXPECT_EQ(last<request::Host>().fight.world, 4U);
    EXPECT_EQ(last<request::Host>().fight.encounter.index(), 2U);
}

TEST_F(TheMenus, GearIsChosenWithTheFoesDamageTypesInViewAndWithinItsLimit) {
    menus.open(Screen::camp);
    menus.go_to(Screen::rewards);
    EXPECT_TRUE(shows("Reputation −30 (−20)"));
    EXPECT_TRUE(shows("Safety 95 (−5)"));
    press(confirm);
    choose("Gear");
    EXPECT_TRUE(shows("bludgeoning"));
    EXPECT_TRUE(shows("Armor: slashing 2"));
    press(next_tab, 2);
    choose("Rally");
    EXPECT_TRUE(requests.empty());
    EXPECT_TRUE(shows("You can take 2."));
    choose("Feint");
    ASSERT_TRUE(asked(request::ChooseGear{}));
    EXPECT_EQ(last<request::ChooseGear>().shelf, GearKind::maneuver);
    EXPECT_EQ(last<request::ChooseGear>().option, 1U);
}

TEST_F(TheMenus, AnExchangeGoesOnAtAPressOrAClickAndCanBeSkipped) {
    data.campaign.prologue = data.campaign.ending;
    menus.open(Screen::camp);
    choose("Fight");
    EXPECT_TRUE(shows("The bell stops."));
    press(confirm);
    EXPECT_TRUE(shows("Took your time."));
    send({pointer_pressed, 640, 200});
    EXPECT_FALSE(asked(request::March{}));
    press(confirm);
    EXPECT_TRUE(asked(request::March{}));
    requests.clear();
    choose("Fight");
    press(back);
    EXPECT_TRUE(asked(request::March{}));
}

TEST_F(TheMenus, ACampaignTooLongForOneMapGoesOnToAnother) {
    data.campaign.encounters.resize(60, {.name = "Further"});
    data.campaign.encounters[24].name = "Over the page";
    menus.open(Screen::journey);
    press(right, 21);
    EXPECT_EQ(menus.focused_label(), "Over the page");
    EXPECT_TRUE(shows("Over the page"));
}

TEST_F(TheMenus, ALockedFightCannotBeChosenAndStartingAgainAsksFirst) {
    menus.open(Screen::camp);
    choose("Journey");
    choose("Kennels");
    press(back);
    choose("Start again");
    EXPECT_TRUE(requests.empty());
    choose("Start again");
    EXPECT_TRUE(asked(request::RestartCampaign{}));
}

TEST_F(TheMenus, GoingBackToAWonFightLeavesTheFocusOnFight) {
    menus.open(Screen::camp);
    choose("Journey");
    choose("The Yard");
    ASSERT_TRUE(asked(request::ChooseChapter{}));
    EXPECT_EQ(last<request::ChooseChapter>().chapter, 2U);
    EXPECT_EQ(menus.focused_label(), "Fight");
}

TEST_F(TheMenus, ANewerSaveOffersNothingThatCouldReplaceIt) {
    data.save_problem.trouble = SaveTrouble::untouchable;
    menus.open(Screen::save_problem);
    EXPECT_FALSE(walk_to("Start again"));
    data.save_problem.trouble = SaveTrouble::damaged_with_backup;
    menus.open(Screen::save_problem);
    choose("Start again");
    EXPECT_TRUE(requests.empty()) << "the earlier save is not given up without a question";
    press(back);
    choose("Use the earlier save");
    EXPECT_TRUE(asked(request::UseBackupSave{}));
}

TEST_F(TheMenus, EveryScreenWithNoDataTakesEveryInputAndStillLeadsOut) {
    data = {};
    for (std::size_t screen = 0; screen < sim::count_of<Screen>; ++screen) {
        for (int kind = 0; kind <= static_cast<int>(captured); ++kind) {
            menus.open(static_cast<Screen>(screen));
            send({static_cast<MenuInputKind>(kind), 640, 300, "a"});
        }
        menus.open(static_cast<Screen>(screen));
        EXPECT_FALSE(words_of(*this).empty());
        press(back, 2);
        EXPECT_TRUE(!menus.screen() || menus.screen() == Screen::title || walk_to("Leave"))
            << screen;
    }
}

} // namespace
} // namespace riposte::ui::test
