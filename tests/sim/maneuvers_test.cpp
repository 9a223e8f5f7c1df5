#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

Fight against(std::string_view scenario) {
    Fight fight(scenario);
    fight.without_luck();
    return fight;
}

Refusal refusal_for(Fight& fight, std::string_view maneuver) {
    return fight.use(maneuver).until(CueKind::refused).as<cue::Refused>().reason;
}

TEST(Maneuvers, CostStaminaCoolDownAndDelayTheSwingButLeaveAutoattackOn) {
    Fight fight = against("dummy");
    fight.press(Action::attack).run_to(30);
    EXPECT_EQ(fight.use("smash").until(CueKind::hit).as<cue::Hit>().damage, 14);
    EXPECT_EQ(stamina_points(fight.hero()), 70);
    EXPECT_EQ(refusal_for(fight, "smash"), Refusal::cooldown);
    EXPECT_EQ(fight.until(CueKind::hit).tick.value, 73 + 25);
}

TEST(Maneuvers, CheckRangePrerequisitesAndResources) {
    Fight fight = against("dummy");
    EXPECT_EQ(refusal_for(fight, "execute"), Refusal::prerequisite);
    EXPECT_EQ(refusal_for(fight, "last-word"), Refusal::resource);
    fight.inflict(fight["dummy"], State::exposed);
    EXPECT_EQ(fight.use("execute").until(CueKind::hit).as<cue::Hit>().damage, 9);
    Fight far = against("survive");
    EXPECT_EQ(refusal_for(far, "smash"), Refusal::out_of_range);
    Fight drifter = against("dusty");
    drifter.hero().traits.set(Trait::autoattacks);
    drifter.use("last-word").run();
    EXPECT_EQ(drifter.hero().resources[1], 0);
    EXPECT_EQ(drifter.hero().autoattack, Autoattack::stopped);
}

TEST(Maneuvers, NeedALineOfSight) {
    Fight fight = against("maze");
    fight["plain"].position = metres(7, 2);
    EXPECT_EQ(refusal_for(fight, "net"), Refusal::out_of_range);
}

TEST(Maneuvers, TakeTheirTerrainBonus) {
    Fight fight = against("grounds");
    fight.hero().position = metres(16.5, 6);
    fight["dummy"].position = metres(17.8, 6);
    EXPECT_EQ(fight.use("smash").until(CueKind::hit).as<cue::Hit>().damage, 19);
}

TEST(Maneuvers, AnAreaTouchesEveryFoeInItAndAChargeCarriesItsUser) {
    Fight sweep = against("two-dummies");
    sweep.use("sweep").until(CueKind::hit);
    EXPECT_EQ(sweep.count(CueKind::hit), 2);
    Fight rush = against("dummy");
    rush.hero().position = metres(4, 6);
    rush.use("rush").run(25);
    EXPECT_EQ(rush["dummy"].hp, 193);
    EXPECT_GT(rush.hero().position.x.value, 8000);
}

TEST(Effects, HealingGoesToTheNeediestAllyAndIsSupport) {
    Fight fight = against("fallout");
    fight["dummy"].hp = 195;
    EXPECT_EQ(fight.use("mend").until(CueKind::healed).as<cue::Healed>().health, 5);
    EXPECT_EQ(fight.hero().participation, Participation::supporting);
    EXPECT_EQ(fight.hero().credit, 5);
}

TEST(Effects, DamageOverTimeStacksToItsCapAndIsNeverAWound) {
    Fight fight = against("dummy");
    for (int use = 0; use < 3; ++use) {
        fight.use("bleed").run(24);
    }
    fight.run(400);
    EXPECT_EQ(fight.all(CueKind::over_time).back().as<cue::OverTime>().damage, 4);
    EXPECT_EQ(fight["dummy"].hp, 200 - 4 * 4);
    EXPECT_EQ(fight["dummy"].morale, 70);
    EXPECT_EQ(fight.count(CueKind::telegraph), 3);
    EXPECT_EQ(fight["dummy"].status_count, 0);
}

TEST(Effects, AHealOverTimeThatDoesNotStackIgnoresASecondUse) {
    Fight fight = against("dummy");
    fight.hero().hp = 100;
    fight.use("salve").run(100);
    fight.use("salve").run(400);
    EXPECT_EQ(fight.hero().hp, 106);
}

TEST(Effects, TimedChangesWearOff) {
    Fight fight = against("dummy");
    fight.use("focus").until(CueKind::effect);
    fight.run(89);
    EXPECT_EQ(std::pair(fight.hero().stats.precision, fight.hero().dodging), std::pair(8, 10));
    fight.run();
    EXPECT_EQ(std::pair(fight.hero().stats.precision, fight.hero().dodging), std::pair(5, 0));
}

TEST(Effects, ApplyAndClearStates) {
    Fight fight = against("dummy");
    fight.use("net").until(CueKind::state_gained);
    fight.run(89);
    EXPECT_TRUE(fight["dummy"].states.has(State::pinned));
    fight.run();
    EXPECT_FALSE(fight["dummy"].states.has(State::pinned));
    fight.inflict(fight.hero(), State::exposed);
    fight.hero().timers.maneuver_at = {};
    fight.use("steady").run(14);
    EXPECT_FALSE(fight.hero().states.has(State::exposed));
}

TEST(Staggered, BreaksAWindupWeakensBlowsAndThenGivesABeatOfImmunity) {
    Fight fight = against("attacker");
    fight.next_landing();
    const int dazed = fight.use("daze").until(CueKind::interrupted).tick.value;
    EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 5);
    for (const auto& [lands, takes] : {std::pair{dazed + 159, false}, {dazed + 160, true}}) {
        Fight again = fight;
        again["attacker"].mind.puppet = Action::none;
        again.run_to(lands - 13);
        again.use("daze").run_to(lands);
        EXPECT_EQ(again["attacker"].states.has(State::staggered), takes);
    }
}

TEST(Staggered, ComesFromAHeavyBlowAndAPlainOneBreaksNoWindup) {
    for (const auto& [max_hp, breaks] : {std::pair{17, 1}, {18, 0}}) {
        Fight fight = against("attacker");
        fight["attacker"].hp = fight["attacker"].max_hp = max_hp;
        fight.next_landing();
        fight.press(Action::attack).until(CueKind::hit);
        EXPECT_EQ(fight.count(CueKind::interrupted), breaks);
    }
}

TEST(Effects, PushAndPullMoveTheirTarget) {
    Fight fight = against("dummy");
    fight.use("kick").run(30);
    EXPECT_EQ(fight["dummy"].position, metres(11.3, 6));
    fight.hero().timers.maneuver_at = {};
    fight.use("hook").run(30);
    EXPECT_NEAR(fight["dummy"].position.x.value, 9050, 10) << "a pull stops at arm's length";
}

TEST(Effects, ATauntDrawsAFoeOffItsVictim) {
    Fight fight = against("protect");
    fight["straw"].hp = fight["straw"].max_hp = 200;
    fight.hero().position = metres(10, 6);
    fight.next_landing();
    EXPECT_EQ(fight["attacker"].target, fight["straw"].id);
    fight.use("jeer").run(90);
    EXPECT_EQ(fight["attacker"].target, fight.hero().id);
}

TEST(Effects, TheDisarmedFightUnarmedUntilItEnds) {
    Fight fight = against("attacker");
    fight.use("wrench");
    EXPECT_LE(fight.until(CueKind::hit).as<cue::Hit>().damage, 3);
    fight.run(80);
    EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 7);
}

TEST(Effects, SummonsJoinTheirSummonersSideAndGoLast) {
    Fight fight = against("dummy");
    fight.use("call").until(CueKind::arrived);
    ASSERT_EQ(fight.world.fighters.size(), 4U);
    EXPECT_EQ(fight.world.fighters.back().entity, fight["minion"].entity);
    EXPECT_EQ(fight["minion"].side, Side::party);
}

TEST(Effects, ATaggedZoneLastsItsTime) {
    Fight fight = against("dummy");
    fight.use("oil").run(20);
    EXPECT_TRUE(fight["dummy"].terrain.has(Terrain::slick));
    EXPECT_EQ(fight.seen.zones.size(), 1U);
    fight.run(120);
    EXPECT_FALSE(fight["dummy"].terrain.has(Terrain::slick));
}

TEST(Reactions, AGrantedOneMeetsTheNextBlowAndNotTheOneAfter) {
    for (const auto& [maneuver, damage] :
         {std::pair{"parry", 0}, {"block", 3}, {"slip", 0}, {"roll", 3}}) {
        Fight fight = against("attacker");
        fight.use(maneuver).until(CueKind::effect);
        EXPECT_EQ(
            forecast(fight.rules, fight.world, fight["attacker"], fight.hero()).damage_max.total,
            damage)
            << maneuver;
        fight.until(CueKind::reaction);
        EXPECT_EQ(fight.hero().hp, 200 - damage) << maneuver;
        EXPECT_EQ(fight["attacker"].states.has(State::off_balance),
                  std::string_view(maneuver) == "parry");
        EXPECT_EQ(fight.until(CueKind::hit).as<cue::Hit>().damage, 7) << maneuver;
    }
}

TEST(Reactions, AnInterruptBreaksASlowManeuver) {
    Fight fight = against("reader");
    fight.rules.tuning.player_windup_ticks = {40};
    fight.use("smash").until(CueKind::interrupted);
    fight.run(20);
    EXPECT_EQ(fight["reader"].hp, 200);
    EXPECT_FALSE(fight["reader"].traits.has(Trait::has_reaction));
}

} // namespace
} // namespace riposte::sim
