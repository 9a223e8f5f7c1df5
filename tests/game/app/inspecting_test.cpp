#include "game/app/session/refit.h"
#include "game/replay/recordings.h"
#include "sim/rules/holding.h"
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
    // While the inspector is open, F5 is its key for pausing.
    void retry() {
        rig.tap(SDL_SCANCODE_F1);
        rig.tap(SDL_SCANCODE_F5);
        rig.frames(1);
        EXPECT_EQ(rig.tick().value, 1);
    }
    Fight& fight() { return rig.app.session()->fight; }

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
    rig.app.session()->recording.finish();
    rig.app.mode->watch(read_replay(list_recordings().at(0).path));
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

TEST_F(Inspecting, ARetryOfABranchedReplayKeepsItsGear) {
    FightPlan plan = yard_plan("ogre");
    plan.setup.party = {{.level = 3}, {.entity = entity_named(*yard_pack(), "flea")}};
    rig.app.mode->start_fight(plan, home.file("geared.replay"));
    const std::uint64_t first_hash = fight().live().hash;
    rig.wait(0.5);
    rig.app.session()->recording.finish();
    rig.app.mode->watch(read_replay(home.file("geared.replay")));
    rig.frames(2);
    click("scrub");
    click("Branch here");
    retry();
    EXPECT_EQ(fight().timeline().hash_at({0}), first_hash);
}

TEST_F(Inspecting, TuningUnderThePauseScreenLeavesItNothingStale) {
    rig.tap(SDL_SCANCODE_ESCAPE);
    click("Tune");
    click("entities.ogre.stats.vigor up");
    ASSERT_EQ(rig.app.menus.screen(), ui::Screen::pause);
    ASSERT_NE(&fight().pack(), yard_pack().get());
    EXPECT_EQ(rig.app.menu_data.fight.tuning, &fight().pack().rules.tuning);
}

TEST_F(Inspecting, TheEscMenuTakesClicksWhileTheFightIsPaused) {
    click("pause");
    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    ui::Transcript drawn;
    rig.app.menus.draw(rig.app.view.canvas, ui::Device::keyboard, 0, &drawn);
    const auto settings = std::ranges::find(drawn, "Settings", &ui::DrawnText::words);
    ASSERT_NE(settings, drawn.end());
    click(rig.app.view.canvas.to_pixel(settings->box.centre()));
    ASSERT_EQ(rig.app.menus.screen(), ui::Screen::settings);

    rig.tap(SDL_SCANCODE_Q);
    rig.frames(1);
    rig.push({.wheel = {.type = SDL_MOUSEWHEEL, .y = -9}});
    rig.frames(1);
    drawn.clear();
    rig.app.menus.draw(rig.app.view.canvas, ui::Device::keyboard, 0, &drawn);
    EXPECT_NE(std::ranges::find(drawn, "Pause", &ui::DrawnText::words), drawn.end())
        << "the wheel scrolls to the last control";
}

TEST_F(Inspecting, ASpawnArrivesInAPausedFight) {
    click("pause");
    click("Spawn");
    click("entity flea");
    click("Place");
    click(rig.pixel_of(rig.figure().position + sim::Vec2{{0}, {1500}}));
    EXPECT_EQ(rig.seen().figures.size(), 3U);
}

TEST_F(Inspecting, ATunedNumberHoldsThroughARetryAndTouchesNoOtherPack) {
    const std::size_t ogre = entity_named(*yard_pack(), "ogre").index();
    click("Tune");
    const sim::Ticks before = rig.tick();
    click("entities.ogre.stats.vigor up");
    EXPECT_EQ(fight().pack().rules.entities[ogre].stats.attack, 7);
    EXPECT_EQ(rig.tick(), before + sim::Ticks{5}) << "the fight carries on";
    retry();
    EXPECT_EQ(fight().pack().rules.entities[ogre].stats.attack, 7);
    EXPECT_EQ(yard_pack()->rules.entities[ogre].stats.attack, 6);
}

TEST_F(Inspecting, TunedStatsAndHealthReachAFighterWhoIsAlreadyThere) {
    const auto ogre = [this] {
        return *std::ranges::find(fight().live().world.fighters, sim::Side::enemies,
                                  &sim::Fighter::side);
    };
    rig.tap(SDL_SCANCODE_J);
    ASSERT_TRUE(rig.run_until([&] { return ogre().hp < 300; }));
    const sim::Fighter before = ogre();
    change_rules(*rig.app.session(),
                 pack_or_throw(try_override(*yard_pack(), {{"entities.ogre.stats.vigor", "9"},
                                                           {"entities.ogre.hp", "600"},
                                                           {"entities.ogre.dodging", "25"}})));
    EXPECT_EQ(ogre().stats.attack, 9);
    EXPECT_EQ(ogre().stats.precision, before.stats.precision);
    EXPECT_EQ(ogre().dodging, 25);
    EXPECT_EQ(ogre().max_hp, 600);
    EXPECT_EQ(ogre().hp, before.hp * 2);
}

TEST(Refitting, TunedHealthCountsUnderAStatusAndOutlastsTheNextOne) {
    const SharedPack pack = compile_pack_text(R"(
id: test
statuses: [{ id: stout, modifiers: [{ of: max_hp, percent: 200 }] }]
entities: [{ id: hero }, { id: ogre, hp: 100, statuses: [stout] }]
encounters: [{ id: duel, party: [hero], enemies: [ogre] }]
)");
    const SharedPack tuned = pack_or_throw(try_override(*pack, {{"entities.ogre.hp", "150"}}));
    const Match match = start_match(pack, {.encounter = encounter_named(*pack, "duel")});
    const sim::World world = refitted(match.world, pack->rules, tuned->rules);
    sim::Fighter ogre = *std::ranges::find(world.fighters, sim::Side::enemies, &sim::Fighter::side);
    EXPECT_EQ(ogre.max_hp, 300);
    EXPECT_EQ(ogre.hp, 300);
    sim::start_with(tuned->rules, ogre, sim::Dose{sim::harsh_status}, {});
    EXPECT_EQ(ogre.max_hp, 300);
}

TEST_F(Inspecting, TuningReachesTheTurnClock) {
    rig.app.settings.clock = ui::Clock::turns;
    rig.frames(2);
    change_rules(*rig.app.session(),
                 pack_or_throw(try_override(*yard_pack(), {{"rules.beat_ticks", "45"}})));
    rig.frames(2);
    EXPECT_EQ(rig.app.session()->pace.turns.value().beat, sim::Ticks{45});
}

TEST_F(Inspecting, LookingBackLeavesTheResultsTheirWholeTally) {
    rig.wait(8);
    click("pause");
    const int taken = rig.app.view.hud.summary().taken;
    ASSERT_EQ(taken, 60 - rig.figure().hp);
    click("step back");
    ASSERT_LT(rig.app.view.hud.summary().taken, taken);
    toggle_inspector(*rig.app.mode);
    EXPECT_EQ(rig.app.view.hud.summary().taken, taken);
}

TEST_F(Inspecting, ARestartAfterTheEndRunsButOneFromAPauseWaits) {
    click("pause");
    restart_fight(*rig.app.session());
    EXPECT_TRUE(rig.app.session()->pace.paused);
    click("pause");
    ASSERT_TRUE(rig.run_until([&] { return rig.app.session()->pace.paused; }, 120));
    restart_fight(*rig.app.session());
    EXPECT_FALSE(rig.app.session()->pace.paused);
}

} // namespace
} // namespace riposte::game
