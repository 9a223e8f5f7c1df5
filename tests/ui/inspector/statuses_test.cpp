#include "game/content/load.h"
#include "tests/ui/inspector/workshop.h"

#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

// The tests name lines of this text.
game::SharedPack garden() {
    return game::compile_pack_text(R"(id: garden
statuses:
  - id: thorns
    name: Bristles
    triggers:
      - { when: wounded, effects: [{ kind: damage, amount: 3 }] }
      - { when: wounded, if: { own_hp_below_percent: 1 }, effects: [{ kind: heal, amount: 1 }] }
  - id: spite
    name: Spite
    triggers: [{ when: damaged, effects: [{ kind: stamina, amount: 1, recipient: self }] }]
  - id: fury
    name: Red Mist
    stacking: stack
    duration_ticks: 900
    modifiers: [{ of: damage_taken, add: 4 }, { of: attack_intent, add: 70 }]
maneuvers:
  - id: bleed
    effects: [{ kind: damage_over_time, amount: 1, duration_ticks: 900 }]
entities:
  - { id: hero, name: Ysolde, hp: 400, statuses: [spite] }
  - { id: briar, name: Briar, hp: 400, statuses: [thorns], maneuvers: [bleed] }
encounters: [{ id: duel, party: [hero], enemies: [briar] }]
)");
}

TEST(StatusPanel, ListsWhatAFighterBearsAndGivesAndTakes) {
    Workshop shop(garden(), "duel");
    shop.frames(2);
    shop.click("Statuses");
    EXPECT_TRUE(shop.shows("for good\nBristles\npack.yaml:3\n")) << shop.inspector.transcript();
    EXPECT_TRUE(shop.shows("pack.yaml:7\nwhen wounded: heal"));
    shop.click("status");
    shop.click("status: fury");
    shop.click("Give a stack");
    shop.click("Give a stack");
    EXPECT_TRUE(shop.shows("Red Mist ×2"));
    EXPECT_TRUE(shop.shows("damage taken +4"));
    shop.click("take thorns");
    EXPECT_FALSE(shop.shows("Bristles"));
    EXPECT_EQ(shop.fighter("briar").status_count, 1);
    shop.view.editable = false;
    shop.frames();
    EXPECT_FALSE(shop.inspector.locate("Give a stack") || shop.inspector.locate("take fury"));
}

TEST(StatusPanel, PointsAStatusCompiledFromAnEffectAtThatEffect) {
    Workshop shop(garden(), "duel");
    shop.frames(2);
    const sim::StatusId bleeding = shop.match.pack->rules.maneuvers[0].effects[0].status;
    shop.click("Statuses");
    shop.click("status");
    shop.click("status: " + shop.match.pack->stage.statuses[bleeding.index()].id);
    shop.click("Give a stack");
    EXPECT_TRUE(shop.shows("pack.yaml:18\nwhen pulse: damage")) << shop.inspector.transcript();
}

TEST(StatusModifiers, AreNamedTermsOfABlowAndOfAnIntent) {
    Workshop shop(garden(), "duel");
    shop.frames(2);
    shop.click("Statuses");
    shop.click("status");
    shop.click("status: fury");
    shop.click("Give a stack");
    shop.click("Intent");
    for (int tick = 0; tick < 800 && shop.fighter("briar").hp == 400; ++tick) {
        shop.run(1);
    }
    shop.click("intent attack");
    EXPECT_TRUE(shop.shows("Red Mist\npack.yaml:11")) << shop.inspector.transcript();
    shop.scroll(*shop.inspector.locate("next blow") + render::Point{-80, 60}, 20);
    EXPECT_TRUE(shop.shows("Red Mist\n+4\n")) << shop.inspector.transcript();
}

TEST(TriggerPanel, SaysWhatFiredFromWhatAndOnWhichLineAndWhatWasHeldBack) {
    Workshop shop(garden(), "duel");
    shop.frames(2);
    for (int tick = 0; tick < 800 && shop.fighter("briar").hp == 400; ++tick) {
        shop.run(1);
    }
    const sim::Ticks wounded_at = shop.match.choreography.tick;
    shop.click("Triggers");
    EXPECT_TRUE(shop.shows("Bristles\npack.yaml:6\nfired\n#2 Briar wounded "))
        << shop.inspector.transcript();
    EXPECT_TRUE(shop.shows("Bristles\npack.yaml:7\nheld back: "));
    EXPECT_TRUE(shop.shows("#1 Ysolde damaged 3 (#2 Briar), by Bristles at depth 2"));
    shop.click("those held back");
    EXPECT_FALSE(shop.shows("held back: "));
    shop.type("trigger filter", "BRIST");
    EXPECT_FALSE(shop.shows("Spite"));
    shop.run(5);
    shop.frames();
    int first = 0;
    while (first < 50 && !shop.inspector.locate("trigger " + std::to_string(first))) {
        ++first;
    }
    shop.click("trigger " + std::to_string(first));
    EXPECT_EQ(shop.match.choreography.tick, wounded_at);
    EXPECT_TRUE(shop.shows("Give a stack"));
}

TEST(Layers, StayOffAMenuThatLiesOverTheScene) {
    Workshop shop(garden(), "duel");
    shop.frames(2);
    EXPECT_TRUE(shop.shows("#1\n"));
    shop.view.under_menu = true;
    shop.frames();
    EXPECT_FALSE(shop.shows("#1\n"));
}

} // namespace
} // namespace riposte::ui
