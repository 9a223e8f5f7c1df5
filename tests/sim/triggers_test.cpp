// When a trigger fires, why every chain ends, and why a player is never hurt untold.
#include "tests/sim/duel.h"

#include <algorithm>
#include <sstream>

namespace riposte::sim {
namespace {

// The hero bears `it`, with one trigger of these keys that does next to nothing.
Fight with_trigger(const std::string& keys) {
    return start({.tables = "statuses: [{ id: it, stacking: stack, triggers: [{ " + keys +
                            ", effects: [regain_reaction] }] }]",
                  .hero = "statuses: [it]"});
}

int count_held_back(const Fight& fight, std::string_view why) {
    return static_cast<int>(
        std::ranges::count(fight.trace.triggers, why, &TriggerRecord::held_back));
}

TEST(ATrigger, FiresEveryNthTimeOrAfterItsCooldown) {
    for (const auto& [keys, ticks] : {std::pair{"every: 3", std::vector{30, 60}},
                                      {"cooldown_ticks: 20", {10, 30, 50, 70}},
                                      {"cooldown_ticks: 21", {10, 40, 70}},
                                      {"every: 2, cooldown_ticks: 21", {20, 60}},
                                      {"min_stacks: 2", {}}}) {
        Fight fight = with_trigger(std::string("when: pulse, period_ticks: 10, ") + keys);
        fight.run(70);
        EXPECT_EQ(ticks_fired(fight, "it"), ticks) << keys;
    }
}

TEST(ATrigger, PassesItsChanceAsOftenAsItSaysAndTheTraceSaysWhenItDidNot) {
    Fight fight = with_trigger("when: pulse, period_ticks: 1, chance: 25");
    fight.run(2000);
    EXPECT_NEAR(fight.count(CueKind::triggered), 500, 60);
    EXPECT_EQ(fight.chance(RollKind::trigger), 25);
    EXPECT_EQ(fight.count(CueKind::triggered) + count_held_back(fight, "its chance failed"), 2000);
}

TEST(ATrigger, WhoseConditionFailsIsTracedButNotCounted) {
    Fight fight =
        with_trigger("when: pulse, period_ticks: 10, every: 2, if: { own_hp_below_percent: 50 }");
    fight.run(10);
    EXPECT_EQ(count_held_back(fight, "its condition failed"), 1);
    fight.hero().hp = 99;
    fight.run(30);
    EXPECT_EQ(ticks_fired(fight, "it"), std::vector{30});
}

constexpr const char* thorns = R"(
armor: [{ id: mail, reduction: { slashing: 2 } }]
entities: [{ id: mate, hp: 200, puppet: none }]
maneuvers: [{ id: sweep, shape: circle }]
statuses:
  - { id: spite, triggers: [{ when: damaged, effects: [{ kind: damage, amount: 3 }] }] }
  - id: barbs
    stacking: stack
    triggers: [{ when: wounded, effects: [{ kind: damage, amount: 5, damage_type: slashing }] }]
  - { id: thirst, triggers: [{ when: hit_landed, effects: [{ kind: heal, amount: 1 }] }] })";

TEST(ThornsAgainstThorns, EndAfterOneFiringEach) {
    Fight fight = start(
        {.tables = thorns, .hero = "statuses: [spite]", .foe = "puppet: none, statuses: [spite]"});
    fight.press(Action::attack).run(40);
    EXPECT_EQ(std::pair(fight.hero().hp, fight["foe"].hp), std::pair(197, 190));
    EXPECT_EQ(count_held_back(fight, "it fires once a tick for one pair"), 1);
}

TEST(ATrigger, FiresForEachPairOnOneTick) {
    Fight fight = start({.tables = thorns,
                         .hero = "statuses: [thirst]",
                         .enemies = "{ entity: mate, at: [7, 6] }"});
    fight.hero().hp = 100;
    fight.use("sweep").run(13);
    EXPECT_EQ(fight.hero().hp, 102);
}

TEST(TriggeredDamage, IsItsAmountForEachStackLessArmorAndIsNoWound) {
    Fight fight = start({.tables = thorns, .hero = "armor: mail"});
    fight.hero().chain = 2;
    give(fight, fight["foe"], "barbs", 3).press(Action::attack);
    EXPECT_EQ(damage_of(fight.until(CueKind::over_time)), 15 - 2);
    EXPECT_EQ(fight.count(CueKind::roll), 1) << "only the hero's own, to hit";
    EXPECT_EQ(std::pair(fight.hero().morale, int{fight.hero().chain}), std::pair(70, 2));
    EXPECT_FALSE(fight.figure(fight.hero()).invulnerable);
}

TEST(AChainOfTriggers, StopsAtADepthOfEight) {
    std::ostringstream tables;
    tables << "statuses:\n  - { id: s12 }\n";
    for (int link = 1; link < 12; ++link) {
        tables << "  - { id: s" << link << ", triggers: [{ when: status_gained, effects: [{ kind: "
               << "apply_status, recipient: self, status: s" << link + 1 << " }] }] }\n";
    }
    Fight fight = start({.tables = tables.str()});
    give(fight, fight.hero(), "s1").run(5);
    EXPECT_EQ(fight.count(CueKind::triggered), 8);
    EXPECT_EQ(fight.hero().status_count, 9);
    EXPECT_EQ(count_held_back(fight, "the chain is too deep"), 1);
}

TEST(TwoWhoReviveEachOther, StillLetTheTickEnd) {
    Fight fight = start({.tables = R"(
statuses:
  - id: bond
    triggers:
      - { when: fight_started, effects: [{ kind: damage, amount: 900, recipient: self }] }
      - { when: defeated, effects: [{ kind: revive, percent: 1 }, { kind: damage, amount: 900, recipient: allies_near, radius: 20 }] })",
                         .foe = "puppet: none, statuses: [bond]",
                         .enemies = "foe"});
    fight.run();
    EXPECT_GE(fight.count(CueKind::revived), 2);
    EXPECT_LE(fight.count(CueKind::triggered), 8);
}

TEST(ATriggersTarget, IsNeverTheAllyBehindItsEvent) {
    Fight fight = start({.tables = R"(
entities: [{ id: medic, hp: 200, maneuvers: [mend] }]
maneuvers: [{ id: mend, aim: ally, range: 9, effects: [{ kind: heal, amount: 5 }] }]
statuses: [{ id: zeal, triggers: [{ when: healed, effects: [{ kind: damage, amount: 9, recipient: target }] }] }])",
                         .allies = "{ entity: medic, at: [4, 6] }",
                         .encounter = "party_statuses: [zeal]"});
    fight["medic"].hp = 100;
    freeze(fight["medic"]);
    fight.use("mend").until(CueKind::triggered);
    EXPECT_EQ(std::pair(fight.hero().hp, fight["foe"].hp), std::pair(200, 200));
}

// The foe does this as it falls, on tick 13.
Fight felling_one_who(const std::string& effect) {
    Fight fight = start({.tables = R"(
entities: [{ id: mate, hp: 200, puppet: none }]
statuses:
  - { id: sore, triggers: [{ when: pulse, period_ticks: 1, effects: [{ kind: damage, amount: 1 }] }] }
  - id: tempting
    modifiers: [{ of: attack, add: 1 }, { of: resolve, add: 1 }]
    triggers: [{ when: pulse, period_ticks: 1, effects: [{ kind: damage, amount: 1 }] }]
  - { id: last, triggers: [{ when: defeated, effects: [{ )" +
                                   effect + " }] }] }",
                         .foe = "hp: 1, puppet: none, statuses: [last]",
                         .enemies = "{ entity: mate, at: [11, 8] }"});
    fight.press(Action::attack).until(CueKind::defeated);
    fight.hero().traits.set(Trait::autoattacks, false);
    return fight;
}

constexpr const char* bursts = "kind: damage, amount: 20, recipient: foes_near, radius: 2";

TEST(ABurst, ThatCanReachThePartyIsToldForFortyFiveTicks) {
    Fight fight = felling_one_who(bursts);
    const Telegraph tell = fight.seen.telegraphs.at(0);
    EXPECT_EQ(std::tuple(tell.kind, tell.length.value, tell.area.reach.value, bool{tell.source}),
              std::tuple(TellKind::hazard, 45, 2000, false));
    fight.run(44);
    EXPECT_EQ(fight.hero().hp, 200);
    fight.press(Action::guard).run();
    EXPECT_EQ(fight.hero().hp, 180);
    EXPECT_TRUE(fight.seen.telegraphs.empty());
}

TEST(ABurst, IsEscapedOnFootOrInIFrames) {
    Fight walking = felling_one_who(bursts);
    Fight dashing = walking;
    walking.walk(west).run(50);
    EXPECT_EQ(walking.hero().hp, 200);
    dashing.run(44);
    dashing.press(Action::reposition, north).run(5);
    EXPECT_EQ(std::pair(dashing.hero().hp, dashing.count(CueKind::evaded)), std::pair(200, 1));
}

TEST(ABurst, JudgesAConditionOnItsTargetForEachThatItReaches) {
    for (const auto& [hp, left] : {std::pair{99, 79}, {100, 100}}) {
        Fight fight =
            felling_one_who(std::string(bursts) + ", if: { target_hp_below_percent: 50 }");
        fight.hero().hp = hp;
        fight.run(50);
        EXPECT_EQ(fight.hero().hp, left);
    }
}

TEST(AnAreaOnTheEnemySide, NeedsNoTell) {
    Fight fight = felling_one_who("kind: damage, amount: 20, recipient: allies_near, radius: 4");
    EXPECT_EQ(fight["mate"].hp, 180);
    EXPECT_TRUE(fight.seen.telegraphs.empty());
}

TEST(AStatusThatHurts, ReachesAPlayerFromAnAreaOrFreshGroundOnlyAfterFortyFiveTicks) {
    for (const char* effect :
         {"kind: apply_status, status: tempting, recipient: foes_near",
          "kind: tag_zone, statuses: [sore], radius: 3, duration_ticks: 200"}) {
        Fight fight = felling_one_who(effect);
        fight.run(45);
        EXPECT_EQ(fight.hero().hp, 200) << effect;
        fight.run();
        EXPECT_EQ(fight.hero().hp, 199) << effect;
    }
}

} // namespace
} // namespace riposte::sim
