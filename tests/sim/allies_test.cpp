#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

// A bodyguard who stands still, and whose roll always passes.
Fight with_a_sure_bodyguard() {
    Fight fight("bodyguard");
    fight.without_luck().rules.tuning.intercept_min = fight.rules.tuning.intercept_max = 100;
    freeze(fight["bodyguard"]);
    return fight;
}

TEST(Interception, AnAllyStepsInFrontAndTakesTheBlowOnceARound) {
    Fight fight = with_a_sure_bodyguard();
    const Cue hit = fight.until(CueKind::hit);
    EXPECT_EQ(hit.target, fight["bodyguard"].id);
    EXPECT_TRUE(marks_of(hit).has(Mark::intercepted));
    EXPECT_EQ(fight.hero().hp, 200);
    fight.run(8);
    EXPECT_TRUE(within(fight["bodyguard"].position, metres(8.6, 6), {150}));
    fight["bodyguard"].position = metres(7, 6);
    fight.run_to(179);
    EXPECT_EQ(fight.count(CueKind::intercepted), 1);
    EXPECT_LT(fight.hero().hp, 200);
    fight.run_to(300);
    EXPECT_EQ(fight.count(CueKind::intercepted), 2);
}

TEST(Interception, RollsTheChanceThatWasShownWithProtectedAdded) {
    Fight fight("bodyguard");
    fight.rules.tuning.hit_base = 200;
    freeze(fight["bodyguard"]);
    fight.run();
    EXPECT_TRUE(fight.hero().engagement.has(Engagement::covered));
    EXPECT_EQ(forecast(fight.rules, fight.world, fight["attacker"], fight.hero()).intercept, 61);
    fight.until(CueKind::hit);
    EXPECT_EQ(fight.chance(RollKind::intercept), 61);
}

TEST(Interception, IsNotForTheFleeingOrTheDistant) {
    Fight fleeing = with_a_sure_bodyguard();
    fleeing.inflict(fleeing["bodyguard"], State::fleeing);
    EXPECT_EQ(fleeing.until(CueKind::hit).target, fleeing.hero().id);
    for (const auto& [x, steps_in] : {std::pair{5.55, 1}, {5.45, 0}}) {
        Fight fight = with_a_sure_bodyguard();
        fight["bodyguard"].position = metres(x, 6);
        fight.until(CueKind::hit);
        EXPECT_EQ(fight.count(CueKind::intercepted), steps_in);
    }
}

TEST(Interception, NeverCostsAPlayerTheirIFrames) {
    Fight fight = with_a_sure_bodyguard();
    fight["bodyguard"].position = metres(8, 6);
    fight.hero().position = metres(6.2, 6);
    fight.hero().timers.iframes_until = forever;
    fight.send(command::Ready{}).until(CueKind::hit);
    EXPECT_EQ(fight.hero().hp, 200);
}

TEST(Interception, APlayerMustHaveReadiedIt) {
    for (const bool readied : {false, true}) {
        Fight fight = with_a_sure_bodyguard();
        fight["bodyguard"].position = metres(8, 6);
        fight.hero().position = metres(6.2, 6);
        if (readied) {
            fight.send(command::Ready{});
        }
        EXPECT_EQ(fight.until(CueKind::hit).target == fight.hero().id, readied);
    }
}

TEST(Morale, StartsAtSeventyAndAWoundCostsItsShareOfForty) {
    for (const auto& [resolve, left] : {std::pair{3, 61}, {7, 65}}) {
        Fight fight("dummy");
        fight["dummy"].hp = fight["dummy"].max_hp = 30;
        fight["dummy"].stats.resolve = resolve;
        EXPECT_EQ(fight["dummy"].morale, 70);
        fight.without_luck().press(Action::attack).until(CueKind::hit);
        EXPECT_EQ(fight["dummy"].morale, left);
    }
}

TEST(Morale, AFallenAllyCostsTwelveAndTheLastOneMoreUpToTwentyABeat) {
    Fight band("band");
    band.without_luck().press(Action::attack).until(CueKind::defeated);
    EXPECT_EQ(band["plain"].morale, 58);
    EXPECT_EQ(band.hero().morale, 78) << "a kill gives 8";
    Fight last("last-ally");
    last.without_luck().press(Action::attack).until(CueKind::routed);
    EXPECT_EQ(last["plain"].morale, 50);
    last.run();
    EXPECT_TRUE(last["plain"].engagement.has(Engagement::isolated));
}

TEST(Morale, TheBrokenRunForADoorButTheUndeadStand) {
    Fight fight("band");
    fight["plain"].morale = 42;
    fight["ghoul"].morale = 12;
    fight.without_luck().press(Action::attack).until(CueKind::defeated);
    EXPECT_TRUE(fight["plain"].states.has(State::fleeing));
    EXPECT_FALSE(fight["ghoul"].states.has(State::fleeing));
    EXPECT_EQ(fight.until(CueKind::left).source, fight["plain"].id);
    EXPECT_EQ(fight.seen.enemies_left, 1);
}

TEST(Morale, WithNoWayOutTheyYieldAndTheFightIsWon) {
    Fight fight("cornered");
    fight["plain"].morale = 40;
    fight.without_luck().press(Action::attack).until(CueKind::yielded);
    EXPECT_EQ(fight.seen.outcome, Outcome::victory);
}

TEST(Morale, LeftAloneTheyRallyButOnlyOnce) {
    for (const bool rallied_before : {false, true}) {
        Fight fight("last-ally");
        fight.rules.tuning.flee_speed_percent = 1;
        fight["plain"].morale = 50;
        fight["plain"].traits.set(Trait::has_rallied, rallied_before);
        fight.without_luck().press(Action::attack).until(CueKind::fled);
        fight.run_to(239);
        EXPECT_EQ(fight["plain"].morale, 39);
        EXPECT_TRUE(fight["plain"].states.has(State::fleeing));
        fight.run();
        EXPECT_EQ(fight["plain"].states.has(State::fleeing), rallied_before);
    }
}

TEST(Morale, PlayersAndBossesNeverFlee) {
    Fight fight("tyrant");
    fight.hero().morale = fight["tyrant"].morale = 1;
    fight.without_luck().press(Action::attack).run(300);
    EXPECT_LT(fight.hero().hp, 200);
    EXPECT_LT(fight["tyrant"].hp, 100);
    EXPECT_EQ(fight.count(CueKind::fled), 0);
}

TEST(Frontline, WhenItsLastFighterFallsTheBacklinersAreExposedAndIsolated) {
    Fight fight("frontline");
    fight.without_luck().press(Action::attack).run();
    EXPECT_TRUE(fight["straw"].engagement.has(Engagement::engaged));
    EXPECT_TRUE(fight["archer"].engagement.has(Engagement::backline));
    fight.until(CueKind::collapse);
    fight.run();
    for (const char* backliner : {"archer", "healer"}) {
        EXPECT_TRUE(fight[backliner].states.has(State::exposed));
        EXPECT_TRUE(fight[backliner].engagement.has(Engagement::isolated));
    }
}

} // namespace
} // namespace riposte::sim
