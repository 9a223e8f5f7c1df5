#include "tests/sim/fight.h"

namespace riposte::sim {
namespace {

constexpr PlayerId second_player = PlayerId::at(1);

// A fight that has begun, in which a disengage always works.
Fight ready_to_run(std::string_view scenario) {
    Fight fight(scenario);
    fight.without_luck().rules.tuning.disengage_base = 200;
    fight.send(command::SetAssist{Assist::less_damage, 90});
    fight.press(Action::attack).run(24);
    return fight;
}

void leave_by(Fight& fight, Vec2 door) {
    fight.press(Action::disengage).until(CueKind::disengaged);
    fight.run(30);
    fight.hero().position = door + heading_to(door, metres(7, 4)) * Length{500};
    fight.send(command::Interact{}).run();
}

std::string_view room_name(const Fight& fight, const Fighter& fighter) {
    return fight.rules.rooms[fighter.room.index()].id;
}

TEST(Disengage, SuccessLeapsToFarAndOpensAFourSecondWindow) {
    Fight fight = ready_to_run("dummy");
    fight.press(Action::disengage).run();
    EXPECT_EQ(fight.hero().participation, Participation::disengaging);
    EXPECT_EQ(fight.hero().autoattack, Autoattack::stopped);
    fight.run(239);
    EXPECT_GT(distance(fight.hero().position, fight["dummy"].position).value, 6000);
    EXPECT_EQ(fight.hero().participation, Participation::observing);
    fight.run();
    EXPECT_EQ(fight.hero().participation, Participation::engaged);
    EXPECT_EQ(fight.count(CueKind::reengaged), 1);
}

TEST(Disengage, FailureExposesAndMakesTheNextTryEasier) {
    Fight fight("dummy");
    fight.without_luck().press(Action::disengage).until(CueKind::disengage_failed);
    EXPECT_TRUE(fight.hero().states.has(State::exposed));
    EXPECT_EQ(fight.hero().participation, Participation::engaged);
    EXPECT_EQ(term(fight.odds("dummy").disengage.terms, "earlier tries"), 25);
}

TEST(Disengage, AlwaysWorksWithNobodyWithinSixMetres) {
    Fight fight("survive");
    fight.without_luck().press(Action::disengage).run();
    EXPECT_EQ(fight.count(CueKind::disengaged), 1);
    EXPECT_EQ(fight.count(CueKind::roll), 0);
}

TEST(Disengage, MayProvokeOneTelegraphedOpportunityAttackARound) {
    Fight fight("way-out");
    fight.without_luck().rules.tuning.opportunity_chance = 100;
    freeze(fight["statue"]);
    EXPECT_EQ(fight.press(Action::disengage)
                  .until(CueKind::telegraph)
                  .as<cue::Telegraphed>()
                  .length.value,
              30);
    fight.run(60);
    fight.press(Action::disengage).run(30);
    EXPECT_EQ(fight.count(CueKind::disengage_failed), 2);
    EXPECT_EQ(fight.count(CueKind::opportunity), 1);
}

TEST(Doors, AreHeldInAFightUntilADisengageAndTheWayOutIsAnEscape) {
    Fight fight = ready_to_run("way-out");
    fight.walk(east).run(150);
    EXPECT_EQ(fight.seen.players[0].prompt, Prompt::held_door);
    EXPECT_EQ(fight.seen.outcome, Outcome::unfinished);
    fight["statue"].position = metres(2, 2);
    fight.press(Action::disengage).until(CueKind::fight_ended, 30);
    EXPECT_EQ(fight.seen.outcome, Outcome::escaped);
}

TEST(Disengage, BesideADoorLeapsToTheDoor) {
    Fight fight = ready_to_run("way-out");
    fight.hero().position = metres(18, 6.5);
    fight["statue"].position = metres(16.7, 6.5);
    fight.press(Action::disengage).run(31);
    fight.send(command::Interact{}).run();
    EXPECT_EQ(fight.seen.outcome, Outcome::escaped);
}

TEST(Pursuit, ShortIsOneRoomLongIsMoreAndArtilleryStays) {
    Fight fight = ready_to_run("chase");
    leave_by(fight, metres(14, 4));
    fight.until([&] { return fight.count(CueKind::pursuit) == 2; });
    leave_by(fight, metres(14, 4));
    fight.run(600);
    EXPECT_EQ(room_name(fight, fight["archer"]), "first");
    EXPECT_EQ(room_name(fight, fight["brute"]), "second");
    EXPECT_EQ(room_name(fight, fight["hound"]), "third");
    EXPECT_EQ(fight.all(CueKind::pursuit_ended).at(0).source, fight["brute"].id);
}

TEST(Pursuit, StopsAtANoPursuitRoomAndThenThePlayerHasEscaped) {
    Fight fight = ready_to_run("chase");
    leave_by(fight, metres(7, 0));
    fight.until(CueKind::fight_ended);
    EXPECT_EQ(fight.count(CueKind::pursuit), 0);
    EXPECT_EQ(fight.seen.outcome, Outcome::escaped);
}

TEST(Pursuit, NeverEntersASafeRoomWhereHealthReturns) {
    Fight fight = ready_to_run("chase");
    leave_by(fight, metres(0, 4));
    fight.hero().hp = 100;
    fight.run(600);
    EXPECT_EQ(room_name(fight, fight["hound"]), "first");
    EXPECT_EQ(fight.hero().hp, 130);
    EXPECT_EQ(fight.seen.outcome, Outcome::unfinished);
}

TEST(Pursuit, UnderFreeLeavingAnyoneWalksOutAlone) {
    Fight fight = ready_to_run("chase");
    fight.rules.free_leaving = true;
    fight.hero().position = metres(12, 4);
    fight.walk(east).until(CueKind::room_entered);
    fight.walk({}).run(400);
    EXPECT_EQ(fight.count(CueKind::pursuit), 0);
}

TEST(Newcomers, WatchFromFarGoLastAndAreLeftAloneUntilTheyJoin) {
    Fight fight("ring");
    fight.send(command::SetAssist{Assist::less_damage, 90});
    fight.run(200);
    fight.send(command::Join{}, second_player).run();
    const auto newcomer = [&]() -> Fighter& { return *find_player(fight.world, second_player); };
    EXPECT_EQ(&newcomer(), &fight.world.fighters.back());
    for (const Fighter& foe : fight.world.fighters) {
        EXPECT_TRUE(foe.side == Side::party || !within(foe.position, newcomer().position, {5900}));
    }
    newcomer().position = fight.hero().position;
    fight.run(600);
    EXPECT_EQ(newcomer().participation, Participation::observing);
    EXPECT_EQ(newcomer().hp, 200);
    fight.send(command::Press{Action::attack}, second_player).run(900);
    EXPECT_EQ(newcomer().participation, Participation::engaged);
    EXPECT_LT(newcomer().hp, 200);
}

TEST(Newcomers, WinNothingByWatchingAndHoldNoFightOpenOnceTheyDrop) {
    Fight fight("survive");
    fight.send(command::Join{}, second_player).run();
    fight.hero().hp = 0;
    fight.hero().presence = Presence::down;
    fight.run(300);
    EXPECT_EQ(fight.seen.outcome, Outcome::unfinished);
    fight.send(command::Drop{}, second_player).run();
    EXPECT_EQ(fight.seen.outcome, Outcome::defeat);
}

TEST(Newcomers, OneWhoGoesOnAloneCanBeHurtAndAStandInFollowsTheLeader) {
    Fight fight = ready_to_run("chase");
    fight.send(command::Join{}, second_player).run();
    find_player(fight.world, second_player)->position = metres(13.5, 4);
    fight.unattended().send(command::Interact{}, second_player).run();
    EXPECT_TRUE(find_player(fight.world, second_player)->traits.has(Trait::has_fought));
    EXPECT_EQ(room_name(fight, fight.hero()), "second");
}

TEST(Pursuit, TurningToFightIsNoLongerRunningAway) {
    Fight fight = ready_to_run("chase");
    fight["hound"].hp = fight["brute"].hp = 1;
    leave_by(fight, metres(14, 4));
    const auto beaten = [&] { return fight.count(CueKind::defeated) + fight.count(CueKind::left); };
    while (beaten() < 2 && fight.now() < 2000) {
        fight.press(Action::attack).run(30);
    }
    ASSERT_EQ(beaten(), 2);
    ASSERT_EQ(fight.seen.enemies_left, 1) << "the archer, who stayed behind";
    fight.run(600);
    EXPECT_EQ(fight.seen.outcome, Outcome::unfinished);
}

TEST(Newcomers, TheAiCoversForOneWhoDropsUntilTheyReturn) {
    Fight fight("dummy");
    fight.unattended().run(300);
    EXPECT_LT(fight["dummy"].hp, 200);
    fight.send(command::Join{}).run(120);
    const int hp = fight["dummy"].hp;
    fight.run(300);
    EXPECT_EQ(fight["dummy"].hp, hp);
    EXPECT_EQ(fight.world.fighters.size(), 2U);
    fight.send(command::Quit{}).run();
    EXPECT_EQ(fight.seen.outcome, Outcome::escaped);
}

} // namespace
} // namespace riposte::sim
