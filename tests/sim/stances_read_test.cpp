// The two exchanges that begin with a foe's stance, and what spoils any of the four reads.
#include "game/content/load.h"
#include "sim/reads.h"
#include "tests/sim/duel.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr const char* shield_wall = "statuses: [{ id: wall, flags: [keeps_guard] }]";

bool is_guarded(Fight& fight) {
    return fight["foe"].states.has(State::guarded);
}

TEST(AFoesGuard, ReadByADashEarnsACertainBlowInTheBack) {
    Fight fight = start({.foe = "puppet: guard"});
    fight.rules.tuning.hit_base = -100;
    fight.wait_for_stance("foe", Activity::guard, 10);
    fight.press(Action::reposition, east).run(10);
    EXPECT_EQ(damage_marked(fight, Mark::backstab), std::vector{7 * 250 / 100});
    EXPECT_EQ(fight["foe"].states, Flags<State>::of(State::exposed));
    fight.run(10);
    EXPECT_GE(fight.hero().position.x, fight["foe"].position.x + Length{1600});
}

TEST(AFoesGuard, MakesAutoattackWaitEvenInMidSwing) {
    Fight fight = start({});
    fight.press(Action::attack).run_to(65);
    ASSERT_EQ(fight.hero().doing.activity, Activity::windup);
    fight.send(command::Puppet{fight["foe"].id, Action::guard, true}).run(100);
    EXPECT_EQ(fight.count(CueKind::swing), 1);
    EXPECT_EQ(fight.hero().autoattack, Autoattack::paused);
    fight.until([&] { return !is_guarded(fight); });
    fight.run(13);
    EXPECT_EQ(fight["foe"].hp, 200 - 7 - 7);
}

TEST(AFoesGuard, AbsorbsAndCountersAPressedBlowAndFreesItsOwnSwing) {
    Fight fight = start({.foe = "puppet: guard"});
    fight.rules.tuning.counter_base = 100;
    fight.wait_for_stance("foe", Activity::guard, 10);
    fight["foe"].timers.swing_at = {1000};
    fight.press(Action::attack).until(CueKind::counter);
    EXPECT_EQ(fight["foe"].hp, 197);
    EXPECT_TRUE(fight.hero().states.has(State::off_balance));
    EXPECT_EQ(fight["foe"].timers.swing_at.value, fight.now());
}

TEST(AKeptGuard, RisesAgainAtOnceUntilAnOutflankKeepsItDownForOneHundredAndFiftyTicks) {
    Fight fight = start({.tables = shield_wall, .foe = "statuses: [wall], puppet: attack"});
    fight.hero().timers.iframes_until = {1000};
    fight.press(Action::attack).until(CueKind::hit);
    EXPECT_EQ(fight["foe"].hp, 197);
    fight.run();
    EXPECT_TRUE(is_guarded(fight));
    fight.wait_for_stance("foe", Activity::guard, 5);
    EXPECT_EQ(fight["foe"].hp, 197) << "autoattack has waited";
    fight.press(Action::reposition, east).until(CueKind::read);
    fight.run(149);
    EXPECT_FALSE(is_guarded(fight));
    fight.run();
    EXPECT_TRUE(is_guarded(fight));
}

TEST(AKeptGuard, EndsWithItsStatus) {
    Fight fight = start({.tables = shield_wall, .foe = "statuses: [wall], puppet: none"});
    fight.run();
    ASSERT_TRUE(is_guarded(fight));
    give(fight, fight["foe"], "wall", 0).run();
    EXPECT_FALSE(is_guarded(fight));
}

// The foe has gathered, and attacks as soon as it drops its brace.
Fight against_the_gathered(const char* hero) {
    Fight fight = start({.hero = hero, .foe = "puppet: brace"});
    fight.until(CueKind::gathered);
    fight.send(command::Puppet{fight["foe"].id, Action::attack, true});
    return fight;
}

TEST(AFoesBrace, GathersVisiblyInFiftyFourTicksAndTakesHeart) {
    Fight fight = start({.foe = "puppet: brace"});
    fight.wait_for_stance("foe", Activity::brace, 28);
    EXPECT_EQ(fight.figure(fight["foe"]).gathered_percent, 49);
    fight.run(26);
    EXPECT_EQ(fight.count(CueKind::gathered), 0);
    fight.run();
    EXPECT_EQ(fight.figure(fight["foe"]).gathered_percent, 100);
    EXPECT_EQ(fight["foe"].morale, 80);
}

TEST(AGatheredBlow, IsHeavierAndToldForLongerOnce) {
    Fight fight = against_the_gathered("");
    for (const auto& [tell, damage] : {std::pair{45, 7 * 160 / 100}, {30, 7}}) {
        const int lands = fight.next_landing();
        EXPECT_EQ(lands - fight.now(), tell);
        EXPECT_EQ(fight.seen.telegraphs.at(0).gathered, tell == 45);
        EXPECT_EQ(damage_of(fight.until(CueKind::hit)), damage);
    }
}

TEST(AGatheredBlow, NeverStopsAPlayerSurvivingTwoHits) {
    for (const auto& [hero, damage] : {std::pair{"hp: 23", 11}, {"hp: 22", 10}, {"hp: 12", 7}}) {
        EXPECT_EQ(damage_of(against_the_gathered(hero).until(CueKind::hit)), damage) << hero;
    }
}

TEST(AStrikeAtABrace, SwingsAtOnceStaggersAndSpillsWhatWasGathered) {
    Fight fight = start({.foe = "puppet: brace"});
    fight.until(CueKind::gathered);
    fight.hero().timers.swing_at = {fight.now() + 50};
    fight.press(Action::attack).run(13);
    EXPECT_EQ(damage_marked(fight, Mark::strike_brace), std::vector{7 * 150 / 100});
    EXPECT_TRUE(fight["foe"].states.has(State::staggered));
    EXPECT_EQ(fight.figure(fight["foe"]).gathered_percent, 0);
}

TEST(AStrikeAtABrace, IsNeverMadeByAutoattack) {
    Fight fight = start({.foe = "puppet: brace"});
    fight.press(Action::attack).run(600);
    EXPECT_GT(fight.count(CueKind::gathered), 1);
    EXPECT_EQ(fight.count(CueKind::read), 0);
}

TEST(Mashing, AnAttackOrADashWithinFortyTicksOfOneThatWasNoReadIsNoRead) {
    for (const auto& [foe, stance, action] :
         {std::tuple{"puppet: brace", Activity::brace, Action::attack},
          {"puppet: guard", Activity::guard, Action::reposition}}) {
        for (const auto& [gap, reads] : {std::pair{39, 0}, {40, 1}}) {
            Fight fight = start({.foe = foe});
            fight.rules.tuning.dash_distance = {};
            fight["foe"].mind.think_at = {35};
            fight.press(action, west).run(gap);
            ASSERT_EQ(fight["foe"].doing.activity, stance);
            fight.press(action, east).run(20);
            EXPECT_EQ(fight.count(CueKind::read), reads) << foe << gap;
        }
    }
}

TEST(Mashing, ABraceWithinThirtyTicksOfDroppingOneIsNoRead) {
    for (const auto& [gap, reads] : {std::pair{29, 0}, {30, 1}}) {
        Fight fight = start({.foe = "puppet: reposition"});
        const int lands = fight.press(Action::brace).next_landing();
        fight.run_to(lands - 5 - gap - 1);
        fight.release(Action::brace).run_to(lands - 5 - 1);
        fight.press(Action::brace).run_to(lands);
        EXPECT_EQ(fight.count(CueKind::read), reads) << gap;
    }
}

TEST(Mashing, NeverPassesADrill) {
    for (const auto& [foe, feat, action] : {std::tuple{"brace", "strike_brace", Action::attack},
                                            {"guard", "outflank_guard", Action::reposition},
                                            {"attack", "riposte", Action::guard},
                                            {"reposition", "stand_firm", Action::brace}}) {
        const Fight drill =
            start({.hero = "hp: 2000",
                   .foe = std::string("immortal: true, puppet: ") + foe,
                   .encounter =
                       std::string("objective: { kind: perform, count: 1, feat: ") + feat + "}"});
        for (const int period : {1, 7, 20}) {
            Fight fight = drill;
            fight.rules.tuning.stamina_per_second = 1000;
            fight.rules.tuning.stamina_delay_ticks = {};
            while (fight.now() < 900) {
                fight.tap(action).run(period);
            }
            EXPECT_EQ(fight.seen.objective.progress, 0) << feat << " every " << period;
        }
    }
}

TEST(APlayerOffBalance, MakesNoneOfTheFourReadsAndIsToldSo) {
    for (const auto& [foe, action] : {std::pair{"puppet: attack", Action::guard},
                                      {"puppet: reposition", Action::brace},
                                      {"puppet: guard", Action::reposition},
                                      {"puppet: brace", Action::attack}}) {
        for (const bool steady : {true, false}) {
            Fight fight = start({.foe = foe});
            fight.until([&] { return fight["foe"].doing.activity != Activity::idle; });
            fight.run_to(fight["foe"].doing.until.value - 5);
            if (!steady) {
                fight.inflict(fight.hero(), State::off_balance);
            }
            EXPECT_NE(spoiled_reads(fight.rules, fight.world, PlayerId::at(0)).has(action), steady);
            fight.press(action, east).run(20);
            EXPECT_EQ(fight.count(CueKind::read), steady ? 1 : 0) << foe;
        }
    }
}

TEST(APrompt, ToReadAStanceIsRightOnEveryTickThatItShows) {
    constexpr const char* tables = R"(
maneuvers:
  - { id: ward, stance: guard, windup_ticks: 25, cooldown_ticks: 1 }
  - { id: crouch, stance: brace, windup_ticks: 25, cooldown_ticks: 1 })";
    for (const auto& [foe, action] : {std::pair{"maneuvers: [ward]", Action::reposition},
                                      {"maneuvers: [crouch]", Action::attack}}) {
        Fight fight = start({.tables = tables, .foe = foe});
        fight.tracing = false;
        have_maneuver_used(fight);
        int offered = 0;
        for (int tick = 0; tick < 30; ++tick) {
            fight.run();
            for (const int recovering : {0, 12}) {
                Fight trial = fight;
                trial.hero().doing = {.since = {trial.now()},
                                      .until = {trial.now() + recovering},
                                      .activity = Activity::recovery};
                if (offer_for_stance(trial.rules, trial.world, trial.hero(), trial["foe"]) ==
                    ReadOffer::open) {
                    ++offered;
                    trial.press(action, east).run(30);
                    EXPECT_EQ(trial.count(CueKind::read), 1) << foe << tick << ' ' << recovering;
                }
            }
        }
        EXPECT_EQ(offered, 24 + 13) << foe;
    }
}

TEST(APrompt, NeverAsksForWhatCannotBePaidFor) {
    Fight fight = start({.foe = "puppet: guard"});
    fight.wait_for_stance("foe", Activity::guard, 5);
    const auto offers = [&](int stamina) {
        fight.hero().stamina = stamina * ticks_per_second;
        return std::array{
            offer_for_stance(fight.rules, fight.world, fight.hero(), fight["foe"]),
            offer_for_tell(fight.rules, fight.world, fight.hero(), TellKind::attack, {5}),
            offer_for_tell(fight.rules, fight.world, fight.hero(), TellKind::shove, {5})};
    };
    using enum ReadOffer;
    EXPECT_EQ(offers(25), (std::array{open, open, open}));
    EXPECT_EQ(offers(24), (std::array{no_stamina, open, open}));
    EXPECT_EQ(offers(14), (std::array{no_stamina, no_stamina, open}));
    EXPECT_EQ(offers(9), (std::array{no_stamina, no_stamina, no_stamina}));
}

TEST(Reach, IsMeasuredToTheBodysEdgeAndAPlayerStepsInOneMetre) {
    // 1.8 m of reach, and 0.8 m of body.
    for (const auto& [x, hits, moves] : {std::tuple{10.55, true, false},
                                         {10.65, true, true},
                                         {11.55, true, true},
                                         {11.65, false, false}}) {
        Fight fight = start({.foe = "puppet: none, radius: 0.8"});
        fight["foe"].position = metres(x, 6);
        fight.press(Action::attack).run(20);
        EXPECT_EQ(fight["foe"].hp, hits ? 193 : 200) << x;
        EXPECT_EQ(fight.hero().position != metres(8, 6), moves) << x;
    }
}

TEST(Reach, AHeroWhoAttacksAndStandsReachesTheOgreWhoIsHittingHer) {
    const game::SharedPack pack = game::load_pack("packs/gatehouse");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Fight fight("doorman", seed, pack->rules);
        fight.hero().hp = fight.hero().max_hp = fight.hero().base_hp = 5000;
        fight.press(Action::attack).run(900);
        const auto hits_on = [&](const Fighter& victim) {
            return std::ranges::count(fight.all(CueKind::hit), victim.id, &Cue::target);
        };
        EXPECT_GE(hits_on(fight.hero()), 2);
        EXPECT_GE(hits_on(fight["ogre"]), 4) << seed;
    }
}

} // namespace
} // namespace riposte::sim
