// Morale as the posture bar: chains of reads, breaks and finishers.
#include "tests/sim/duel.h"

namespace riposte::sim {
namespace {

// So tough that a wound costs it no morale.
constexpr const char* tough = "hp: 2000, puppet: none";

// Has the foe ask that read's question, answers it, and returns the morale that it cost.
int cost_of_read(Fight& fight, Feat feat) {
    constexpr std::array asked{Action::attack, Action::reposition, Action::guard, Action::brace};
    const Action question = asked.at(index_of(feat));
    fight.hero().position = metres(8, 6);
    fight.hero().stamina = 100 * ticks_per_second;
    fight["foe"].position = metres(9.3, 6);
    fight["foe"].morale = 100;
    fight.send(command::Puppet{fight["foe"].id, question, true});
    if (feat == Feat::riposte || feat == Feat::stand_firm) {
        fight.answer(feat == Feat::riposte ? Action::guard : Action::brace, 3);
    } else {
        fight.until([&] { return fight["foe"].doing.action == question; });
        fight.press(feat == Feat::strike_brace ? Action::attack : Action::reposition, east).run(13);
    }
    fight.hero().traits.set(Trait::autoattacks, false);
    fight.release(Action::guard).release(Action::brace);
    fight.send(command::Puppet{fight["foe"].id, Action::none, true}).run(70);
    return 100 - fight["foe"].morale;
}

TEST(AChain, GrowsToThreeWhileEachReadDiffersAndTheSameOneRestartsIt) {
    using enum Feat;
    Fight fight = start({.foe = tough});
    for (const auto& [feat, chain] : {std::pair{riposte, 1},
                                      {stand_firm, 2},
                                      {outflank_guard, 3},
                                      {strike_brace, 3},
                                      {strike_brace, 1},
                                      {riposte, 2}}) {
        EXPECT_EQ(cost_of_read(fight, feat), 8 * chain) << name_of(feat);
        EXPECT_EQ(fight.seen.players[0].chain, chain);
    }
}

TEST(AChain, EndsWithAWound) {
    Fight fight = start({.foe = tough});
    cost_of_read(fight, Feat::stand_firm);
    fight.send(command::Puppet{fight["foe"].id, Action::attack, true}).until(CueKind::hit);
    fight.send(command::Puppet{fight["foe"].id, Action::none, true}).run(70);
    EXPECT_EQ(cost_of_read(fight, Feat::riposte), 8);
}

TEST(ARead, CostsMoraleThroughResolve) {
    Fight fight = start({.foe = "hp: 2000, puppet: none, stats: { will: 8 }"});
    EXPECT_EQ(cost_of_read(fight, Feat::riposte), 4);
}

// A boss, which cannot flee, that has just been read at this morale.
Fight boss_read_at(int morale, const char* weapon = "") {
    Fight fight = start({.tables = std::string("weapons: [{ id: own") + weapon + " }]",
                         .hero = "weapon: own",
                         .foe = "hp: 2000, role: boss, puppet: attack"});
    fight["foe"].morale = morale;
    fight.answer(Action::guard, 3);
    fight.release(Action::guard);
    return fight;
}

TEST(ABreak, ComesAtTheThresholdLastsTwoBeatsAndEndsInARally) {
    EXPECT_EQ(boss_read_at(39).count(CueKind::broken), 0);
    Fight fight = boss_read_at(38);
    ASSERT_EQ(fight.count(CueKind::broken), 1);
    fight.run(119);
    const Figure broken = fight.figure(fight["foe"]);
    EXPECT_TRUE(broken.broken && broken.finishable);
    EXPECT_EQ(broken.states, Flags<State>::of(State::staggered, State::exposed));
    EXPECT_EQ(fight.count(CueKind::telegraph), 1);
    fight.run();
    EXPECT_EQ(fight.count(CueKind::rallied), 1);
    EXPECT_FALSE(fight["foe"].states.any());
    EXPECT_EQ(fight["foe"].morale, 70);
}

TEST(AFinisher, IsPressedIsCertainAndComesOnceABreak) {
    Fight fight = boss_read_at(31);
    fight.rules.tuning.hit_base = -100;
    fight.run(62);
    fight.hero().timers.swing_at = {1000};
    for (int press = 0; press < 10; ++press) {
        fight.press(Action::attack).run(5);
    }
    EXPECT_EQ(damage_marked(fight, Mark::finisher), std::vector{(7 + 2) * 4}) << "it is EXPOSED";
    EXPECT_EQ(fight.count(CueKind::finisher), 1);
}

TEST(AFinisher, IsNeverMadeByAutoattack) {
    Fight fight = boss_read_at(31);
    fight.hero().traits.set(Trait::autoattacks);
    fight.run(100);
    EXPECT_GE(fight.count(CueKind::hit), 4);
    EXPECT_EQ(fight.count(CueKind::finisher), 0);
}

TEST(AFinisher, ReachesThreeMetresFartherThanASwing) {
    for (const auto& [x, finishers] : {std::pair{13.15, 1}, {13.25, 0}}) {
        Fight fight = boss_read_at(31);
        fight.run(20);
        fight["foe"].position = metres(x, 6);
        fight.press(Action::attack).run(20);
        EXPECT_EQ(fight.count(CueKind::finisher), finishers) << x;
    }
}

TEST(AFinisher, IsTheWeaponsOwnAndLandingLateDoesNotUseUpTheNextBreak) {
    Fight fight = boss_read_at(31, ", finisher: { percent: 200, windup_ticks: 20 }");
    fight.send(command::Puppet{fight["foe"].id, Action::none, true}).run(110);
    fight.press(Action::attack).until(CueKind::finisher);
    EXPECT_EQ(fight.count(CueKind::rallied), 1);
    EXPECT_EQ(damage_marked(fight, Mark::finisher), std::vector{14 * 4});
    fight.hero().traits.set(Trait::autoattacks, false);
    fight["foe"].morale = 31;
    fight.send(command::Puppet{fight["foe"].id, Action::attack, true}).answer(Action::guard, 3);
    EXPECT_TRUE(fight.figure(fight["foe"]).finishable);
}

TEST(AFinisher, ByTwoShotsInFlightCountsOnce) {
    Fight fight = boss_read_at(31, ", ranged: true");
    fight.run(20);
    fight["foe"].position = metres(18, 6);
    fight.press(Action::attack).run(24);
    fight.press(Action::attack).run(70);
    EXPECT_EQ(fight.count(CueKind::finisher), 1);
}

TEST(AFoeThatCanFlee, DoesSoInsteadOfBreakingAndCanBeFinished) {
    Fight fight = start({.foe = "hp: 2000, morale: 38", .room = "doors: [{ at: [20, 6] }]"});
    fight.rules.tuning.ai_attack = 500;
    fight.answer(Action::guard, 3);
    EXPECT_EQ(std::pair(fight.count(CueKind::fled), fight.count(CueKind::broken)), std::pair(1, 0));
    fight.release(Action::guard).press(Action::attack).run(30);
    EXPECT_EQ(fight.count(CueKind::finisher), 1);
}

} // namespace
} // namespace riposte::sim
