// The ground as a weapon, and a foe's own side.
#include "tests/sim/duel.h"

namespace riposte::sim {
namespace {

constexpr const char* kicks = R"(
hazards: [{ id: coals, damage: 5, period_ticks: 600 }]
statuses: [{ id: winged, flags: [never_falls] }, { id: rock, flags: [unstoppable] }]
entities: [{ id: mate, hp: 200, puppet: none }]
maneuvers:
  - { id: kick, effects: [{ kind: push, distance: 2 }] }
  - { id: nudge, effects: [{ kind: push, distance: 0.59 }] }
  - { id: prod, effects: [{ kind: push, distance: 0.6 }] }
  - { id: stomp, shape: circle, radius: 3, answer: dash }
  - { id: sweep, shape: circle, radius: 3 })";

// The foe has 0.3 m to go before it meets an obstacle of this kind.
Fight kicked_into(const std::string& kind, const char* foe = "puppet: none",
                  const char* maneuver = "kick") {
    Fight fight = start({.tables = kicks,
                         .foe = foe,
                         .room = "obstacles: [{ kind: " + kind + ", rect: [10, 4, 2, 4] }]"});
    fight.use(maneuver).run(30);
    return fight;
}

TEST(APush, IntoAWallHurtsAndUnbalances) {
    Fight fight = kicked_into("wall");
    EXPECT_EQ(fight.count(CueKind::slammed, Barrier::wall), 1);
    EXPECT_EQ(damage_marked(fight, Mark::slam), std::vector{8});
    EXPECT_EQ(damage_marked(fight, Mark::hazard), std::vector{8});
    EXPECT_FALSE(fight.all(CueKind::hit).at(0).source);
    EXPECT_TRUE(fight["foe"].states.has(State::off_balance));
}

TEST(APush, SlamsOnlyFromSixtyCentimetres) {
    EXPECT_EQ(kicked_into("wall", "puppet: none", "nudge")["foe"].hp, 200);
    EXPECT_EQ(kicked_into("wall", "puppet: none", "prod")["foe"].hp, 192);
    EXPECT_EQ(kicked_into("pit", "puppet: none", "nudge")["foe"].hp, 200);
}

TEST(APush, IntoAPitOrWaterEndsAFoesFight) {
    for (const Barrier barrier : {Barrier::pit, Barrier::water}) {
        Fight fight = kicked_into(std::string(name_of(barrier)));
        EXPECT_EQ(fight.count(CueKind::slammed, barrier), 1);
        EXPECT_EQ(fight.all(CueKind::defeated).at(0).source, fight.hero().id);
        EXPECT_EQ(fight.seen.outcome, Outcome::victory);
    }
}

TEST(APush, IntoAPitCostsABossOrAPlayerAQuarterOfItsHealth) {
    EXPECT_EQ(kicked_into("pit", "puppet: none, role: boss")["foe"].hp, 150);
    Fight fight = start({.tables = kicks,
                         .foe = "maneuvers: [kick]",
                         .room = "obstacles: [{ kind: pit, rect: [5, 4, 2, 4] }]"});
    have_maneuver_used(fight);
    fight.until(CueKind::slammed);
    EXPECT_EQ(fight.hero().hp, 150);
}

TEST(APush, OnlySlamsOneWhoNeverFallsAndDoesNotMoveTheUnstoppable) {
    EXPECT_EQ(kicked_into("pit", "puppet: none, statuses: [winged]")["foe"].hp, 192);
    EXPECT_EQ(kicked_into("pit", "puppet: none, statuses: [rock]")["foe"].position, metres(9.3, 6));
}

TEST(APush, IntoAComradeHurtsAndUnbalancesBoth) {
    Fight fight = start({.tables = kicks, .enemies = "{ entity: mate, at: [11, 6] }"});
    fight.use("kick").run(30);
    for (const char* name : {"foe", "mate"}) {
        EXPECT_EQ(fight[name].hp, 192) << name;
        EXPECT_TRUE(fight[name].states.has(State::off_balance)) << name;
    }
}

TEST(APush, IntoAHazardBurnsAtOnce) {
    Fight fight =
        start({.tables = kicks, .room = "zones: [{ circle: [11.3, 6, 1], hazard: coals }]"});
    fight.use("kick").run(30);
    EXPECT_EQ(damage_marked(fight, Mark::slam), std::vector{5});
}

TEST(StandingFirm, PushesAFoeIntoWhatIsBehindIt) {
    Fight fight = start(
        {.foe = "puppet: reposition", .room = "obstacles: [{ kind: pit, rect: [11, 4, 2, 4] }]"});
    fight.answer(Action::brace, 3);
    fight.run(10);
    EXPECT_EQ(fight.seen.outcome, Outcome::victory);
}

TEST(AFoesArea, HitsItsOwnSideOnlyIfItIsCrimson) {
    for (const auto& [foe, crimson] :
         {std::pair{"maneuvers: [stomp]", true}, {"maneuvers: [sweep]", false}}) {
        Fight fight =
            start({.tables = kicks, .foe = foe, .enemies = "{ entity: mate, at: [11, 6] }"});
        have_maneuver_used(fight);
        const int lands = fight.next_landing();
        EXPECT_EQ(fight.seen.telegraphs.at(0).hits_own_side, crimson);
        fight.run_to(lands);
        EXPECT_EQ((std::array{fight.hero().hp, fight["foe"].hp, fight["mate"].hp}),
                  (std::array{193, 200, crimson ? 193 : 200}));
    }
}

} // namespace
} // namespace riposte::sim
