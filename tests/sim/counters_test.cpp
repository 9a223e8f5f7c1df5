#include "tests/sim/fight.h"
#include "tests/sim/property.h"

namespace riposte::sim {
namespace {

TEST(Guard, AbsorbsOneBlowAndThenClears) {
    Fight fight("attacker");
    fight.without_luck().press(Action::guard);
    const Cue first = fight.until(CueKind::hit);
    EXPECT_EQ(std::pair(damage_of(first), first.as<cue::Hit>().guard_stopped), std::pair(3, 4));
    EXPECT_FALSE(fight.hero().states.has(State::guarded));
    EXPECT_EQ(fight.hero().morale, 73);
    EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 7);
}

TEST(Guard, EndsOnReleaseOrAnotherAction) {
    Fight fight("dummy");
    fight.press(Action::guard).run(40);
    fight.release(Action::guard).run();
    EXPECT_FALSE(fight.hero().states.has(State::guarded));
    fight.press(Action::guard).run(40);
    EXPECT_TRUE(fight.hero().states.has(State::guarded));
    fight.press(Action::attack).run();
    EXPECT_FALSE(fight.hero().states.has(State::guarded));
}

TEST(Guard, IsIgnoredByAnUnguardableBlowWithItsLongerTell) {
    Fight fight("crusher");
    fight.without_luck().answer(Action::guard, 3);
    EXPECT_EQ(fight.all(CueKind::telegraph)[0].as<cue::Telegraphed>().length.value, 45);
    EXPECT_EQ(fight.all(CueKind::hit)[0].as<cue::Hit>().damage, 7);
    EXPECT_EQ(fight.count(CueKind::read), 0);
}

TEST(Guard, MayCounterAndMayBeBrokenForOneBeat) {
    Fight fight("attacker");
    fight.without_luck().rules.tuning.counter_base = 100;
    fight.rules.tuning.breakthrough_max = 100;
    fight["attacker"].stats.attack = 25;
    fight.press(Action::guard).until(CueKind::guard_broken);
    EXPECT_TRUE(fight["attacker"].states.has(State::off_balance));
    fight.release(Action::guard).run(59);
    EXPECT_TRUE(fight.hero().states.has(State::off_balance));
    fight.run();
    EXPECT_FALSE(fight.hero().states.has(State::off_balance));
}

TEST(Riposte, NeedsAGuardInTheTellsLastTwelveTicks) {
    for (const auto& [before, reads] : {std::pair{0, 1}, {11, 1}, {12, 0}}) {
        Fight fight("attacker");
        const int lands = fight.without_luck().next_landing();
        fight.run_to(lands - before - 1);
        EXPECT_EQ(fight.seen.telegraphs[0].readable, reads == 1) << "the tell shows the window";
        fight.tap(Action::guard).run_to(lands);
        EXPECT_EQ(fight.count(CueKind::read, Feat::riposte), reads) << before;
    }
}

TEST(Riposte, NeverLosesToADie) {
    check_property(40, [](std::uint64_t seed) {
        Fight fight("bodyguard", seed);
        fight["attacker"].stats.attack = 12; // 18 damage, and a breakthrough that would often pass
        fight["bodyguard"].position =
            metres(5.8, 6); // out of the swing, but near enough to step in
        fight["bodyguard"].mind.think_at = fight.hero().timers.swing_at = {1000};
        fight.answer(Action::guard, 5);
        RC_ASSERT(fight.count(CueKind::roll) == 0);
        RC_ASSERT(fight.hero().hp == 200);
        RC_ASSERT(fight["attacker"].states.has(State::off_balance));
        RC_ASSERT(stamina_points(fight.hero()) == 100);
        RC_ASSERT(fight.seen.players[0].swing_in.value == 0);
    });
}

TEST(Riposte, IsNotEarnedByAGuardRaisedAgainWithinThirtyTicks) {
    for (const auto& [gap, reads] : {std::pair{29, 0}, {30, 1}}) {
        Fight fight("attacker");
        fight.without_luck().press(Action::guard);
        Fight scout = fight;
        const int lands = scout.next_landing();
        fight.run_to(lands - 5 - gap - 1);
        fight.release(Action::guard).run_to(lands - 5 - 1);
        fight.press(Action::guard).run_to(lands);
        EXPECT_EQ(fight.count(CueKind::read), reads) << gap;
    }
}

TEST(Riposte, AnAssistWidensTheWindowAndAnotherSoftensBlows) {
    Fight fight("attacker");
    fight.without_luck().send(command::SetAssist{Assist::wider_reads, 8});
    fight.answer(Action::guard, 19);
    EXPECT_EQ(fight.count(CueKind::read), 1);
    fight.send(command::SetAssist{Assist::less_damage, 50});
    EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 3);
}

TEST(Brace, InATellsLastTwelveTicksStopsAnOutflank) {
    for (const auto& [before, reads] : {std::pair{0, true}, {11, true}, {12, false}}) {
        Fight fight("flanker");
        fight.without_luck().rules.tuning.reposition_base = 200;
        fight.answer(Action::brace, before);
        EXPECT_EQ(fight.count(CueKind::read, Feat::stand_firm), reads ? 1 : 0) << before;
        EXPECT_EQ(fight["flanker"].states.has(State::off_balance), reads);
        EXPECT_EQ(fight.hero().states.has(State::exposed), !reads);
        EXPECT_GE(fight.all(CueKind::telegraph)[0].as<cue::Telegraphed>().length.value, 27);
    }
}

TEST(Brace, RollsAgainstBeingMovedWhileHeldAndForABeatAfter) {
    for (const auto& [after, rolls] : {std::pair{0, true}, {40, true}, {60, false}}) {
        Fight fight("bracer");
        fight.without_luck().rules.tuning.brace_stabilize_chance = 100;
        fight.wait_for_stance("bracer", Activity::brace, 1);
        if (after > 0) {
            fight.send(command::Puppet{.target = fight["bracer"].id, .on = true});
            fight.wait_for_stance("bracer", Activity::idle, after);
        }
        const Vec2 before = fight["bracer"].position;
        fight.use("kick").run(25);
        EXPECT_EQ(fight.count(CueKind::stabilized), rolls ? 1 : 0) << after;
        EXPECT_EQ(fight["bracer"].position == before, rolls) << after;
    }
}

TEST(Stances, ShedOffBalanceButNotInItsFirstThirtyTicks) {
    for (const Action stance : {Action::guard, Action::brace}) {
        Fight fight("dummy");
        fight.inflict(fight.hero(), State::off_balance, 60);
        fight.press(stance).run(29);
        EXPECT_TRUE(fight.hero().states.has(State::off_balance));
        fight.run();
        EXPECT_FALSE(fight.hero().states.has(State::off_balance));
    }
}

TEST(Outflank, InAGuardsFirstSixtyTicksIsCertain) {
    for (const auto& [age, certain] : {std::pair{59, true}, {60, false}}) {
        Fight fight("guarder");
        fight.without_luck().wait_for_stance("guarder", Activity::guard, age);
        EXPECT_EQ(fight.odds("guarder").outflank.total, certain ? 100 : 0);
        EXPECT_EQ(fight.figure(fight["guarder"]).readable, certain);
        fight.select(fight["guarder"]).press(Action::reposition, east).run();
        EXPECT_EQ(fight["guarder"].states.has(State::guarded), !certain);
        EXPECT_EQ(fight.hero().states.has(State::off_balance), !certain);
        EXPECT_TRUE(fight.figure(fight.hero()).invulnerable) << "a failure still dashes";
        fight.run(18);
        EXPECT_EQ(fight["guarder"].states.has(State::exposed), certain);
        EXPECT_EQ(fight.hero().position.x > fight["guarder"].position.x, certain)
            << "a failure ends on the side that it came from";
    }
}

TEST(Outflank, PressedInTimeIsCertainThoughItWaitsInTheBuffer) {
    Fight fight("guarder");
    fight.without_luck().wait_for_stance("guarder", Activity::guard, 58);
    fight.hero().doing = {
        .since = {fight.now()}, .until = {fight.now() + 12}, .activity = Activity::recovery};
    fight.select(fight["guarder"]).press(Action::reposition, east).run(12);
    EXPECT_EQ(fight.count(CueKind::read, Feat::outflank_guard), 1);
}

TEST(Riposte, UnbalancesEvenOneWhoHasJustBraced) {
    Fight fight("attacker");
    fight.without_luck().rules.tuning.brace_stabilize_chance = 100;
    fight["attacker"].timers.braced_until = forever;
    fight.answer(Action::guard, 5);
    EXPECT_TRUE(fight["attacker"].states.has(State::off_balance));
}

TEST(Reads, AReaderForeseesAutomaticSwingsWhichThenWaitUnpunished) {
    Fight fight("reader");
    fight.rules.tuning.ai_attack = fight.rules.tuning.ai_brace = 10;
    fight.press(Action::attack).run(1200);
    EXPECT_EQ(fight.chance(RollKind::read), 100);
    EXPECT_GT(fight.count(CueKind::state_gained, State::guarded), 0);
    EXPECT_EQ(fight.count(CueKind::read, Feat::riposte), 0);
}

TEST(Drills, AMasterComesWithinReachAndCanBeOutflankedUnselected) {
    Fight fight("guarder");
    fight["guarder"].position = metres(14, 6);
    fight.without_luck().wait_for_stance("guarder", Activity::guard, 5);
    EXPECT_TRUE(within(fight.hero().position, fight["guarder"].position,
                       fight.rules.tuning.melee_reach + fight.hero().radius));
    fight.press(Action::reposition).run();
    EXPECT_EQ(fight.count(CueKind::read, Feat::outflank_guard), 1);
}

TEST(Outflank, NeedsAimWithinThirtyDegreesInTheEngagedBand) {
    for (const auto& [degrees, x, rolls] :
         {std::tuple{28, 8.0, 1}, {33, 8.0, 0}, {0, 6.95, 1}, {0, 6.85, 0}}) {
        Fight fight("dummy");
        fight.hero().position = metres(x, 6);
        fight.select(fight["dummy"]).press(Action::reposition, heading_at({degrees})).run();
        EXPECT_EQ(fight.count(CueKind::roll, RollKind::reposition), rolls) << degrees << ' ' << x;
    }
}

TEST(Exposed, EndsOnAHitOrAfterTwoBeats) {
    Fight fight("dummy");
    fight.without_luck().rules.tuning.reposition_base = 200;
    fight.select(fight["dummy"]).press(Action::reposition, east).run(120);
    Fight struck = fight;
    EXPECT_TRUE(fight["dummy"].states.has(State::exposed));
    fight.run();
    EXPECT_FALSE(fight["dummy"].states.has(State::exposed));
    struck.inflict(struck["dummy"], State::exposed);
    EXPECT_EQ(struck.press(Action::attack).until(CueKind::hit).as<cue::Hit>().damage, 9);
    EXPECT_FALSE(struck["dummy"].states.has(State::exposed));
}

TEST(AttackOnABrace, PressedInItsFirstSixtyTicksCannotMiss) {
    for (const auto& [age, hits] : {std::pair{59, 1}, {60, 0}}) {
        Fight fight("bracer");
        fight.without_luck().rules.tuning.hit_base = -100;
        fight.rules.tuning.glance_margin = 0;
        fight.wait_for_stance("bracer", Activity::brace, age);
        fight.press(Action::attack).run(100);
        EXPECT_EQ(fight.count(CueKind::hit), hits)
            << "only the next swing, and not the automatic one after";
        EXPECT_EQ(fight.count(CueKind::read, Feat::strike_brace), hits);
    }
}

TEST(Reads, TheAiMakesThemOnlyWithItsReadChance) {
    for (const int chance : {0, 100}) {
        Fight fight("reader");
        Entity& reader = fight.rules.entities[fight["reader"].entity.index()];
        reader.read_chance = chance;
        fight.rules.tuning.player_windup_ticks = {45}; // slow enough to be seen
        fight.rules.tuning.ai_brace = fight.rules.tuning.ai_attack =
            fight.rules.tuning.ai_reposition = -100;
        fight.rules.tuning.ai_stance_ticks = {1};
        fight.rules.tuning.restance_ticks = {};
        fight.rules.tuning.guard_stamina = 0;
        while (fight.now() < 900) {
            fight.press(Action::attack).run(20);
        }
        EXPECT_EQ(fight.count(CueKind::read, Feat::riposte) > 0, chance > 0);
    }
}

} // namespace
} // namespace riposte::sim
