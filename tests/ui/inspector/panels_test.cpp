#include "sim/trace.h"
#include "tests/ui/inspector/workshop.h"

#include <SDL.h>
#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

class Panels : public testing::Test {
protected:
    void SetUp() override {
        shop.run(600);
        shop.frames(2);
        game::Match again = shop.timeline.match_at({0});
        for (int tick = 1; tick <= 600; ++tick) {
            game::advance(again, shop.timeline.commands_at({tick}), &past);
        }
    }
    // The ogre's decisions, oldest first.
    std::vector<sim::Decision> decisions() {
        std::vector<sim::Decision> own = past.decisions;
        std::erase_if(own,
                      [&](const auto& each) { return each.fighter != shop.fighter("ogre").id; });
        return own;
    }
    void expect_scores_of(const sim::Decision& decision) {
        EXPECT_TRUE(shop.shows("decided at t=" + std::to_string(decision.tick.value) + "\n"));
        EXPECT_TRUE(shop.shows(std::string(sim::name_of(decision.chosen)) + " wins"));
        for (const sim::IntentScore& score : decision.scores) {
            EXPECT_TRUE(shop.shows(std::string(sim::name_of(score.intent)) + "\n" +
                                   std::to_string(score.score) + "\n"));
            EXPECT_TRUE(shop.shows(score.not_offered));
        }
    }
    int tick() const { return shop.match.choreography.tick.value; }

    Workshop shop{yard(), "duel"};
    sim::Trace past;
};

TEST_F(Panels, ShowAllEightScoresAndThoseOfAnEarlierDecision) {
    const std::vector<sim::Decision> made = decisions();
    ASSERT_GT(made.size(), 3U);
    expect_scores_of(made.back());
    shop.click("History");
    shop.click("decision " + std::to_string(made.size() - 2));
    shop.click("Intent");
    EXPECT_EQ(tick(), made[made.size() - 3].tick.value);
    expect_scores_of(made[made.size() - 3]);
    shop.click("next decision");
    expect_scores_of(made[made.size() - 2]);
}

TEST_F(Panels, RaisingABiasFromItsPackLineChangesTheChoiceAndCopiesAsYaml) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0); // for the clipboard
    ASSERT_FALSE(shop.shows("brace wins"));
    shop.click("intent brace");
    EXPECT_TRUE(shop.shows("sullen\npack.yaml:4"));
    shop.click("intent disengage");
    EXPECT_TRUE(shop.shows("role\nbuilt in, from pack.yaml:9"));
    shop.click("intent brace");
    shop.click("bias sullen");
    shop.click("biases.sullen.intents.brace up");
    EXPECT_TRUE(shop.shows("−35\nbias"));
    shop.type("biases.sullen.intents.brace", "100");
    shop.frames(3);
    EXPECT_TRUE(shop.shows("brace wins"));
    EXPECT_EQ(tick(), decisions().back().tick.value);
    EXPECT_TRUE(shop.shows("sullen\ntuned\n"));
    EXPECT_TRUE(shop.shows("The rules changed on tick " + std::to_string(tick() - 1)));
    shop.click("Copy as YAML");
    char* const copied = SDL_GetClipboardText();
    EXPECT_NE(std::string(copied).find("brace: 100"), std::string::npos) << copied;
    EXPECT_NE(std::string(copied).find("# biases.sullen: pack.yaml:3\n"), std::string::npos)
        << copied;
    SDL_free(copied);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

TEST_F(Panels, AFieldTakesTheKeysThatEditAndTheClipboard) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText("xogrex");
    shop.click("fighter filter");
    shop.press(SDLK_v, KMOD_LCTRL);
    EXPECT_TRUE(shop.shows("Foes (0)"));
    for (const SDL_Keycode key : {SDLK_BACKSPACE, SDLK_HOME, SDLK_DELETE}) {
        shop.press(key);
    }
    EXPECT_TRUE(shop.shows("Party (0)") && shop.shows("Foes (1)"));
    shop.press(SDLK_END, KMOD_LSHIFT);
    shop.press(SDLK_x, KMOD_LCTRL);
    EXPECT_TRUE(shop.shows("Party (1)"));
    char* const cut = SDL_GetClipboardText();
    EXPECT_STREQ(cut, "ogre");
    SDL_free(cut);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

TEST_F(Panels, ClickingAHitInTheLogShowsItsTermsDownToTheArmor) {
    const auto blow = std::find_if(past.blows.rbegin(), past.blows.rend(), [&](const auto& each) {
        return each.target == shop.fighter("ogre").id && !each.damage.empty();
    });
    ASSERT_NE(blow, past.blows.rend());
    const std::vector<sim::Cue> cues = shop.timeline.choreography_at(blow->tick).cues;
    const auto hit = std::find_if(cues.begin(), cues.end(), [&](const sim::Cue& cue) {
        return cue.kind() == sim::CueKind::hit && cue.blow == blow->blow;
    });
    ASSERT_NE(hit, cues.end());
    shop.click("Tune");
    shop.click("Event log");
    shop.type("log filter", "COMBAT.HIT");
    EXPECT_FALSE(shop.shows("combat.telegraph"));
    shop.click("combat.hit at " + std::to_string(hit->tick.value) + " #" + std::to_string(hit->id));
    EXPECT_EQ(tick(), blow->tick.value);
    EXPECT_TRUE(shop.shows(" for " + std::to_string(damage_of(*hit)) + "\n"));
    EXPECT_TRUE(shop.shows("hit chance"));
    shop.scroll(*shop.inspector.locate("next blow") + render::Point{-80, 60}, 20);
    EXPECT_TRUE(shop.shows("armor\n−2\n"));
    EXPECT_TRUE(shop.shows("damage\n" + std::to_string(damage_of(*hit)) + "\n"));
}

TEST_F(Panels, ARollJustOverTheChanceIsNamedAsAGlance) {
    shop.run(3000);
    shop.frames();
    for (int blow = 0; blow < 60 && !shop.shows("glance for "); ++blow) {
        shop.click("previous blow");
    }
    EXPECT_TRUE(shop.shows("glance\n20%\na near miss glances")) << shop.inspector.transcript();
}

TEST_F(Panels, AnotherFightDropsAPickThatIsNotInItAndShuttingEndsAPlacing) {
    shop.click("Spawn");
    shop.click("Place");
    shop.click(shop.inspector.scene_pixels().centre());
    shop.click("Place");
    shop.inspector.set_open(false);
    shop.inspector.set_open(true);
    shop.frames(2);
    EXPECT_TRUE(shop.shows("Place in the scene"));
    shop.click("Fighters");
    shop.click("fighter 3");
    shop.click("Fighter");
    shop.match = shop.timeline.match_at({0});
    shop.inspector.forget_fight();
    shop.frames();
    EXPECT_FALSE(shop.shows("is not in the fight"));
    EXPECT_TRUE(shop.shows("#2 Ogre\nobserving") || shop.shows("#2 Ogre\nengaged"));
}

TEST_F(Panels, TheTimelineStepsScrubsSlowsAndBranches) {
    shop.click("step back");
    EXPECT_EQ(tick(), 599);
    shop.press(SDLK_F7);
    shop.click("step");
    EXPECT_EQ(tick(), 601);
    shop.click("scrub");
    EXPECT_NEAR(tick(), 300, 2);
    std::array<char, 17> hash{};
    std::snprintf(hash.data(), hash.size(), "%016lx", shop.timeline.hash_at({tick()}));
    EXPECT_TRUE(shop.shows(hash.data()));
    const int scrubbed = tick();
    shop.click("ruler");
    EXPECT_LT(tick(), scrubbed);
    shop.click("0.25x");
    EXPECT_EQ(shop.view.speed_percent, 25);
    shop.click("Branch here");
    EXPECT_EQ(shop.timeline.last_tick().value, tick());
    shop.click("pause");
    EXPECT_FALSE(shop.view.paused);
}

TEST_F(Panels, AClickInThePausedSceneSelectsAndAllOfTheFightersFieldsAreListed) {
    const render::Rect body = *shop.scene.body_of(shop.fighter("hero").id);
    EXPECT_TRUE(shop.click(shop.canvas.to_pixel(body.centre())));
    EXPECT_TRUE(shop.shows("A player makes"));
    shop.click("Fighter");
    EXPECT_TRUE(shop.shows("health\n" + std::to_string(shop.fighter("hero").hp) + " / 400"));
    shop.click("Fields");
    EXPECT_TRUE(shop.shows("id\n#1 Ysolde"));
    shop.type("field filter", "meters[10");
    EXPECT_TRUE(shop.shows("meters[10]\n"));
    EXPECT_FALSE(shop.shows("sure_hit"));
}

TEST_F(Panels, SpawnPutsAFighterWhereTheFloorIsClickedAndADummyRepeatsItsAction) {
    shop.click("Spawn");
    shop.click("entity flea");
    shop.click("Place");
    const sim::Vec2 spot = shop.fighter("hero").position + sim::Vec2{{0}, {1500}};
    EXPECT_TRUE(shop.click(shop.canvas.to_pixel(shop.scene.to_screen(spot))));
    EXPECT_TRUE(sim::within(shop.fighter("flea").position, spot, {1200}));
    EXPECT_EQ(shop.fighter("flea").side, sim::Side::enemies);
    shop.click("Fighter");
    shop.click("dummy");
    shop.click("dummy: brace");
    EXPECT_TRUE(shop.fighter("ogre").mind.is_puppet);
    EXPECT_EQ(shop.fighter("ogre").mind.puppet, sim::Action::brace);
    shop.click("dummy");
    shop.click("dummy: its own AI");
    EXPECT_FALSE(shop.fighter("ogre").mind.is_puppet);
}

TEST_F(Panels, TheContractFailsACueWithOneSenseAndPreviewsEveryRow) {
    EXPECT_TRUE(shop.shows("PASS") && shop.shows("0 fail"));
    shop.inspector.note({.fired = {.impact = sim::Impact::hit, .sight = true}});
    shop.frames();
    EXPECT_TRUE(shop.shows("FAIL ×1: 1 sense") && shop.shows("1 fail"));
    shop.inspector.note({.fired = {.impact = sim::Impact::glance, .sight = true}, .muted = true});
    shop.frames();
    EXPECT_TRUE(shop.shows("FAIL ×1: sound is off"));
    render::Point last;
    for (std::size_t index = 0; index < sim::count_of<sim::Impact>; ++index) {
        const auto impact = static_cast<sim::Impact>(index);
        const std::string button = "preview " + std::string(sim::name_of(impact));
        if (!shop.inspector.locate(button)) {
            shop.scroll(last, 1);
        }
        last = shop.inspector.locate(button).value();
        shop.asked.clear();
        shop.click(last);
        EXPECT_EQ(
            std::count_if(shop.asked.begin(), shop.asked.end(),
                          [impact](const InspectorRequests& asked) {
                              return asked.preview && sim::impact_of(*asked.preview) == impact &&
                                     (asked.preview->source_player || asked.preview->target_player);
                          }),
            1)
            << button;
    }
}

TEST_F(Panels, KeepTheirClicksAndTypingFromTheGameAndNothingElse) {
    shop.view.paused = false;
    EXPECT_TRUE(shop.click("Terrain"));
    EXPECT_FALSE(shop.click(shop.inspector.scene_pixels().centre()));
    EXPECT_FALSE(shop.press(SDLK_w));
    shop.click("Fighters");
    shop.click("fighter filter");
    EXPECT_TRUE(shop.press(SDLK_w));
    shop.inspector.set_open(false);
    EXPECT_FALSE(shop.press(SDLK_w));
    EXPECT_FALSE(shop.click(render::Point{10, 100}));
    EXPECT_EQ(shop.inspector.scene_pixels().width, 1280);
}

TEST_F(Panels, AskForNothingThatANetworkGameForbids) {
    shop.view.controls_time = shop.view.editable = false;
    for (const char* control : {"first tick", "step back", "pause", "step", "last tick", "scrub",
                                "0.5x", "Branch here", "Retry"}) {
        shop.click(control);
    }
    for (const SDL_Keycode key : {SDLK_F5, SDLK_F6, SDLK_F7}) {
        shop.press(key);
    }
    for (const InspectorRequests& asked : shop.asked) {
        EXPECT_FALSE(asked.pause || asked.seek || asked.speed_percent || asked.branch ||
                     asked.retry);
        EXPECT_TRUE(asked.commands.empty() && asked.tunes.empty() && !asked.reset_tunes);
    }
}

TEST_F(Panels, OfferToEditOnlyAFightThatMayBeEdited) {
    for (const auto& [tab, control] : {std::pair{"Spawn", "Place"},
                                       {"Fighter", "dummy"},
                                       {"Tune", "subject"},
                                       {"Tune", "Undo all"}}) {
        for (const bool editable : {true, false}) {
            shop.view.editable = editable;
            shop.click(tab);
            EXPECT_EQ(shop.inspector.locate(control).has_value(), editable) << control;
        }
    }
}

TEST_F(Panels, DrawTheSameAfterARenderResetAndOnAReplayWithNoWorld) {
    const std::vector<render::Rgba> before = shop.canvas.capture().pixels;
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    shop.inspector.handle(reset);
    shop.frames();
    EXPECT_TRUE(shop.canvas.capture().pixels == before);

    shop.inspector.show_every_layer();
    shop.click("Fields");
    shop.view.rules = nullptr;
    shop.view.world = nullptr;
    shop.inspector.draw(shop.view, 0.1F);
    EXPECT_TRUE(shop.shows("id\n#2 Ogre"));
}

} // namespace
} // namespace riposte::ui
