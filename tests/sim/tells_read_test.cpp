// The two exchanges that begin with a tell: amber, read by a guard, and teal, read by a brace.
#include "tests/sim/duel.h"

namespace riposte::sim {
namespace {

constexpr const char* shoves = R"(
maneuvers:
  - { id: barge, steps: [{ answer: brace, windup_ticks: 20 }, { windup_ticks: 40 }] }
)";

TEST(ARiposte, TakesNoDamageAndStrikesBackAtOnceForCertain) {
    Fight fight = start({.foe = "puppet: attack"});
    fight.rules.tuning.hit_base = -100;
    fight.answer(Action::guard, 5);
    EXPECT_EQ(damage_marked(fight, Mark::riposte), std::vector{0});
    EXPECT_EQ(damage_marked(fight, Mark::reply), std::vector{7 + 1}) << "the foe is OFF_BALANCE";
    EXPECT_EQ(std::pair(fight.hero().hp, fight["foe"].hp), std::pair(200, 192));
    EXPECT_EQ(stamina_points(fight.hero()), 100);
}

TEST(ARiposte, StrikesBackOnlyWithinReachAndThreeMetres) {
    for (const auto& [x, replies] : {std::pair{13.15, 1U}, {13.25, 0U}}) {
        Fight fight = start(
            {.tables = "weapons: [{ id: pike, reach: 8 }]", .foe = "puppet: attack, weapon: pike"});
        fight["foe"].position = metres(x, 6);
        fight.answer(Action::guard, 5);
        EXPECT_EQ(damage_marked(fight, Mark::reply).size(), replies) << x;
        EXPECT_TRUE(fight["foe"].states.has(State::off_balance));
    }
}

TEST(ARiposte, IsTheWeaponsOwn) {
    Fight fight = start({.tables = "weapons: [{ id: foil, riposte: { percent: 300 } }]",
                         .hero = "weapon: foil",
                         .foe = "puppet: attack"});
    fight.answer(Action::guard, 5);
    EXPECT_EQ(damage_marked(fight, Mark::reply), std::vector{21 + 1});
}

// Two tells that land on tick 60. The seed decides whose comes first.
Fight two_at_once(const char* first, int first_tell, const char* second, int second_tell,
                  std::uint64_t seed) {
    Fight fight = start({.tables = std::string("weapons: [{ id: maul, unguardable: true }]\n") +
                                   "entities: [{ id: second, hp: 200, " + second + " }]",
                         .foe = first,
                         .enemies = "{ entity: second, at: [6.7, 6] }",
                         .encounter = "kind: horde",
                         .seed = seed});
    fight["foe"].mind.think_at = {60 - first_tell};
    fight["second"].mind.think_at = {60 - second_tell};
    fight.run_to(55);
    EXPECT_EQ(fight.seen.telegraphs.size(), 2U);
    fight.hero().stamina = 50 * ticks_per_second;
    return fight;
}

TEST(ARiposte, SparesItsOwnerEveryBlowOfThatTickAndRefundsOneGuard) {
    for (const auto& [other, tell, reads] : {std::tuple{"puppet: attack", 30, 2},
                                             {"puppet: attack, weapon: maul", 45, 1},
                                             {"puppet: reposition", 45, 1}}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Fight fight = two_at_once("puppet: attack", 30, other, tell, seed);
            fight.tap(Action::guard).run_to(60);
            EXPECT_TRUE(fight.seen.telegraphs.empty());
            EXPECT_EQ(fight.count(CueKind::read, Feat::riposte), reads) << other << seed;
            EXPECT_EQ(fight.hero().hp, 200) << other << seed;
            EXPECT_EQ(stamina_points(fight.hero()), 50);
        }
    }
}

TEST(StandingFirm, ReadsEveryOutflankOfThatTick) {
    Fight fight = two_at_once("puppet: reposition", 45, "puppet: reposition", 45, 1);
    fight.tap(Action::brace).run_to(60);
    EXPECT_EQ(fight.count(CueKind::read, Feat::stand_firm), 2);
    EXPECT_EQ(std::pair(fight.hero().hp, stamina_points(fight.hero())), std::pair(200, 50));
}

TEST(ARightAnswer, InOnesOwnIFramesIsStillARead) {
    for (const auto& [foe, action] : {std::pair{"puppet: attack", Action::guard},
                                      {"puppet: attack, weapon: bow", Action::guard},
                                      {"puppet: reposition", Action::brace}}) {
        for (const int before : {3, 20}) {
            Fight fight = start({.tables = "weapons: [{ id: bow, ranged: true }]", .foe = foe});
            fight.hero().timers.iframes_until = {1000};
            fight.answer(action, before);
            fight.run(10);
            EXPECT_EQ(fight.count(CueKind::read), before == 3 ? 1 : 0) << foe;
            EXPECT_EQ(fight.count(CueKind::evaded), before == 3 ? 0 : 1) << foe;
            EXPECT_EQ(fight.hero().hp, 200);
        }
    }
}

// Its shot has just been read, 8 m away.
Fight archer_read() {
    Fight fight = start({.tables = "weapons: [{ id: bow, ranged: true }]\n"
                                   "entities: [{ id: mate, hp: 200, puppet: none }]",
                         .foe = "puppet: attack, weapon: bow",
                         .enemies = "{ entity: mate, at: [12, 1] }"});
    fight["foe"].position = metres(16, 6);
    fight.run_to(fight.next_landing() + 22);
    fight.tap(Action::guard).until(CueKind::returned);
    return fight;
}

TEST(ARipostedShot, FliesBackAtTwiceItsDamage) {
    Fight fight = archer_read();
    fight.run(25);
    EXPECT_EQ(damage_marked(fight, Mark::returned), std::vector{14});
    EXPECT_EQ(std::pair(fight.hero().hp, fight["foe"].hp), std::pair(200, 186));
}

TEST(ARipostedShot, HitsWhoeverOfTheShootersSideIsInTheWay) {
    Fight fight = archer_read();
    fight["mate"].position = metres(12, 6);
    fight.run(25);
    EXPECT_EQ(std::pair(fight["mate"].hp, fight["foe"].hp), std::pair(186, 200));
}

TEST(AFoesRiposte, OnlyUnbalancesAPlayerSinceItHadNoTell) {
    Fight fight = start({});
    fight.press(Action::attack).run(8);
    fight["foe"].doing = {.since = {8},
                          .until = {20},
                          .activity = Activity::guard,
                          .action = Action::guard,
                          .may_read = true};
    fight.inflict(fight["foe"], State::guarded);
    fight.until(CueKind::read);
    EXPECT_TRUE(fight.hero().states.has(State::off_balance));
    EXPECT_EQ(std::pair(fight.hero().hp, fight["foe"].hp), std::pair(200, 200));
}

TEST(AnIgnoredOutflank, GetsBehindAndStrikesThroughAGuardAtOnce) {
    Fight fight = start({.foe = "puppet: reposition, windup_ticks: 10"});
    fight.rules.tuning.hit_base = -100;
    const int lands = fight.press(Action::guard).next_landing();
    EXPECT_EQ(lands - fight.now(), 45);
    fight.run_to(lands);
    EXPECT_EQ(damage_marked(fight, Mark::backstab), std::vector{7 * 130 / 100});
    EXPECT_EQ(fight.hero().states, Flags<State>::of(State::exposed));
    fight.run(18);
    EXPECT_LE(fight["foe"].position.x, fight.hero().position.x - Length{1600}) << "clear of her";
}

TEST(AnOutflank, FollowsOneWhoWalksAwayButPassesThroughIFrames) {
    Fight walking = start({.foe = "puppet: reposition"});
    const int lands = walking.next_landing();
    Fight dashing = walking;
    walking.walk(west).run_to(lands);
    EXPECT_EQ(walking.hero().hp, 191);
    dashing.run_to(lands - 3);
    dashing.press(Action::reposition, north).run_to(lands + 20);
    EXPECT_EQ(dashing.hero().hp, 200);
    EXPECT_EQ(dashing.count(CueKind::outflanked), 0);
}

TEST(StandingFirm, BouncesTheFoeTwoMetresBackOnItsOwnSide) {
    Fight fight = start({.foe = "puppet: reposition"});
    fight.answer(Action::brace, 5);
    const Length from = fight["foe"].position.x;
    EXPECT_GT(from, fight.hero().position.x);
    fight.run(10);
    EXPECT_NEAR((fight["foe"].position.x - from).value, 2000, 10);
    EXPECT_TRUE(fight["foe"].states.has(State::off_balance));
    EXPECT_EQ(std::pair(fight.hero().hp, stamina_points(fight.hero())), std::pair(200, 100));
}

TEST(AnOutflankThatFailsItsRoll, EndsOnTheSideThatItCameFrom) {
    Fight fight = start({.foe = "puppet: reposition"});
    fight.answer(Action::brace, 30);
    fight.run(20);
    EXPECT_EQ(fight.count(CueKind::outflank_failed), 1);
    EXPECT_EQ(fight.count(CueKind::read), 0);
    EXPECT_GT(fight["foe"].position.x, fight.hero().position.x);
    EXPECT_EQ(fight.hero().hp, 200);
}

TEST(AShove, IsToldForFortyFiveTicksAndThrowsItsVictimThroughAGuard) {
    Fight fight = start({.tables = shoves, .foe = "maneuvers: [barge]"});
    have_maneuver_used(fight);
    fight.answer(Action::guard, 5);
    const auto tell = fight.all(CueKind::telegraph)[0].as<cue::Telegraphed>();
    EXPECT_EQ(std::pair(tell.kind, tell.length.value), std::pair(TellKind::shove, 45));
    fight.run(10);
    EXPECT_EQ(fight.hero().hp, 193);
    EXPECT_NEAR(fight.hero().position.x.value, 6000, 10);
}

TEST(AShove, IsReadInItsLastTwelveTicksWhichEndsItsString) {
    for (const auto& [before, read] : {std::pair{0, true}, {11, true}, {12, false}}) {
        Fight fight = start({.tables = shoves, .foe = "maneuvers: [barge]"});
        have_maneuver_used(fight);
        fight.answer(Action::brace, before);
        EXPECT_EQ(fight.count(CueKind::read, Feat::stand_firm), read ? 1 : 0) << before;
        EXPECT_EQ(fight.hero().hp, read ? 200 : 193);
        fight.run(60);
        EXPECT_EQ(fight.count(CueKind::telegraph), read ? 1 : 2);
    }
}

TEST(AShotThatOutlivesItsShooter, BringsNoHarmOnOneWhoHasYielded) {
    Fight fight = start({.tables = R"(
weapons: [{ id: bow, ranged: true }]
entities: [{ id: mate, puppet: none }]
statuses: [{ id: wrath, triggers: [{ when: wounded, effects: [{ kind: damage, amount: 900 }] }] }])",
                         .hero = "statuses: [wrath]",
                         .foe = "puppet: attack, weapon: bow",
                         .enemies = "mate"});
    fight["foe"].position = metres(18, 2);
    fight.run_to(fight.next_landing() + 1);
    fight["foe"].presence = Presence::yielded;
    fight["foe"].doing = {.since = {fight.now()}};
    fight.until(CueKind::triggered);
    EXPECT_EQ(fight["foe"].hp, 200);
}

} // namespace
} // namespace riposte::sim
