#include "game/app/session/turn_taking.h"
#include "sim/rules/modifiers.h"
#include "tests/game/app/rig.h"

#include <SDL.h>
#include <algorithm>
#include <gtest/gtest.h>
#include <ranges>

namespace riposte::game {
namespace {

using sim::Action;

struct Keys : testing::Test {
    Keys() { rig.fight("posts"); }

    [[nodiscard]] std::ptrdiff_t fired(Action action) const {
        return std::ranges::count_if(rig.cues, [action](const sim::Cue& cue) {
            return cue.kind() == sim::CueKind::action && cue.source_player &&
                   cue.as<sim::cue::Acted>().action == action;
        });
    }

    int hold_left() { return rig.app.view.scene.hold_left(rig.figure().id).value; }

    // Attacks the post, and returns the length of the hit-stop that has just begun.
    int strike() {
        rig.fight("posts");
        rig.tap(SDL_SCANCODE_J);
        for (int frame = 0; frame < 600 && hold_left() == 0; ++frame) {
            rig.frames(1);
        }
        return hold_left();
    }

    Home home;
    Rig rig;
};

TEST_F(Keys, ATapInsideOneFrameIsExactlyOneActionAtAnyFrameRate) {
    for (const int fps : {15, 30, 60, 144, 240}) {
        rig.fight("posts");
        rig.frames(1, fps);
        rig.tap(SDL_SCANCODE_SPACE);
        rig.frames(fps / 5, fps);
        rig.wait(0.5);
        EXPECT_EQ(fired(Action::reposition), 1) << fps << " fps";
    }
}

TEST_F(Keys, ATapOnEachFrameOfAHitStopIsExactlyOneAction) {
    const int hold = strike();
    ASSERT_GE(hold, 3);
    for (int frame = 0; frame < hold; ++frame) {
        strike();
        rig.frames(frame);
        ASSERT_GT(hold_left(), 0);
        rig.tap(SDL_SCANCODE_K);
        rig.wait(1);
        EXPECT_EQ(fired(Action::guard), 1) << "frame " << frame;
    }
}

TEST_F(Keys, ATapOfAMoveKeyBetweenTwoTicksTakesAStep) {
    const sim::Length start = rig.figure().position.y;
    rig.tap(SDL_SCANCODE_W);
    rig.frames(3);
    EXPECT_LT(rig.figure().position.y, start);
    EXPECT_FALSE(rig.figure().moving);
}

TEST_F(Keys, AKeyThatIsKeptDownPressesOnce) {
    rig.key(SDL_SCANCODE_SPACE, true);
    rig.push({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_SPACE}}});
    rig.frames(2);
    EXPECT_EQ(rig.presses(Action::reposition), 1);
}

TEST_F(Keys, LeavingTheWindowPausesAndReleasesEveryKey) {
    rig.key(SDL_SCANCODE_W, true);
    rig.key(SDL_SCANCODE_LSHIFT, true);
    rig.frames(5);
    ASSERT_EQ(rig.figure().activity, sim::Activity::brace);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.frames(5);
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::pause);
    EXPECT_EQ(rig.tick().value, 5);

    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.wait(1);
    EXPECT_GT(rig.tick().value, 5);
    EXPECT_EQ(rig.figure().activity, sim::Activity::idle);
    EXPECT_FALSE(rig.figure().moving);
}

TEST_F(Keys, AMinimisedGameNeitherTicksNorDraws) {
    const auto before = rig.app.view.canvas.capture().pixels;
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig.frames(10);
    EXPECT_EQ(rig.tick().value, 0);
    EXPECT_TRUE(rig.app.view.canvas.capture().pixels == before);
    rig.window_event(SDL_WINDOWEVENT_RESTORED);
    rig.frames(1);
    EXPECT_FALSE(rig.app.view.canvas.capture().pixels == before);
}

TEST_F(Keys, AMenusConfirmNeverBecomesAnAction) {
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(2);
    rig.key(SDL_SCANCODE_SPACE, true);
    rig.frames(2);
    ASSERT_FALSE(rig.app.menus.screen());
    rig.push({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_SPACE}}});
    rig.key(SDL_SCANCODE_SPACE, false);
    rig.frames(2);
    EXPECT_EQ(rig.presses(Action::reposition), 0);
}

TEST_F(Keys, TheKeyPrintedZOnAzertyWalksUp) {
    rig.key(SDL_SCANCODE_W, true, SDLK_z);
    rig.frames(2);
    EXPECT_LT(rig.figure().moving.y, 0);
}

TEST_F(Keys, AStanceFollowsItsKeyOrTogglesAsSet) {
    const auto braced_after_a_tap = [this] {
        rig.tap(SDL_SCANCODE_L);
        rig.wait(1);
        return rig.figure().activity == sim::Activity::brace;
    };
    EXPECT_FALSE(braced_after_a_tap());
    rig.app.settings.stances = ui::StanceMode::toggle;
    EXPECT_TRUE(braced_after_a_tap());
    EXPECT_FALSE(braced_after_a_tap());
}

TEST_F(Keys, ADashGoesTheWayThePlayerWalksOrElseTowardTheCursor) {
    const sim::Vec2 start = rig.figure().position;
    const render::Point below = rig.pixel_of(start + sim::Vec2{{0}, {3000}});
    rig.mouse(below, SDL_BUTTON_MIDDLE, false);
    rig.tap(SDL_SCANCODE_SPACE);
    rig.frames(4, 10);
    EXPECT_GT(rig.figure().position.y, start.y + sim::Length{2500});

    rig.fight("posts");
    rig.key(SDL_SCANCODE_W, true);
    rig.tap(SDL_SCANCODE_SPACE);
    rig.key(SDL_SCANCODE_W, false);
    rig.frames(4, 10);
    EXPECT_LT(rig.figure().position.y, start.y - sim::Length{2500});
}

TEST_F(Keys, TheFoeUnderTheCursorIsPickedAtAnyScaleAndLetterbox) {
    for (const auto& [width, height] :
         {std::pair(1280, 720), {2560, 1440}, {1000, 1000}, {1700, 500}}) {
        SDL_SetWindowSize(rig.app.view.window.handle(), width, height);
        rig.fight("posts");
        const std::vector<sim::Figure> figures = rig.seen().figures;
        for (const sim::Figure& foe : figures) {
            if (foe.side == sim::Side::party) {
                continue;
            }
            // Worked out here, so that the canvas's own mapping is under test too.
            const render::Point size(width, height);
            const float scale = std::min(size.x / 1280, size.y / 720);
            const render::Point body = rig.app.view.scene.body_of(foe.id)->centre();
            rig.click(size / 2.0F + (body - render::whole_screen.centre()) * scale);
            rig.frames(1);
            EXPECT_EQ(rig.figure().target, foe.id) << width << "x" << height;
        }
    }
}

TEST_F(Keys, AnAssistReachesTheFightAsACommandAndOnlyOnce) {
    rig.app.settings.less_damage_percent = 50;
    rig.frames(5);
    EXPECT_EQ(std::ranges::count(rig.commands, sim::CommandKind::assist, &sim::Command::kind), 2);
    const sim::World& world = rig.app.session()->fight.live().world;
    const sim::HeldStatus* held = sim::find_status(*sim::find_player(world, sim::PlayerId{0}),
                                                   sim::status_of(sim::Assist::less_damage));
    ASSERT_NE(held, nullptr);
    EXPECT_EQ(held->stacks, 50);
}

TEST_F(Keys, HalfSpeedRunsHalfTheTicks) {
    rig.app.settings.speed_percent = 50;
    rig.frames(20, 20);
    EXPECT_EQ(rig.tick().value, 30);
}

TEST_F(Keys, UnderTurnsTimeHoldsUntilAChoiceAndForAtMostABeatAfter) {
    rig.app.settings.clock = ui::Clock::turns;
    rig.frames(5, 10);
    EXPECT_EQ(rig.tick().value, 0);
    rig.tap(SDL_SCANCODE_X);
    rig.frames(20, 10);
    EXPECT_EQ(rig.tick().value, 60);

    rig.key(SDL_SCANCODE_W, true);
    rig.frames(10);
    rig.key(SDL_SCANCODE_W, false);
    rig.frames(5, 10);
    EXPECT_EQ(rig.tick().value, 71) << "a walk lasts as long as its key is held";

    rig.tap(SDL_SCANCODE_K);
    rig.frames(15, 10);
    EXPECT_EQ(rig.figure().activity, sim::Activity::guard) << "a stance needs no key held";
}

TEST_F(Keys, UnderTurnsTheListPromisesAReadOnlyWhenAPressWouldBeOne) {
    rig.app.settings.clock = ui::Clock::turns;
    const auto says_after = [this](SDL_Scancode key, std::string_view words) {
        rig.tap(key);
        rig.frames(1);
        rig.run_until([this] { return awaits_choice(*rig.app.session()); });
        return rig.hud_says(words);
    };
    const auto waits_for = [&](std::string_view words) {
        return std::ranges::any_of(std::views::iota(0, 5),
                                   [&](int /*turn*/) { return says_after(SDL_SCANCODE_X, words); });
    };
    rig.fight("ogre");
    ASSERT_TRUE(waits_for("read it now"));
    rig.tap(SDL_SCANCODE_K);
    rig.wait(0.5);
    EXPECT_EQ(rig.app.view.hud.summary().read_count, 1);

    rig.fight("ogre");
    rig.tap(SDL_SCANCODE_K);
    ASSERT_TRUE(waits_for("guard is up"));
    EXPECT_TRUE(says_after(SDL_SCANCODE_K, "too soon"));
    EXPECT_FALSE(rig.hud_says("certain read"));
    rig.tap(SDL_SCANCODE_K);
    rig.wait(0.5);
    EXPECT_EQ(rig.app.view.hud.summary().read_count, 0);
}

TEST_F(Keys, UnderTurnsADashAtAPromptGoesRoundTheGuardWhereverTheCursorIs) {
    rig.app.settings.clock = ui::Clock::turns;
    rig.fight("guard");
    const render::Point behind = rig.pixel_of({{3000}, {5000}});
    rig.push({.motion = {.type = SDL_MOUSEMOTION,
                         .x = static_cast<int>(behind.x),
                         .y = static_cast<int>(behind.y),
                         .xrel = 40}});
    for (int turn = 0; turn < 5 && !rig.hud_says("read it now"); ++turn) {
        rig.tap(SDL_SCANCODE_X);
        rig.frames(1);
        rig.run_until([this] { return awaits_choice(*rig.app.session()); });
    }
    ASSERT_TRUE(rig.hud_says("read it now"));
    ASSERT_FALSE(rig.figure().target);
    rig.tap(SDL_SCANCODE_SPACE);
    rig.wait(0.5);
    EXPECT_EQ(rig.app.view.hud.summary().read_count, 1);
}

TEST_F(Keys, AltEnterFillsTheScreenAndPressesNothingWhenF11IsBound) {
    ui::rebind(rig.app.settings.bindings, ui::Control::guard, ui::BindingSlot::key,
               ui::key_input(SDL_SCANCODE_F11));
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        rig.push(
            {.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    }
    rig.frames(5);
    EXPECT_EQ(rig.presses(Action::guard), 0);
    EXPECT_TRUE(rig.app.settings.fullscreen);
}

} // namespace
} // namespace riposte::game
