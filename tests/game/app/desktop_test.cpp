// The game as a neighbour on the desktop, and devices that come and go.
#include "tests/game/app/rig.h"

#include <SDL.h>
#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

constexpr UsbId xbox_by_bluetooth{0x045e, 0x0b13};
constexpr UsbId xbox_by_cable{0x045e, 0x0b12};
constexpr UsbId dualsense{0x054c, 0x0ce6};

struct OnTheDesktop : testing::Test {
    OnTheDesktop() { rig.fight("posts"); }

    // The player whom a press of the pad moves.
    int player_of(VirtualPad& pad) {
        rig.commands.clear();
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        return rig.commands.empty() ? -1 : rig.commands.front().player.value;
    }

    Home home;
    Rig rig{1280, 720};
};

TEST_F(OnTheDesktop, TheScreensaverIsHeldOffOnlyWhileAFightRuns) {
    rig.frames(1);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

TEST_F(OnTheDesktop, InTheInspectorTextInputIsOnOnlyInAFieldWhichPastesOnAnyLayout) {
    const ui::Inspector& inspector = rig.app.view.inspector;
    rig.tap(SDL_SCANCODE_F1);
    rig.frames(3);
    EXPECT_FALSE(SDL_IsTextInputActive());
    rig.click(inspector.locate("fighter filter").value());
    rig.frames(6);
    EXPECT_TRUE(SDL_IsTextInputActive());

    SDL_SetClipboardText("狼");
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        rig.push({.key = {.type = type, .keysym = {SDL_SCANCODE_V, U'м', KMOD_LCTRL}}});
    }
    rig.frames(4);
    EXPECT_NE(inspector.transcript().find("狼"), std::string::npos);
    rig.tap(SDL_SCANCODE_RETURN);
    rig.frames(4);
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(OnTheDesktop, AnInputMethodsCompositionShowsUntilItIsEntered) {
    const auto shows = [this](const char* words) {
        rig.frames(1);
        ui::Transcript drawn;
        rig.app.menus.draw(rig.app.view.canvas, ui::Device::keyboard, 0, &drawn);
        return std::ranges::count(drawn, words, &ui::DrawnText::words) == 1;
    };
    rig.app.menus.open(ui::Screen::join);
    ASSERT_TRUE(rig.focus_on("Your name", [this] { rig.tap(SDL_SCANCODE_DOWN); }));
    rig.push({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup("おおかみ")}});
    EXPECT_TRUE(shows("おおかみ"));
    rig.push({.text = {.type = SDL_TEXTINPUT, .text = "狼"}});
    EXPECT_TRUE(shows("狼"));
    EXPECT_EQ(rig.app.settings.player_name, "狼");
}

TEST_F(OnTheDesktop, AGuestsPadMovedToACableGetsItsOwnFighterBack) {
    VirtualPad wireless(rig, xbox_by_bluetooth);
    wireless.tap(SDL_CONTROLLER_BUTTON_BACK);
    wireless.unplug();
    VirtualPad wired(rig, xbox_by_cable);
    EXPECT_EQ(rig.notices_with("Player 2's pad is back"), 1);
    EXPECT_NE(rig.app.controls.device, ui::Device::pad) << "the first player's prompts";
    EXPECT_EQ(player_of(wired), 1);
}

TEST_F(OnTheDesktop, SoDoesOneWhoseCableComesBeforeBluetoothDrops) {
    VirtualPad wireless(rig, xbox_by_bluetooth);
    wireless.tap(SDL_CONTROLLER_BUTTON_BACK);
    VirtualPad wired(rig, xbox_by_cable);
    wired.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_FALSE(rig.figure(0).moving);
    wireless.unplug();
    EXPECT_EQ(player_of(wired), 1);
    EXPECT_EQ(rig.notices_with("unplugged"), 0);
}

TEST_F(OnTheDesktop, ASparePadOfAnotherMakeGoesToTheGuestWhoLostTheirs) {
    VirtualPad flat(rig, xbox_by_bluetooth);
    flat.tap(SDL_CONTROLLER_BUTTON_BACK);
    flat.unplug();
    VirtualPad spare(rig, dualsense);
    spare.tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(player_of(spare), 1);
    EXPECT_EQ(rig.seen().players.size(), 2U);
}

TEST_F(OnTheDesktop, APadWithNoMappingIsNamedButPedalsAreNot) {
    const auto plug = [this](const char* name, Uint16 buttons) {
        const SDL_VirtualJoystickDesc device{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                             .naxes = 3,
                                             .nbuttons = buttons,
                                             .name = name};
        const int index = SDL_JoystickAttachVirtualEx(&device);
        rig.frames(1);
        SDL_JoystickDetachVirtual(index);
        return rig.notices_with(name);
    };
    EXPECT_EQ(plug("Bargain Pad", 10), 1);
    EXPECT_EQ(plug("Rudder Pedals", 0), 0);
}

} // namespace
} // namespace riposte::game
