#include "sim/paths.h"
#include "tests/sim/fight.h"
#include "tests/sim/property.h"

namespace riposte::sim {
namespace {

// The hero and the dummy at these places along the strip of tagged ground.
Fight standing_at(double hero_x, double dummy_x) {
    Fight fight("grounds");
    fight.hero().position = metres(hero_x, 6);
    fight["dummy"].position = metres(dummy_x, 6);
    fight.run();
    return fight;
}

TEST(Terrain, OpenGroundHelpsAndCrampedGroundHinders) {
    EXPECT_EQ(term(standing_at(1, 2.3).odds("dummy").outflank.terms, "open"), 10);
    Fight cramped = standing_at(5, 6.3);
    EXPECT_EQ(term(cramped.odds("dummy").outflank.terms, "cramped"), -10);
    EXPECT_EQ(cramped.odds("dummy").hit.total, 70);
    cramped.arm("hammer");
    EXPECT_EQ(cramped.odds("dummy").hit.total, 60);
}

TEST(Terrain, SlickGroundDoublesKnockbackAndWeakensABrace) {
    Fight fight = standing_at(8.2, 9.5);
    EXPECT_EQ(fight.odds("dummy").defender.stabilize, 55);
    fight.without_luck().use("kick").run(30);
    EXPECT_EQ(fight["dummy"].position, metres(13.5, 6));
}

TEST(Terrain, MurkHidesTheDistantAndHeightHelpsAgainstThoseBelow) {
    EXPECT_EQ(standing_at(13, 14.3).odds("dummy").hit.total, 70);
    EXPECT_EQ(standing_at(10, 14.3).odds("dummy").hit.total, 55);
    EXPECT_EQ(standing_at(16.5, 15.2).odds("dummy").hit.total, 80);
    EXPECT_EQ(standing_at(16.5, 17.8).odds("dummy").hit.total, 70);
}

TEST(Terrain, AHazardIsTelegraphedAndPulsesThroughAGuard) {
    Fight fight = standing_at(22, 2);
    const Cue tell = fight.press(Action::guard).until(CueKind::telegraph);
    const Cue hit = fight.until(CueKind::hit);
    EXPECT_EQ(hit.blow, tell.blow);
    EXPECT_EQ((hit.tick - tell.tick).value, 45);
    EXPECT_EQ(damage_of(hit), 3);
    EXPECT_EQ((fight.until(CueKind::hit).tick - hit.tick).value, 120);
}

TEST(Terrain, AChokepointForcesEngagementAndNobodyPassesABrace) {
    Fight fight("bridge");
    fight.hero().position = metres(9, 5.4);
    fight.press(Action::attack).until([&] {
        return fight["bracer"].doing.activity == Activity::brace;
    });
    const Forecast odds = fight.odds("bracer");
    EXPECT_EQ(odds.disengage.total, 51 - 15 - 10);
    EXPECT_EQ(odds.attacker.reposition, 60 - 10 - 15 - 20);
    EXPECT_EQ(odds.defender.stabilize, 85);
    fight.press(Action::reposition, heading_to(fight.hero().position, fight["bracer"].position))
        .walk(east)
        .run(90);
    EXPECT_LT(fight.hero().position.x, fight["bracer"].position.x);
    Fight apart("hold-the-bridge");
    apart.press(Action::attack).run(2);
    EXPECT_TRUE(apart["warden"].engagement.has(Engagement::engaged));
}

TEST(Space, WallsAndBodiesAreSolid) {
    Fight walls("maze");
    walls.walk(east).run(60);
    EXPECT_EQ(walls.hero().position, metres(4.6, 2));
    walls.press(Action::reposition, east).run(20);
    EXPECT_EQ(walls.hero().position, metres(4.6, 2));
    Fight bodies("dummy");
    bodies.walk(east).run(40);
    EXPECT_GE(distance(bodies.hero().position, bodies["dummy"].position).value, 780);
}

TEST(Space, NobodySticksOnACornerOrInADoorway) {
    check_property(12, [](std::uint64_t seed) {
        Rules rules = scenario_rules();
        Encounter& maze = rules.encounters[find_id<EncounterId>(rules.encounters, "maze").index()];
        maze.enemies[0].count = 5;
        maze.enemies[0].position = Vec2{{*any_from(15'000, 18'000)}, {*any_from(900, 10'800)}};
        Fight fight("maze", seed, rules);
        fight.send(command::SetAssist{Assist::less_damage, 90});
        fight.run(60 * 14);
        for (const Fighter& fighter : fight.world.fighters) {
            RC_ASSERT(within(fighter.position, fight.hero().position, {4500}));
        }
    });
}

TEST(Space, ASliverOfAGapIsWalkedThrough) {
    for (int start = 0; start < 20; ++start) {
        Rules rules = scenario_rules();
        const RoomId maze = find_id<RoomId>(rules.rooms, "maze");
        rules.rooms[maze.index()].obstacles = {{{metres(9, 0), metres(10, 5.56)}},
                                               {{metres(9, 6.44), metres(10, 12)}}};
        finish_rules(rules);
        Fight fight("maze", 1, rules);
        fight["plain"].position = metres(11 + 0.013 * start, 1 + 0.5 * start);
        EXPECT_LT(fight.until(CueKind::telegraph).tick.value, 360) << start;
    }
}

TEST(Shots, FlyDownTheirTelegraphAndAreReadAsTheyArrive) {
    Fight fight("shooter");
    const int loosed = fight.without_luck().next_landing();
    EXPECT_EQ(fight.seen.telegraphs[0].kind, TellKind::shot);
    fight.run_to(loosed + 22);
    EXPECT_EQ(fight.seen.missiles.size(), 1U);
    const Cue hit = fight.tap(Action::guard).until(CueKind::hit);
    EXPECT_EQ(hit.tick.value, loosed + 30);
    EXPECT_TRUE(marks_of(hit).has(Mark::ranged) && marks_of(hit).has(Mark::riposte));
}

TEST(Shots, AreStoppedByWallsAndByTheFirstBody) {
    Fight walled("maze");
    walled.arm("bow");
    EXPECT_NEAR(walled.press(Action::attack).until(CueKind::missile_stopped).position.x.value, 5000,
                60);
    EXPECT_EQ(walled.hero().autoattack, Autoattack::paused);
    Fight shielded("two-dummies");
    shielded.without_luck().arm("bow");
    shielded.hero().position = metres(2, 6);
    shielded.select(shielded["dummy"]).press(Action::attack).run(60);
    EXPECT_EQ(shielded["knight"].hp, 193);
    EXPECT_EQ(shielded["dummy"].hp, 200);
}

TEST(Fixtures, ALeverUnlocksTheDoorThatWinsTheFight) {
    Fight fight("vault");
    const command::Interact interact;
    fight.go_to(metres(13.2, 4.9));
    EXPECT_EQ(fight.send(interact).until(CueKind::refused).as<cue::Refused>().reason,
              Refusal::door_locked);
    fight.go_to(metres(12, 1.5));
    fight.run();
    EXPECT_EQ(fight.seen.players[0].prompt, Prompt::lever);
    fight.press(Action::guard).send(interact).run();
    EXPECT_TRUE(fight.hero().states.has(State::guarded))
        << "a minor action runs beside a primary one";
    fight.release(Action::guard).go_to(metres(13.6, 4));
    fight.send(interact).run();
    EXPECT_EQ(fight.seen.outcome, Outcome::victory);
}

TEST(Fixtures, AKickedBrazierBurnsTheFoesBeyondIt) {
    Fight fight("vault");
    EXPECT_EQ(fight.send(command::Interact{}).until(CueKind::hit).target, fight["dummy"].id);
    EXPECT_EQ(fight.seen.players[0].prompt, Prompt::none);
}

} // namespace
} // namespace riposte::sim
