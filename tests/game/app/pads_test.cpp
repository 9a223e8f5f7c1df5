#include "game/app/flow/library.h"
#include "tests/game/app/rig.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Gamepads : testing::Test {
    Gamepads() { rig.fight("posts"); }

    bool is_away(int player) {
        return sim::find_panel(rig.seen(), sim::PlayerId::at(static_cast<std::size_t>(player)))
            ->away;
    }

    Home home;
    Rig rig;
    VirtualPad first{rig};
};

TEST_F(Gamepads, AStickRestingAtFifteenPercentDoesNothing) {
    const sim::Vec2 start = rig.figure().position;
    first.tilt(SDL_CONTROLLER_AXIS_LEFTX, -0.15);
    first.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.15);
    rig.frames(10);
    EXPECT_EQ(rig.figure().position, start);
    first.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    rig.frames(10);
    EXPECT_LT(rig.figure().position.x, start.x - sim::Length{500});
}

TEST_F(Gamepads, PromptsFollowTheDeviceLastTouched) {
    EXPECT_EQ(rig.app.controls.device, ui::Device::pad);
    rig.tap(SDL_SCANCODE_J);
    rig.frames(1);
    EXPECT_EQ(rig.app.controls.device, ui::Device::keyboard);
    first.tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.app.controls.device, ui::Device::pad);
    rig.click({5, 5});
    rig.frames(1);
    EXPECT_EQ(rig.app.controls.device, ui::Device::mouse_and_keyboard);
}

TEST_F(Gamepads, EachPadIsKnownByItsMake) {
    constexpr UsbId dualshock_4{0x054c, 0x09cc};
    constexpr UsbId switch_pro{0x057e, 0x2009};
    VirtualPad sony(rig, dualshock_4);
    VirtualPad nintendo(rig, switch_pro);
    nintendo.tap(SDL_CONTROLLER_BUTTON_X);
    sony.tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.notices_with("Their Share button leaves"), 1);
    EXPECT_EQ(rig.app.controls.pad_make, ui::PadMake::nintendo);
    sony.tap(SDL_CONTROLLER_BUTTON_START);
    sony.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    EXPECT_EQ(rig.app.controls.pad_make, ui::PadMake::playstation);
}

TEST_F(Gamepads, TheRightStickPicksTheFoeItPointsAt) {
    const auto x_of = [](const sim::Figure& figure) { return figure.position.x; };
    const sim::FighterId western = std::ranges::min(rig.seen().figures, {}, x_of).id;
    const sim::FighterId eastern = std::ranges::max(rig.seen().figures, {}, x_of).id;
    first.tap(SDL_CONTROLLER_BUTTON_X);
    ASSERT_EQ(rig.figure().target, eastern) << "the nearest";
    first.tilt(SDL_CONTROLLER_AXIS_RIGHTX, -0.9);
    first.tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.figure().target, western);
}

TEST_F(Gamepads, ATriggerThatTremblesPressesOnce) {
    for (const double pull : {-0.9, -0.2, -0.35, -0.2, 1.0}) {
        first.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pull);
    }
    EXPECT_EQ(rig.presses(sim::Action::maneuver), 1);
}

TEST_F(Gamepads, ABlowRumblesUnlessRumbleIsOff) {
    for (const int percent : {0, 100}) {
        rig.app.settings.rumble_percent = percent;
        rig.fight("ogre");
        first.tap(SDL_CONTROLLER_BUTTON_X);
        ASSERT_TRUE(rig.run_until([this] { return rig.figure().hp < rig.figure().max_hp; }));
        EXPECT_EQ(first.rumbles > 0, percent > 0);
    }
}

TEST_F(Gamepads, LosingTheOnlyPadPausesTheFight) {
    first.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    first.unplug();
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::pause);
    first.plug();
    first.tap(SDL_CONTROLLER_BUTTON_START);
    rig.frames(2);
    EXPECT_FALSE(rig.app.menus.screen());
    EXPECT_FALSE(rig.figure().moving);
}

TEST_F(Gamepads, ASecondPadWalksInAndKeepsItsFighterThroughAReplug) {
    first.tap(SDL_CONTROLLER_BUTTON_X);
    VirtualPad second(rig);
    EXPECT_EQ(rig.seen().players.size(), 1U);
    second.tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(rig.seen().players.size(), 2U);
    EXPECT_EQ(rig.presses(sim::Action::reposition), 0);
    EXPECT_EQ(rig.figure(1).participation, sim::Participation::observing);
    const sim::FighterId guest = rig.figure(1).id;

    second.unplug();
    EXPECT_TRUE(is_away(1));
    EXPECT_FALSE(rig.app.menus.screen()) << "the others play on";
    second.plug();
    EXPECT_FALSE(is_away(1));
    EXPECT_EQ(rig.figure(1).id, guest);
    second.tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(rig.commands.back().player, sim::PlayerId{1});

    rig.tap(SDL_SCANCODE_F5);
    rig.frames(2);
    EXPECT_EQ(rig.seen().players.size(), 2U) << "a retry brings the guest along";
    second.tap(SDL_CONTROLLER_BUTTON_BACK);
    EXPECT_EQ(rig.seen().players.size(), 1U);
}

TEST_F(Gamepads, BackSeatsAPadBesideAPlayerAtTheKeyboard) {
    first.tap(SDL_CONTROLLER_BUTTON_BACK);
    EXPECT_EQ(rig.seen().players.size(), 2U);
}

TEST_F(Gamepads, APadAloneEnlargesTextStopsTheShakeAndRebindsGuard) {
    const auto down = [this] { first.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN); };
    first.tap(SDL_CONTROLLER_BUTTON_START);
    ASSERT_TRUE(rig.focus_on("Settings", down));
    first.tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(rig.focus_on("Text size", down));
    first.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    ASSERT_TRUE(rig.focus_on("Screen shake", down));
    first.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    ASSERT_TRUE(rig.run_until([this] { return rig.app.settings.shake_percent == 0; }, 5));
    first.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    first.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    ASSERT_TRUE(rig.focus_on("Guard", down));
    first.tap(SDL_CONTROLLER_BUTTON_A);
    first.tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    first.tap(SDL_CONTROLLER_BUTTON_B);
    first.tap(SDL_CONTROLLER_BUTTON_B);

    first.tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    EXPECT_EQ(rig.presses(sim::Action::guard), 1);
    EXPECT_EQ(rig.app.view.scene_options.shake_percent, 0);
    ui::Settings next_time;
    read_settings(settings_path(), next_time);
    EXPECT_GT(next_time.text_percent, 100);
    EXPECT_EQ(next_time, rig.app.settings);
}

} // namespace
} // namespace riposte::game
