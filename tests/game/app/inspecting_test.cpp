#include "game/app/session/starting.h"
#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct Inspecting : testing::Test {
    Inspecting() {
        rig.fight("ogre");
        rig.wait(1);
        rig.tap(SDL_SCANCODE_F1);
        rig.frames(3);
    }

    render::Point place_of(std::string_view control) {
        return rig.app.view.inspector.locate(control).value();
    }
    void click(render::Point pixel) {
        rig.click(pixel);
        rig.frames(5);
    }
    void click(std::string_view control) { click(place_of(control)); }
    Fight& fight() { return rig.app.session->fight; }

    Home home;
    Rig rig{1280, 720};
};

TEST_F(Inspecting, AClickOnAPanelHitsNothingBeneathButOneInTheSceneAttacks) {
    click("Terrain");
    EXPECT_EQ(rig.presses(sim::Action::attack), 0);
    click(rig.app.view.inspector.scene_pixels().centre());
    EXPECT_EQ(rig.presses(sim::Action::attack), 1);
}

TEST_F(Inspecting, TypingInAFieldMovesNobodyAndAKeyReleasedThereIsStillReleased) {
    rig.key(SDL_SCANCODE_W, true);
    click("fighter filter");
    ASSERT_TRUE(rig.figure().moving);
    rig.key(SDL_SCANCODE_W, false);
    rig.key(SDL_SCANCODE_A, true);
    rig.push({.text = {.type = SDL_TEXTINPUT, .text = "a"}});
    rig.frames(3);
    EXPECT_FALSE(rig.figure().moving);
}

TEST_F(Inspecting, PausingSteppingAndScrubbingChangeNoHash) {
    click("pause");
    const sim::Ticks paused_at = rig.tick();
    click("step");
    EXPECT_EQ(rig.tick(), paused_at + sim::Ticks{1});
    click("step back");
    EXPECT_EQ(rig.tick(), paused_at);
    click("scrub");
    EXPECT_LT(rig.tick(), paused_at);
    rig.tap(SDL_SCANCODE_F1);
    rig.wait(0.5);

    Match untouched = start_match(yard_pack(), yard_plan("ogre").setup);
    while (untouched.choreography.tick < rig.tick()) {
        game::advance(untouched, {});
    }
    EXPECT_GT(rig.tick(), paused_at + sim::Ticks{1});
    EXPECT_EQ(fight().live().hash, untouched.hash);
}

TEST_F(Inspecting, AReplayCanBeBranchedAndPlayedOn) {
    rig.app.session->recording.finish();
    start_watching(rig.app, read_replay(list_recordings().at(0).path));
    rig.frames(2);
    click("scrub");
    const sim::Ticks branched_at = rig.tick();
    click("Branch here");
    rig.tap(SDL_SCANCODE_K);
    rig.frames(2);
    ASSERT_TRUE(fight().at_present());
    EXPECT_LT(rig.tick(), branched_at + sim::Ticks{10});
    EXPECT_EQ(rig.presses(sim::Action::guard), 1);
}

TEST_F(Inspecting, ASpawnArrivesInAPausedFight) {
    click("pause");
    click("Spawn");
    click("entity flea");
    click("Place");
    click(rig.pixel_of({{3000}, {3000}}));
    EXPECT_EQ(rig.seen().figures.size(), 3U);
}

TEST_F(Inspecting, ATunedNumberHoldsThroughARetryAndTouchesNoOtherPack) {
    const std::size_t ogre = entity_named(*yard_pack(), "ogre").index();
    click("Tune");
    const sim::Ticks before = rig.tick();
    click("entities.ogre.stats.vigor up");
    EXPECT_EQ(fight().pack().rules.entities[ogre].stats.attack, 7);
    EXPECT_EQ(rig.tick(), before + sim::Ticks{5}) << "the fight carries on";
    rig.tap(SDL_SCANCODE_F5);
    rig.frames(1);
    EXPECT_EQ(fight().pack().rules.entities[ogre].stats.attack, 7);
    EXPECT_EQ(yard_pack()->rules.entities[ogre].stats.attack, 6);
}

} // namespace
} // namespace riposte::game
