#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

std::vector<int> hero_swing_ticks(const Fight& fight) {
    std::vector<int> ticks;
    for (const Cue& cue : fight.all(CueKind::swing)) {
        if (cue.source_player) {
            ticks.push_back(cue.tick.value);
        }
    }
    return ticks;
}

TEST(Autoattack, OnePressSwingsOnceABeat) {
    Fight fight("dummy");
    fight.without_luck().press(Action::attack).run();
    EXPECT_EQ(fight.figure(fight.hero()).activity, Activity::windup) << "it shows at once";
    EXPECT_EQ(fight.hero().autoattack, Autoattack::attacking);
    fight.run(140);
    EXPECT_EQ(hero_swing_ticks(fight), (std::vector{13, 73, 133}));
    EXPECT_EQ(fight["dummy"].hp, 179);
    EXPECT_EQ(fight.count(CueKind::fight_started), 1);
}

TEST(Autoattack, NeitherPressingAgainNorSwitchingTargetShortensIt) {
    Fight fight("two-dummies");
    fight.without_luck();
    for (int tick = 0; tick < 140; ++tick) {
        fight.select(fight[tick % 2 == 0 ? "dummy" : "knight"]).press(Action::attack).run();
    }
    EXPECT_EQ(hero_swing_ticks(fight), (std::vector{13, 73, 133}));
}

TEST(Autoattack, PausesOutOfReachOrOnADeadTargetAndStopsWithNoFoes) {
    Fight fight("last-ally");
    fight.without_luck().rules.tuning.opening_ticks = forever;
    fight.press(Action::attack).until(CueKind::defeated);
    fight.run();
    EXPECT_EQ(fight.hero().autoattack, Autoattack::paused);
    fight.select(fight["plain"]).run();
    EXPECT_EQ(fight.hero().autoattack, Autoattack::paused);
    fight.until(CueKind::fight_ended, 3000);
    EXPECT_EQ(fight.hero().autoattack, Autoattack::stopped);
    EXPECT_FALSE(fight.hero().target);
}

TEST(Autoattack, CarriesOnWithAFoeInReachOnceItsTargetFalls) {
    Fight fight("two-dummies");
    fight["dummy"].hp = 1;
    fight.without_luck().select(fight["dummy"]).press(Action::attack).until(CueKind::defeated);
    EXPECT_EQ(fight.until(CueKind::hit).target, fight["knight"].id);
}

TEST(Autoattack, AHeldStanceCancelsTheWindupWhichRestartsInFull) {
    for (const Action stance : {Action::guard, Action::brace}) {
        Fight fight("dummy");
        fight.press(Action::attack).run_to(65);
        fight.press(stance).run_to(200);
        fight.release(stance).run(20);
        EXPECT_EQ(hero_swing_ticks(fight), (std::vector{13, 213}));
    }
}

TEST(Combo, OnePressBeforeEachSwingClimbsAndAMistimedOneResets) {
    const auto second_blow = [](std::initializer_list<int> presses) {
        Fight fight("dummy");
        fight.without_luck().arm("chain-blade");
        EXPECT_EQ(fight.press(Action::attack).until(CueKind::hit).as<cue::Hit>().damage, 12);
        for (const int tick : presses) {
            fight.run_to(tick - 1);
            fight.press(Action::attack);
        }
        return fight.until(CueKind::hit).as<cue::Hit>().damage;
    };
    EXPECT_EQ(second_blow({61}), 15);
    EXPECT_EQ(second_blow({73}), 15);
    EXPECT_EQ(second_blow({60}), 10);
    EXPECT_EQ(second_blow({65, 68}), 10);
    EXPECT_EQ(second_blow({}), 10);
}

TEST(Combo, AWoundResetsIt) {
    Fight fight("attacker");
    fight.without_luck().hero().combo = 1;
    fight.until(CueKind::hit);
    EXPECT_EQ(fight.hero().combo, 0);
}

TEST(Stamina, EachActionHasItsCostAndItReturnsAfterAPause) {
    using enum Action;
    for (const auto& [action, cost] :
         {std::pair{attack, 0}, {guard, 15}, {brace, 10}, {reposition, 25}, {disengage, 20}}) {
        Fight fight("dummy");
        fight.tap(action).run(46);
        EXPECT_EQ(fight.seen.players[0].stamina, 100 - cost) << name_of(action);
        fight.run(30);
        EXPECT_EQ(fight.seen.players[0].stamina, std::min(100, 110 - cost)) << name_of(action);
    }
    Fight holding("dummy");
    holding.press(guard).run(61);
    EXPECT_EQ(holding.seen.players[0].stamina, 85);
}

TEST(Buffer, APressWaitsTenTicksAndNoMore) {
    for (const int early : {10, 11}) {
        Fight fight("dummy");
        fight.press(Action::reposition, north).run_to(18 - early); // free again on tick 19
        fight.press(Action::guard).run(30);
        EXPECT_EQ(fight.count(CueKind::action, Action::guard), early == 10 ? 1 : 0);
        EXPECT_EQ(fight.count(CueKind::refused, Refusal::busy), early == 10 ? 0 : 1);
    }
}

TEST(Buffer, APressOnEveryTickOfAnImpactFiresExactlyOnce) {
    for (const char* scenario : {"dummy", "attacker"}) { // landing a blow, and taking one
        for (int delay = 0; delay < 12; ++delay) {
            Fight fight(scenario);
            fight.without_luck();
            if (std::string_view(scenario) == "dummy") {
                fight.press(Action::attack);
            }
            const int impact = fight.until(CueKind::hit).tick.value;
            fight.run(delay);
            fight.tap(Action::guard).run(25);
            ASSERT_EQ(fight.count(CueKind::action, Action::guard), 1) << scenario << delay;
            EXPECT_EQ(fight.all(CueKind::state_gained).back().tick.value, impact + 12);
        }
    }
}

TEST(Buffer, APressDoesNotAgeDuringAStagger) {
    Fight fight("attacker");
    fight.without_luck().rules.tuning.heavy_blow_percent = 1;
    const int impact = fight.until(CueKind::hit).tick.value;
    EXPECT_EQ(fight.press(Action::brace).until(CueKind::action).tick.value, impact + 30);
    EXPECT_EQ(fight.count(CueKind::action, Action::brace), 1);
}

TEST(Buffer, ARefusalSaysWhy) {
    Fight fight("dummy");
    fight.hero().stamina = 0;
    EXPECT_EQ(fight.press(Action::guard).until(CueKind::refused).as<cue::Refused>().reason,
              Refusal::stamina);
    fight.inflict(fight.hero(), State::pinned);
    for (const Action action : {Action::reposition, Action::disengage}) {
        EXPECT_EQ(fight.press(action).until(CueKind::refused).as<cue::Refused>().reason,
                  Refusal::pinned);
    }
    const Vec2 before = fight.hero().position;
    fight.walk(west).run(20);
    EXPECT_EQ(fight.hero().position, before);
}

TEST(Buffer, AnAnswerInTheReadWindowCutsRecoveryShort) {
    Fight fight("attacker");
    const int lands = fight.without_luck().next_landing();
    fight.run_to(lands - 21);
    fight.press(Action::attack).run_to(lands - 4); // its own blow has just landed
    ASSERT_EQ(fight.hero().doing.activity, Activity::recovery);
    fight.tap(Action::guard).run_to(lands);
    EXPECT_EQ(fight.count(CueKind::read, Feat::riposte), 1);
}

TEST(Moving, WalkingIsFourMetresASecondAndHalfThatInASwing) {
    Fight fight("shooter");
    fight.walk(west).run(30);
    EXPECT_NEAR(fight.hero().position.x.value, 6000, 15);
    fight.press(Action::attack).run(24);
    EXPECT_NEAR(fight.hero().position.x.value, 5200, 25);
    fight.walk({30000, 0}).run();
    EXPECT_LT(fight.hero().position.x.value, 5300) << "an overlong stick is no faster";
}

TEST(Dash, CoversThreeMetresInEighteenTicksAndNeverFails) {
    Fight fight("dummy");
    fight.without_luck().select(fight["dummy"]).press(Action::reposition, west).run(18);
    EXPECT_EQ(fight.hero().doing.activity, Activity::dash);
    EXPECT_EQ(fight.hero().position, metres(5, 6));
    fight.run();
    EXPECT_EQ(fight.hero().doing.activity, Activity::idle);
    EXPECT_EQ(fight.count(CueKind::roll), 0);
}

TEST(Dash, HasIFramesOnTicksOneToTen) {
    for (const auto& [dash_tick, evades] :
         {std::pair{0, false}, {1, true}, {10, true}, {11, false}}) {
        Fight fight("attacker");
        fight.without_luck().rules.tuning.dash_distance = {};
        const int lands = fight.next_landing();
        fight.run_to(lands - dash_tick);
        fight.press(Action::reposition, west).run_to(lands);
        EXPECT_EQ(fight.count(CueKind::evaded), evades ? 1 : 0) << dash_tick;
        EXPECT_EQ(fight.count(CueKind::roll, RollKind::hit), evades ? 0 : 1) << dash_tick;
    }
}

TEST(Wounds, GiveAPlayerThirtyTicksOfIFrames) {
    for (const auto& [gap, hits] : {std::pair{30, 1}, {31, 2}}) {
        Fight fight("attacker");
        fight.without_luck();
        fight.rules.weapons[default_weapon.index()].attack_interval = Ticks{gap};
        fight.rules.tuning.windup_ticks = {10};
        fight.until(CueKind::hit);
        fight.run(gap);
        EXPECT_EQ(fight.count(CueKind::swing), 2);
        EXPECT_EQ(fight.count(CueKind::hit), hits);
    }
}

TEST(Tells, LastThirtyTicksAndLockTheirAimForTheLastEighteen) {
    Fight fight("attacker");
    const int lands = fight.without_luck().next_landing();
    EXPECT_EQ(lands - fight.now(), 30);
    fight.walk(north).run_to(lands - 20);
    const Area tracking = fight.seen.telegraphs[0].area;
    fight.run();
    const Area locked = fight.seen.telegraphs[0].area;
    EXPECT_NE(tracking.heading, locked.heading);
    EXPECT_TRUE(fight.seen.telegraphs[0].locked);
    fight.run_to(lands - 1);
    EXPECT_EQ(fight.seen.telegraphs[0].area.heading, locked.heading);
    EXPECT_EQ(fight.seen.telegraphs[0].area.origin, locked.origin);
}

TEST(Tells, ABlowTouchesExactlyTheAreaShown) {
    for (const auto& [beyond, hits] : {std::pair{-5, 1}, {5, 0}}) {
        Fight fight("attacker");
        fight.run_to(fight.without_luck().next_landing() - 1);
        const Area area = fight.seen.telegraphs[0].area;
        fight.hero().position = area.origin + area.heading * (area.reach + Length{beyond});
        fight.run();
        EXPECT_EQ(fight.count(CueKind::hit), hits);
        EXPECT_EQ(fight.count(CueKind::whiff), 1 - hits);
    }
}

TEST(Tells, AFoeLungesAfterOneWhoOnlyWalksAwayUnlessItIsPinned) {
    for (const auto& [head_start, pinned] : {std::pair{30, false}, {18, false}, {30, true}}) {
        Fight fight("attacker");
        const int lands = fight.without_luck().next_landing();
        if (pinned) {
            fight.inflict(fight["attacker"], State::pinned);
        }
        fight.run_to(lands - head_start);
        fight.walk(west).run_to(lands);
        EXPECT_EQ(fight.count(CueKind::hit), pinned ? 0 : 1) << head_start;
    }
}

TEST(Combo, ACancelledSwingDoesNotSpoilTheNext) {
    Fight fight("dummy");
    fight.without_luck().arm("chain-blade");
    fight.press(Action::attack).run(4);
    fight.tap(Action::guard).run(14);
    fight.press(Action::attack).run();
    EXPECT_EQ(fight.odds("dummy").damage_max.total, 12) << "the forecast counts the step";
    EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 12);
}

TEST(Tells, AtMostTwoAreAimedAtAPlayerExceptInAHorde) {
    for (const EncounterKind kind : {EncounterKind::fight, EncounterKind::horde}) {
        Fight fight("ring");
        fight.rules.encounters[fight.world.progress.encounter.index()].kind = kind;
        std::size_t most = 0;
        for (int tick = 0; tick < 600; ++tick) {
            fight.run();
            most = std::max(most, fight.seen.telegraphs.size());
        }
        EXPECT_TRUE(kind == EncounterKind::horde ? most > 3 : most == 2) << most;
    }
}

TEST(Blows, AMissCostsTheDefenderStaminaAndStillDrawsThreat) {
    Fight fight("dummy");
    fight.without_luck().rules.tuning.hit_base = -100;
    fight.rules.tuning.glance_margin = 0;
    fight.press(Action::attack).until(CueKind::miss);
    EXPECT_EQ(stamina_points(fight["dummy"]), 95);
    EXPECT_EQ(fight["dummy"].mind.grudges[0].against, fight.hero().id);
    fight.rules.tuning.glance_margin = 100;
    const Cue glance = fight.until(CueKind::hit);
    EXPECT_TRUE(marks_of(glance).has(Mark::glance));
    EXPECT_EQ(damage_of(glance), 3);
}

TEST(Blows, TwoFightersCanFellEachOther) {
    Fight fight("attacker");
    fight.without_luck().hero().hp = fight["attacker"].hp = 1;
    fight.run_to(fight.next_landing() - 13);
    fight.press(Action::attack).until(CueKind::defeated);
    EXPECT_EQ(fight.count(CueKind::defeated), 2);
}

TEST(Metered, AChanceFiresByFillingItsMeter) {
    std::vector<int> damage;
    for (const std::uint64_t seed : {1U, 2U}) {
        Fight fight("metered", seed);
        fight.rules.tuning.knockback = {};
        fight.rules.weapons[default_weapon.index()].damage_max = 13;
        EXPECT_EQ(fight.odds("dummy").glance, 30);
        fight.press(Action::attack).run(4 * 60);
        for (const Cue& hit : fight.all(CueKind::hit)) {
            damage.push_back(damage_of(hit));
        }
        EXPECT_EQ(fight.seen.players[0].meters[index_of(RollKind::hit)], 30);
    }
    // 50 + 70 fires, 20 + 70 glances, and then it fires twice; the seed changes nothing.
    EXPECT_EQ(damage, (std::vector{10, 5, 10, 10, 10, 5, 10, 10}));
}

} // namespace
} // namespace riposte::sim
