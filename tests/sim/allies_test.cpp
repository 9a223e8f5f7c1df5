#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

// A bodyguard who stands still, and whose roll always passes.
Fight with_a_sure_bodyguard() {
    Fight fight("bodyguard");
    fight.without_luck().rules.tuning.intercept_min = fight.rules.tuning.intercept_max = 100;
    fight["bodyguard"].mind.think_at = forever;
    return fight;
}

void freeze(Fighter& fighter) {
    fighter.mind.think_at = forever;
}

TEST(Interception, AnAllyStepsInFrontAndTakesTheBlowOnceARound) {
    Fight fight = with_a_sure_bodyguard();
    const Cue hit = fight.until(CueKind::hit);
    EXPECT_EQ(hit.target, fight["bodyguard"].id);
    EXPECT_TRUE(hit.marks.has(Mark::intercepted));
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
    fight.send({.kind = CommandKind::ready}).until(CueKind::hit);
    EXPECT_EQ(fight.hero().hp, 200);
}

TEST(Interception, APlayerMustHaveReadiedIt) {
    for (const bool readied : {false, true}) {
        Fight fight = with_a_sure_bodyguard();
        fight["bodyguard"].position = metres(8, 6);
        fight.hero().position = metres(6.2, 6);
        if (readied) {
            fight.send({.kind = CommandKind::ready});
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

TEST(Resources, WoundsAddDustAndDrainGritWhichIsSpentForDamage) {
    Fight fight("dusty");
    EXPECT_EQ(fight.without_luck().press(Action::attack).until(CueKind::hit).amount, 8);
    EXPECT_EQ(fight.hero().resources, (std::array{0, 1, 10})) << "and the kill built bloodlust";
    EXPECT_EQ(fight.odds("attacker").damage_max.total, 11);
    fight.until([&] { return fight.hero().resources[0] == 60; });
    EXPECT_EQ(fight.hero().resources[1], 0);
    fight.unattended().until([&] { return !fight.trace.decisions.empty(); });
    EXPECT_EQ(part(fight.trace.decisions.back().scores[index_of(Intent::disengage)], "dust"), 40);
}

TEST(Resources, PressureDrainsComposure) {
    Rules rules = scenario_rules();
    const std::string brawl = add_brawl(rules, {"monk"}, {"attacker"});
    Fight fight(brawl, 1, rules);
    fight.next_landing();
    EXPECT_EQ(fight.seen.players[0].resources[0].amount, 95);
}

TEST(Bosses, EachPhaseBendsOneRule) {
    Fight fight("tyrant");
    fight.without_luck().rules.tuning.reposition_base = 200;
    fight["tyrant"].hp = 61;
    fight.run();
    EXPECT_EQ(fight.count(CueKind::phase), 0);
    fight["tyrant"].hp = 60;
    fight.run();
    EXPECT_EQ(fight.count(CueKind::arrived), 2);
    fight.until([&] {
        return fight["tyrant"].doing.activity == Activity::windup &&
               fight["tyrant"].doing.action == Action::attack;
    });
    EXPECT_EQ(fight.seen.telegraphs[0].kind, TellKind::unguardable);
    EXPECT_EQ(fight.odds("tyrant").outflank.total, 100);
    fight["tyrant"].hp = 30;
    fight.run();
    EXPECT_EQ(fight.odds("tyrant").outflank.total, 0);
}

Fight tyrant_bending(Bend bend) {
    Fight fight("tyrant");
    fight.rules.entities[fight["tyrant"].entity.index()].phases = {
        {.below_percent = 100, .bend = bend, .amount = 25}};
    fight["tyrant"].hp = 99;
    fight.without_luck().run();
    return fight;
}

TEST(Bosses, TheOtherBendsDoWhatTheySay) {
    EXPECT_EQ(tyrant_bending(Bend::haste).odds("tyrant").defender.attack_interval.value, 45);
    Fight unstoppable = tyrant_bending(Bend::unstoppable);
    unstoppable.use("daze").run(20);
    EXPECT_FALSE(unstoppable["tyrant"].states.has(State::staggered));
    Fight piercing = tyrant_bending(Bend::ignores_armor);
    piercing.hero().armor = ArmorId::at(0);
    EXPECT_EQ(piercing.until(CueKind::hit).amount, 7);
    Fight whirling = tyrant_bending(Bend::whirlwind);
    whirling.next_landing();
    EXPECT_EQ(whirling.seen.telegraphs[0].area.shape, Shape::circle);
    Fight tireless = tyrant_bending(Bend::tireless);
    tireless
        .send({.kind = CommandKind::puppet,
               .action = Action::guard,
               .target = tireless["tyrant"].id,
               .value = 1})
        .until(CueKind::state_gained);
    EXPECT_EQ(stamina_points(tireless["tyrant"]), 100);
}

} // namespace
} // namespace riposte::sim
