// What a wall stops, and where fighters may be put.
#include "game/content/load.h"
#include "tests/sim/fight.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// Each room is cut in two at x = 10. The wall of `split` is two that touch at y = 6.
constexpr const char* walls_yaml = R"(
id: walls
protector_tags: [shield]
hazards: [{id: fire, damage: 3}]
maneuvers:
  - {id: whirl, shape: circle, radius: 4}
  - {id: hymn, aim: ally, shape: circle, radius: 4, effects: [{kind: heal, amount: 5}]}
  - {id: mend, aim: ally, range: 6, windup_ticks: 30, effects: [{kind: heal, amount: 5}]}
  - {id: blaze, aim: self, effects: [{kind: tag_zone, radius: 4, hazard: fire, tags: [slick], duration_ticks: 300}]}
  - {id: call, aim: self, effects: [{kind: summon, entity: post, amount: 6}]}
entities:
  - {id: hero, hp: 200}
  - {id: post, hp: 200, puppet: none}
  - {id: friend, hp: 200, walk_speed_percent: 0, tags: [shield]}
  - {id: coward, hp: 200, morale: 0}
rooms:
  - id: split
    obstacles: [{rect: [10, 0, 0.2, 6]}, {rect: [10, 6, 0.2, 6]}]
    fixtures: [{kind: lever, at: [10.2, 2]}, {kind: lever, at: [10.05, 10]}, {kind: brazier, at: [9.5, 8], hazard: fire}]
    doors: [{at: [10.8, 0]}, {at: [0, 11]}]
  - {id: moat, obstacles: [{kind: water, rect: [10, 0, 0.2, 12]}]}
  - {id: porch, doors: [{at: [20, 6], to: far}]}
  - {id: far, obstacles: [{rect: [10, 0, 0.2, 12]}], doors: [{at: [0, 6], to: porch}]}
  - {id: chute, doors: [{at: [20, 6], to: oubliette}]}
  - {id: oubliette, obstacles: [{rect: [10, 0, 0.2, 12]}], doors: [{at: [20, 6]}]}
templates: {hero: &hero {entity: hero, at: [9.5, 6]}, post: &post {entity: post, at: [10.8, 6]}}
encounters:
  - {id: wall, room: split, party: [*hero], enemies: [*post]}
  - {id: moat, room: moat, party: [*hero], enemies: [*post]}
  - {id: friend, room: split, party: [*hero, {entity: friend, at: [10.7, 7]}], enemies: [{entity: post, at: [8.3, 6]}]}
  - {id: groups, room: split, party: [*hero], enemies: [{entity: post, count: 9}, {entity: post, count: 400, delay_ticks: 2}]}
  - {id: placed, room: split, party: [*hero], enemies: [{entity: post, count: 9, at: [9, 9]}]}
  - {id: next-room, rooms: [porch, far], party: [*hero], enemies: [{entity: post, count: 3, room: far}]}
  - {id: one-way, rooms: [chute, oubliette], party: [{entity: hero, at: [19, 6]}], enemies: [{entity: post, room: oubliette}]}
  - {id: flight, room: split, party: [{entity: hero, at: [8, 1]}], enemies: [{entity: coward, at: [9.4, 1]}]}
)";

Fight walled(std::string_view encounter) {
    static const Rules rules = game::compile_pack_text(walls_yaml)->rules;
    Fight fight(encounter, 1, rules);
    fight.without_luck();
    return fight;
}

bool all_are_west(const Fight& fight) {
    return std::ranges::all_of(fight.world.fighters, [](const Fighter& fighter) {
        return fighter.position.x.value < 10'000;
    });
}

// The hero stands still, so the foe has to find its own way to land a blow.
int ticks_until_first_blow(const std::string& obstacle, const std::string& hero_at,
                           const std::string& foe) {
    const std::string yaml = R"(
id: corners
weapons: [{id: bow, ranged: true, reach: 12}]
entities: [{id: hero}, {id: swordsman}, {id: archer, weapon: bow, role: artillery}]
rooms: [{id: room, obstacles: [{rect: )" +
                             obstacle + R"(}]}]
encounters: [{id: fight, room: room, party: [{entity: hero, at: )" +
                             hero_at + "}], enemies: [" + foe + "]}]";
    Fight fight("fight", 1, game::compile_pack_text(yaml)->rules);
    return fight.without_luck().until(CueKind::hit).tick.value;
}

TEST(AWall, HoldsNobodyAtTheMouthOfAGapThatIsJustWideEnough) {
    EXPECT_LT(
        ticks_until_first_blow("[6, 0.8, 3, 11.2]", "[3, 6]", "{entity: swordsman, at: [15, 6]}"),
        600);
}

TEST(AWall, StopsNoShotWhoseTargetIsInViewPastItsCorner) {
    EXPECT_LT(ticks_until_first_blow("[8.5, 1.4, 4.4, 0.4]", "[6.18, 0.872]",
                                     "{entity: archer, at: [13.97, 1.482]}"),
              300);
}

TEST(AWall, StopsASwingAndAnAreaEvenAtItsSeamButWaterDoesNot) {
    for (const auto& [encounter, hits] : {std::pair{"wall", 0}, {"moat", 2}}) {
        Fight fight = walled(encounter);
        EXPECT_EQ(fight.odds("post").hit.total, hits == 0 ? 0 : 100);
        EXPECT_EQ(fight.odds("post").glance, 0);
        fight.press(Action::attack).run(25);
        fight.use("whirl").run(25);
        EXPECT_EQ(fight.count(CueKind::hit), hits) << encounter;
        EXPECT_EQ(fight.hero().engagement.has(Engagement::engaged), hits > 0);
    }
}

TEST(AWall, StopsAnOutflankAndSoDoesWater) {
    for (const char* encounter : {"wall", "moat"}) {
        Fight fight = walled(encounter);
        fight.rules.tuning.reposition_base = 200;
        EXPECT_EQ(fight.odds("post").outflank.total, 0);
        fight.press(Action::reposition, east).run(30);
        EXPECT_EQ(fight.count(CueKind::outflanked), 0) << encounter;
    }
}

TEST(AWall, StopsHealingProtectionAndInterception) {
    Fight fight = walled("friend");
    fight.rules.tuning.intercept_min = fight.rules.tuning.intercept_max = 100;
    fight["friend"].hp = 100;
    fight.use("hymn").run(30);
    EXPECT_FALSE(fight.hero().engagement.has(Engagement::covered));
    fight["post"].mind.puppet = Action::attack;
    fight.until(CueKind::hit);
    EXPECT_EQ(fight.count(CueKind::intercepted), 0);
    EXPECT_EQ(fight["friend"].hp, 100);
}

TEST(AWall, StopsAHealWhosePatientGoesBehindIt) {
    Fight fight = walled("friend");
    fight["friend"].hp = 100;
    fight["friend"].position = metres(9, 9);
    fight.use("mend").run(5);
    fight["friend"].position = metres(11, 9);
    fight.run(60);
    EXPECT_EQ(fight.count(CueKind::healed), 0);
}

TEST(AWall, StopsAnOpportunityAttack) {
    Fight fight = walled("wall");
    fight.rules.tuning.opportunity_chance = 100;
    fight["post"].mind.is_puppet = false;
    fight.press(Action::disengage).run(5);
    EXPECT_EQ(fight.count(CueKind::opportunity), 0);
}

TEST(AWall, StopsAZoneAndABraziersCoals) {
    Fight blaze = walled("wall");
    blaze.use("blaze").run(200);
    EXPECT_TRUE(blaze.hero().terrain.has(Terrain::slick));
    EXPECT_FALSE(blaze["post"].terrain.has(Terrain::slick));
    EXPECT_EQ(blaze["post"].hp, 200);

    Fight kick = walled("wall");
    kick.hero().position = metres(8.5, 8);
    kick["post"].position = metres(11, 8);
    kick.interact().run(200);
    ASSERT_EQ(kick.world.zones.size(), 1U);
    EXPECT_LT(kick.world.zones[0].area.origin.x.value, 10'000);
    EXPECT_EQ(kick["post"].hp, 200);
}

TEST(AWall, StopsAHandButALeverSetIntoItIsWorkedFromTheNearerSide) {
    for (const auto& [place, prompt] : {std::pair{metres(9.6, 2), Prompt::none},
                                        {metres(10.6, 2), Prompt::lever},
                                        {metres(9.6, 0.5), Prompt::none},
                                        {metres(10.6, 0.5), Prompt::door},
                                        {metres(9.6, 10), Prompt::lever},
                                        {metres(10.6, 10), Prompt::none}}) {
        Fight fight = walled("wall");
        fight.hero().position = place;
        fight.run();
        EXPECT_EQ(name_of(fight.seen.players[0].prompt), name_of(prompt)) << place.y.value;
        fight.interact().run();
        EXPECT_EQ(fight.count(CueKind::refused), prompt == Prompt::none ? 1 : 0);
    }
}

TEST(Places, GroupsAndWavesComeWhereThePartyCanWalkEvenWhenItIsPacked) {
    for (const char* encounter : {"groups", "placed", "next-room"}) {
        Fight fight = walled(encounter);
        fight.run(3);
        EXPECT_TRUE(fight.world.arrivals.empty());
        EXPECT_TRUE(all_are_west(fight)) << encounter;
    }
}

TEST(Places, SummonsComeOnTheirSummonersSide) {
    Fight fight = walled("wall");
    fight["post"].position = metres(2, 2);
    fight.use("call").until(CueKind::arrived);
    EXPECT_EQ(fight.count(CueKind::arrived), 6);
    EXPECT_TRUE(all_are_west(fight));
}

TEST(Places, AOneWayDoorLetsOutWhereTheRoomsOwnDoorsAre) {
    Fight fight = walled("one-way");
    fight.interact().until(CueKind::room_entered);
    EXPECT_GT(fight.hero().position.x.value, 10'200);
    EXPECT_GT(fight["post"].position.x.value, 10'200);
}

TEST(Places, TheFleeingPassOverANearerDoorThatTheyCannotGetTo) {
    Fight fight = walled("flight");
    fight.inflict(fight["coward"], State::fleeing, forever.value);
    fight.until(CueKind::fight_ended);
    EXPECT_EQ(fight.count(CueKind::left), 1);
    EXPECT_EQ(fight.count(CueKind::yielded), 0);
}

} // namespace
} // namespace riposte::sim
