// What is still held when play goes on still holds.
#include "tests/game/app/rig.h"

#include <SDL_video.h>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Holding : testing::Test {
    Holding() { rig.fight("posts"); }

    void hold(SDL_Scancode key) {
        rig.key(key, true);
        rig.frames(3);
    }
    void escape() {
        rig.tap(SDL_SCANCODE_ESCAPE);
        rig.frames(3);
    }
    bool guards() { return rig.figure().activity == sim::Activity::guard; }

    Home home;
    Rig rig;
};

TEST_F(Holding, AGuardIsNeitherLoweredNorRaisedAnewByAPauseAndStillComesDown) {
    hold(SDL_SCANCODE_K);
    escape();
    ASSERT_TRUE(rig.choose("Settings"));
    escape();
    escape();
    rig.wait(0.5);
    EXPECT_TRUE(guards());
    EXPECT_EQ(rig.presses(sim::Action::guard), 1) << "a second press would be a fresh read";
    rig.key(SDL_SCANCODE_K, false);
    rig.wait(0.5);
    EXPECT_FALSE(guards());
}

TEST_F(Holding, AWalkGoesOnAfterAPauseUnlessItsKeyCameUpMeanwhile) {
    hold(SDL_SCANCODE_A);
    escape();
    escape();
    EXPECT_LT(rig.figure().moving.x, 0);
    escape();
    rig.key(SDL_SCANCODE_A, false);
    escape();
    EXPECT_FALSE(rig.figure().moving);
}

TEST_F(Holding, AWalkGoesOnIntoAnotherFightAndAGuardThroughARetry) {
    hold(SDL_SCANCODE_A);
    rig.fight("porch");
    rig.frames(2);
    EXPECT_LT(rig.figure().moving.x, 0);
    rig.key(SDL_SCANCODE_A, false);
    hold(SDL_SCANCODE_K);
    rig.tap(SDL_SCANCODE_F5);
    rig.frames(3);
    EXPECT_TRUE(guards());
}

TEST_F(Holding, AKeyThatIsDownOnComingBackToTheWindowHolds) {
    hold(SDL_SCANCODE_LSHIFT);
    // As SDL tells it: every key comes up with the focus, and those still down go down again.
    rig.key(SDL_SCANCODE_LSHIFT, false);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    hold(SDL_SCANCODE_LSHIFT);
    escape();
    rig.wait(0.5);
    EXPECT_EQ(rig.figure().activity, sim::Activity::brace);
}

TEST_F(Holding, AStickOutlastsALossOfFocus) {
    VirtualPad pad(rig);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    escape();
    ASSERT_FALSE(rig.app.menus.screen());
    EXPECT_LT(rig.figure().moving.x, 0);
}

TEST_F(Holding, AToggledGuardOutlastsAPauseInWhichItsKeyComesUp) {
    rig.app.settings.stances = ui::StanceMode::toggle;
    hold(SDL_SCANCODE_K);
    escape();
    rig.key(SDL_SCANCODE_K, false);
    escape();
    rig.wait(0.5);
    EXPECT_TRUE(guards());
}

TEST_F(Holding, TheRightClickThatClosesAMenuRaisesNoGuard) {
    escape();
    rig.mouse({5, 5}, SDL_BUTTON_RIGHT, true);
    rig.frames(3);
    ASSERT_FALSE(rig.app.menus.screen());
    EXPECT_EQ(rig.presses(sim::Action::guard), 0);
}

} // namespace
} // namespace riposte::game
