#include "game/match/turns.h"
#include "tests/game/match/fights.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace riposte::game {
namespace {

using namespace sim;

constexpr const char* turns_yaml = R"(
format: 1
id: turns
weapons: [{id: bow, ranged: true, reach: 14}]
entities:
  - {id: hero, hp: 60}
  - {id: post, puppet: none, hp: 7, dodging: -50}
  - {id: wall, puppet: none, hp: 500}
  - {id: swinger, puppet: attack, windup_ticks: 40}
  - {id: archer, puppet: attack, weapon: bow, role: artillery}
  - {id: guarder, puppet: guard}
  - {id: bracer, puppet: brace}
  - {id: flanker, puppet: reposition}
  - {id: whirler, maneuvers: [whirl], walk_speed_percent: 0}
  - {id: friend, puppet: guard, hp: 500, walk_speed_percent: 0}
maneuvers: [{id: whirl, shape: circle, radius: 5}]
rooms: [{id: split, obstacles: [{rect: [5.6, 0, 0.2, 12]}]}]
templates: {hero: &hero [{entity: hero, at: [5, 6]}]}
encounters:
  - {id: quiet, party: *hero, enemies: [{entity: wall, at: [6.4, 6]}]}
  - {id: brief, party: *hero, enemies: [{entity: post, at: [6.4, 6]}]}
  - {id: swing, party: *hero, enemies: [{entity: swinger, at: [6.4, 6]}]}
  - {id: shot, party: *hero, enemies: [{entity: archer, at: [15, 6]}]}
  - {id: guard, party: *hero, enemies: [{entity: guarder, at: [6.4, 6]}]}
  - {id: brace, party: *hero, enemies: [{entity: bracer, at: [6.4, 6]}]}
  - {id: flank, party: *hero, enemies: [{entity: flanker, at: [6.4, 6]}]}
  - id: walled
    room: split
    party: [{entity: hero, at: [5, 6]}, {entity: friend, at: [7.5, 6]}]
    enemies: [{entity: whirler, at: [6.4, 6]}, {entity: bracer, at: [6.4, 7]}]
  - id: pair
    party: *hero
    enemies: [{entity: swinger, at: [6.4, 6]}, {entity: swinger, at: [3.6, 6]}]
)";

struct TurnsFight {
    SharedPack pack = compile_pack_text(turns_yaml);
    Match match;
    TurnClock clock = start_turns(pack->rules.tuning, first_player);
    std::vector<Cue> cues;

    explicit TurnsFight(std::string_view encounter)
        : match(start_match(pack, {.encounter = encounter_named(*pack, encounter)})) {}

    // Makes one choice and returns the ticks that it ran for.
    int choose(Action action = Action::none) {
        std::vector<Command> commands;
        if (action != Action::none) {
            commands = {{first_player, command::Press{action}},
                        {first_player, command::Release{action}}};
        }
        resume(clock);
        int ticks = 0;
        for (; !clock.hold && ticks < 200; ++ticks) {
            game::advance(match, commands);
            commands.clear();
            watch(clock, match);
            cues.insert(cues.end(), match.choreography.cues.begin(), match.choreography.cues.end());
        }
        return ticks;
    }

    void wait_for_a_tell() {
        for (int turn = 0; turn < 10 && clock.hold != HoldReason::tell; ++turn) {
            choose();
        }
    }

    Fighter& hero() { return *find_player(match.world, first_player); }

    [[nodiscard]] bool offers(ReadOffer offer) const {
        return std::ranges::count(pending_actions(match, first_player), offer,
                                  &PendingAction::read) > 0;
    }

    // False if twenty waits bring no such hold.
    bool wait_for(ReadOffer offer) {
        for (int turn = 0; turn < 20 && !offers(offer); ++turn) {
            choose();
        }
        return offers(offer);
    }

    [[nodiscard]] bool saw_a_riposte() const {
        return std::any_of(cues.begin(), cues.end(),
                           [](const Cue& cue) { return marks_of(cue).has(Mark::riposte); });
    }
};

TEST(Turns, OpensHeldAndWaitingRunsExactlyOneBeat) {
    TurnsFight fight{"quiet"};
    EXPECT_EQ(fight.clock.hold, HoldReason::opening);
    EXPECT_EQ(fight.choose(), 60);
    EXPECT_EQ(fight.clock.hold, HoldReason::beat);
}

TEST(Turns, HoldsWhenThePlayersDashEnds) {
    TurnsFight fight{"quiet"};
    EXPECT_NEAR(fight.choose(Action::reposition), 18, 1);
    EXPECT_EQ(fight.clock.hold, HoldReason::action_ended);
}

TEST(Turns, HoldsOnceAsATellEntersItsReadWindow) {
    TurnsFight fight{"swing"};
    fight.wait_for_a_tell();
    const std::vector<PendingAction> pending = pending_actions(fight.match, first_player);
    ASSERT_EQ(pending.size(), 1U);
    EXPECT_EQ(pending[0].lands_in.value, 12);
    EXPECT_TRUE(pending[0].threatens_player);
    EXPECT_EQ(pending[0].read, ReadOffer::open);
    EXPECT_GT(fight.choose(), 12);
}

TEST(Turns, AGuardTappedAtTheHoldRipostesABlowOrAnArrow) {
    for (const char* encounter : {"swing", "shot"}) {
        TurnsFight fight{encounter};
        fight.wait_for_a_tell();
        fight.choose(Action::guard);
        EXPECT_TRUE(fight.saw_a_riposte()) << encounter;
    }
}

TEST(Turns, HoldsForEachOfTheFourReadsAndItsAnswerThenReads) {
    for (const auto& [encounter, answer] : {std::pair{"swing", Action::guard},
                                            {"shot", Action::guard},
                                            {"flank", Action::brace},
                                            {"guard", Action::reposition},
                                            {"brace", Action::attack}}) {
        SCOPED_TRACE(encounter);
        TurnsFight fight{encounter};
        ASSERT_TRUE(fight.wait_for(ReadOffer::open));
        EXPECT_NE(fight.clock.hold, HoldReason::beat);
        fight.choose(answer);
        EXPECT_EQ(std::ranges::count(fight.cues, CueKind::read, &Cue::kind), 1);
    }
}

TEST(Turns, HoldsForAFinisherOnce) {
    TurnsFight fight{"quiet"};
    std::ranges::find(fight.match.world.fighters, Side::enemies, &Fighter::side)
        ->timers.broken_until = Ticks{200};
    EXPECT_EQ(fight.choose(), 1);
    EXPECT_EQ(fight.clock.hold, HoldReason::read);
    ASSERT_EQ(open_reads(fight.match, first_player).at(0).answer, Action::attack);
    fight.choose(Action::attack);
    EXPECT_EQ(std::ranges::count(fight.cues, CueKind::finisher, &Cue::kind), 1);
    EXPECT_FALSE(fight.offers(ReadOffer::open));
}

TEST(Turns, WaitsForThePlayersOwnReadWindow) {
    TurnsFight fight{"swing"};
    const Command wider{first_player, command::SetAssist{Assist::wider_reads, 6}};
    game::advance(fight.match, {&wider, 1});
    fight.wait_for_a_tell();
    EXPECT_EQ(pending_actions(fight.match, first_player).at(0).lands_in.value, 18);
    fight.choose(Action::guard);
    EXPECT_TRUE(fight.saw_a_riposte());
}

TEST(Turns, OffersNoReadThatCannotBePaidFor) {
    for (const char* encounter : {"swing", "flank", "guard"}) {
        TurnsFight fight{encounter};
        fight.hero().stamina = 0;
        fight.hero().timers.stamina_at = forever;
        EXPECT_FALSE(fight.wait_for(ReadOffer::open)) << encounter;
        EXPECT_EQ(fight.clock.reads.size(), 0U);
    }
    TurnsFight fight{"swing"};
    fight.wait_for_a_tell();
    fight.hero().stamina = 0;
    EXPECT_TRUE(fight.offers(ReadOffer::no_stamina));
}

TEST(Turns, OffersNoReadThatWouldNotCount) {
    TurnsFight dodging{"swing"};
    dodging.wait_for_a_tell();
    dodging.hero().timers.iframes_until = forever;
    EXPECT_TRUE(dodging.offers(ReadOffer::open)) << "a read counts in i-frames";
    dodging.hero().states.set(State::off_balance);
    EXPECT_TRUE(dodging.offers(ReadOffer::off_balance));

    TurnsFight guarding{"guard"};
    ASSERT_TRUE(guarding.wait_for(ReadOffer::open));
    guarding.hero().states.set(State::pinned);
    EXPECT_TRUE(guarding.offers(ReadOffer::busy));
    guarding.hero().position.x = {1000};
    EXPECT_TRUE(guarding.offers(ReadOffer::out_of_reach));
}

TEST(Turns, NeitherHoldsNorOffersAReadForWhatAWallStops) {
    TurnsFight fight{"walled"};
    for (int turn = 0; turn < 10; ++turn) {
        fight.choose();
        EXPECT_EQ(fight.clock.hold, HoldReason::beat);
        EXPECT_FALSE(fight.offers(ReadOffer::open));
    }
    EXPECT_GT(std::ranges::count(fight.cues, CueKind::swing, &Cue::kind), 0);
}

TEST(Turns, ListsPendingActionsInInitiativeOrder) {
    TurnsFight fight{"pair"};
    fight.wait_for_a_tell();
    std::vector<FighterId> foes;
    for (const Fighter& fighter : fight.match.world.fighters) {
        if (fighter.side == Side::enemies) {
            foes.push_back(fighter.id);
        }
    }
    const std::vector<PendingAction> pending = pending_actions(fight.match, first_player);
    ASSERT_EQ(pending.size(), 2U);
    EXPECT_EQ(pending[0].fighter, foes[0]);
    EXPECT_EQ(pending[1].fighter, foes[1]);
}

TEST(Turns, LetsTimeRunOnceTheFightIsOver) {
    TurnsFight fight{"brief"};
    fight.choose(Action::attack);
    EXPECT_EQ(fight.match.choreography.outcome, Outcome::victory);
    EXPECT_FALSE(fight.clock.hold);
}

} // namespace
} // namespace riposte::game
