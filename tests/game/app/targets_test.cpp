// Whom a press of Attack means, and what the HUD says of a target's reach and of leaving.
#include "game/app/session/hud_view.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

// One foe stands next to the hero, to the east, and the other far to the south-west.
struct Targets : testing::Test {
    void pick(int presses) {
        for (int press = 0; press < presses; ++press) {
            rig.tap(SDL_SCANCODE_TAB);
            rig.frames(2);
        }
    }
    sim::FighterId foe(bool near) {
        for (const sim::Figure& figure : rig.seen().figures) {
            if (!figure.player && (figure.position.x > sim::Length{8000}) == near) {
                return figure.id;
            }
        }
        return {};
    }
    sim::FighterId target_after_attacking(SDL_Scancode walk) {
        rig.key(walk, true);
        rig.tap(SDL_SCANCODE_J);
        rig.key(walk, false);
        rig.frames(2);
        return rig.figure().target;
    }

    Home home;
    Rig rig;
};

TEST_F(Targets, WalkingReaimsAnAttackUnlessTheTargetWasPickedByHand) {
    rig.fight("posts");
    EXPECT_EQ(target_after_attacking(SDL_SCANCODE_D), foe(true));
    pick(1);
    EXPECT_EQ(target_after_attacking(SDL_SCANCODE_D), foe(false));

    VirtualPad pad(rig);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.5);
    pad.tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.figure().target, foe(false));
    pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.9);
    pad.tap(SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.figure().target, foe(true));
}

TEST_F(Targets, OnlyAClickOnAnotherFoeReplacesAPickedTarget) {
    rig.fight("posts");
    pick(2);
    rig.click(rig.pixel_of({{13000}, {5000}}));
    rig.frames(2);
    EXPECT_EQ(rig.figure().target, foe(false));
    rig.click(rig.pixel_of(sim::find_figure(rig.seen(), foe(true))->position));
    rig.frames(2);
    EXPECT_EQ(rig.figure().target, foe(true));
}

TEST_F(Targets, WalkingAimsAgainOnceThePickedTargetHasFallen) {
    rig.fight("straw-and-posts");
    pick(1);
    rig.tap(SDL_SCANCODE_J);
    ASSERT_TRUE(rig.run_until([this] { return rig.seen().enemies_left == 2; }));
    rig.frames(2);
    EXPECT_EQ(target_after_attacking(SDL_SCANCODE_A), foe(false));
}

TEST_F(Targets, TheHudSaysAtOnceThatOneIsOutOfReach) {
    rig.fight("posts");
    pick(1);
    EXPECT_FALSE(rig.hud_says("Too far"));
    pick(1);
    EXPECT_TRUE(rig.hud_says("Too far: step closer"));
    EXPECT_TRUE(hud_view(*rig.app.session()).seats[0].too_far_to_outflank);
}

TEST_F(Targets, TheOddsOfDisengagingNeedNone) {
    rig.fight("posts");
    rig.key(SDL_SCANCODE_Z, true);
    rig.frames(1);
    const std::string untargeted = rig.hud_words();
    rig.key(SDL_SCANCODE_Z, false);
    pick(1);
    const int chance = hud_view(*rig.app.session()).seats[0].forecast->disengage.total;
    EXPECT_NE(untargeted.find(std::to_string(chance) + "%get away"), std::string::npos)
        << untargeted;
}

TEST_F(Targets, WhileDetailsIsHeldNextTargetExplainsAndNoTurnPasses) {
    rig.app.settings.clock = ui::Clock::turns;
    rig.fight("posts");
    rig.frames(2);
    const sim::Ticks before = rig.tick();
    rig.key(SDL_SCANCODE_Z, true);
    rig.tap(SDL_SCANCODE_TAB);
    rig.frames(2);
    EXPECT_TRUE(rig.hud_says("Keeps swinging")) << rig.hud_words();
    EXPECT_FALSE(rig.figure().target);
    EXPECT_EQ(rig.tick(), before);
    rig.key(SDL_SCANCODE_Z, false);
    rig.frames(1);
    EXPECT_FALSE(rig.hud_says("Keeps swinging"));
}

TEST_F(Targets, ADoorSaysWhenItIsTheWayOut) {
    rig.fight("porch");
    rig.frames(1);
    EXPECT_TRUE(rig.hud_says("Way out: leave the fight")) << rig.hud_words();
    rig.fight("porch-and-lane");
    rig.frames(1);
    EXPECT_TRUE(rig.hud_says("Go through")) << rig.hud_words();
}

} // namespace
} // namespace riposte::game
