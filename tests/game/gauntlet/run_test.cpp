// Maps, generated fights, and a run as its seed and its choices.
#include "game/gauntlet/offers.h"
#include "game/gauntlet/plan.h"
#include "game/match/play_out.h"
#include "game/replay/replay.h"
#include "tests/game/gauntlet/trial.h"
#include "tests/scratch.h"

#include <set>

namespace riposte::game::gauntlet {
namespace {

int budget_of(const Plan& plan) {
    int cost = 0;
    for (const Wave& wave : plan.foes) {
        const std::vector<Foe>& foes = trial()->gauntlet->worlds[0].foes;
        cost += wave.count *
                std::ranges::find(foes, entity_id(*trial(), wave.entity), &Foe::entity)->cost;
    }
    return cost;
}

Plan plan_of(const Run& run) {
    EXPECT_TRUE(run.fight);
    return run.fight.value_or(Plan{});
}

TEST(Runs, TheSameSeedAndChoicesGiveTheSameRun) {
    GauntletRun first = new_run(7);
    GauntletRun second = new_run(7);
    ASSERT_TRUE(play_run(*trial(), first, {}));
    ASSERT_TRUE(play_run(*trial(), second, {}));
    EXPECT_GE(first.fights.size(), 2U);
    EXPECT_EQ(encode_run(first), encode_run(second));
}

// These hold on every machine. A change to them changes what everybody's shared seeds mean.
TEST(Runs, ASeedMeansTheSameEverywhere) {
    EXPECT_EQ(daily_seed("2027-01-31"), 749446865U);
    EXPECT_NE(daily_seed("2027-02-01"), daily_seed("2027-01-31"));
    EXPECT_EQ(today().size(), 10U);
    GauntletRun run = new_run(1);
    while (run.stage != Stage::fight) {
        ASSERT_TRUE(choose(*trial(), run, 0, 0));
    }
    EXPECT_EQ(run.acts[0].world + ": " + plan_of(run).rooms.at(0) + ": " +
                  line_up_of(plan_of(run).foes),
              "keep: hall: 1 bandit, 1 barger, 1 rat");
}

TEST(Maps, TwentySeedsGiveTwentyMapsOnWhichEveryNodeLeadsToTheBoss) {
    std::set<std::string> shapes;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        GauntletRun run = new_run(seed);
        ASSERT_EQ(offer_to(*trial(), run, 0).options.size(), 2U);
        step(run);
        const Route route = route_of(*trial(), run, 0);
        std::string shape;
        for (const NodeShown& node : route.nodes) {
            EXPECT_EQ(node.state, node.along == 0 ? NodeState::open : NodeState::ahead);
            EXPECT_EQ(node.next.empty(), node.kind == NodeKind::boss);
            EXPECT_FALSE(node.reward.name.empty());
            EXPECT_EQ(node.foes.empty(), node.along > 0 && node.kind != NodeKind::boss);
            shape += sim::name_of(node.kind);
            shape += joined(node.next, ",", [](int next) { return std::to_string(next); });
        }
        EXPECT_EQ(route.caption, "Four rooms to the chief");
        shapes.insert(shape);
    }
    EXPECT_EQ(shapes.size(), 20U);
}

TEST(Fights, NoWorldRoomOrLineUpRepeatsAndEachCallsForTwoAnswers) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        GauntletRun run = new_run(seed);
        std::set<std::string> seen;
        while (!is_over(run)) {
            if (run.stage == Stage::fight && plan_of(run).kind != NodeKind::boss) {
                const Plan plan = plan_of(run);
                EXPECT_TRUE(can_be_fought(*trial(), plan));
                EXPECT_TRUE(seen.insert(plan.rooms.at(0)).second) << seed;
                EXPECT_TRUE(seen.insert(line_up_of(plan.foes)).second) << seed;
                EXPECT_GE(calls_of(*trial(), foes_in(*trial(), plan.foes)).size(), 2U) << seed;
                EXPECT_EQ(plan.affixes.size(), plan.kind == NodeKind::elite ? 1U : 0U);
            }
            step(run);
        }
        EXPECT_EQ(run.stage, Stage::won);
        EXPECT_NE(run.acts.at(0).world, run.acts.at(1).world);
    }
}

TEST(Fights, ANodeShowsTheFightThatFollows) {
    GauntletRun run = new_run(3);
    step(run);
    const Option option = offer_to(*trial(), run, 0).options.at(1);
    const NodeShown node =
        route_of(*trial(), run, 0).nodes.at(static_cast<std::size_t>(option.node));
    ASSERT_TRUE(choose(*trial(), run, 0, 1));
    EXPECT_EQ(mapped(node.foes, &FoeShown::entity), foes_in(*trial(), plan_of(run).foes));
    EXPECT_EQ(node.name, plan_of(run).name);
    win(run);
    EXPECT_EQ(offer_to(*trial(), run, 0).speaker.id, node.reward.id);
}

TEST(Fights, CallsAreReadFromWhatAFoeDeclares) {
    const auto calls =
        calls_of(*trial(), {entity_id(*trial(), "ogre"), entity_id(*trial(), "barger")});
    EXPECT_EQ(mapped(calls, &Call::why),
              (Ids{"against the ogre", "out of the slam", "for the barger"}));
    EXPECT_EQ(mapped(calls, &Call::answer),
              (std::vector{sim::Action::guard, sim::Action::reposition, sim::Action::brace}));
}

TEST(Fights, CallsNameThingsAsTheLogDoes) {
    const SharedPack pack =
        compile_pack_text("id: t\nmaneuvers: [{id: m, name: The Fall, answer: dash}]\n"
                          "entities: [{id: a, name: Großer Wolf, maneuvers: m}]");
    EXPECT_EQ(mapped(calls_of(*pack, {entity_id(*pack, "a")}), &Call::why),
              (Ids{"against the großer wolf", "out of the Fall"}));
}

TEST(Fights, FoesGrowWithTheActTheHeatAndTheParty) {
    int alone = 0;
    int hot = 0;
    int together = 0;
    int later = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        GauntletRun run = at_first_fight(new_run(seed));
        alone += budget_of(plan_of(run));
        hot += budget_of(plan_of(at_first_fight(new_run(seed, {"ysolde"}, {"crowds"}))));
        const Plan three = plan_of(at_first_fight(new_run(seed, {"ysolde", "calla", "ysolde"})));
        together += budget_of(three);
        EXPECT_EQ(three.foe_statuses, (Ids{"hardy", "hardy"}));
        while (run.acts.size() < 2 || run.stage != Stage::fight) {
            step(run);
        }
        later += budget_of(plan_of(run));
    }
    EXPECT_GT(hot, alone * 5 / 4);
    EXPECT_GT(later, alone * 5 / 4);
    EXPECT_GT(together, alone * 2);
}

TEST(Fights, TheQuickFightIsTheCompiledOneTickForTick) {
    std::set<sim::ObjectiveKind> objectives;
    for (std::uint64_t seed = 1; objectives.size() < 4; ++seed) {
        ASSERT_LT(seed, 40U);
        GauntletRun run =
            new_run(seed, {"calla", "ysolde", "ysolde"}, {"sharp_steel", "champions"});
        run.start.turns = seed % 2 == 0;
        for (; !is_over(run); step(run)) {
            if (run.stage != Stage::fight ||
                (!objectives.insert(plan_of(run).objective).second && seed > 1)) {
                continue;
            }
            const auto hash_after_play = [](const Fight& fight) {
                Match match = start_match(fight.pack, fight.setup);
                play_out(match, party_bot(BotKind::skilled, fight), {}, {1000});
                return match.hash;
            };
            const Fight whole = fight_of(*trial(), run);
            const auto compiled = hash_after_play({compile_pack(whole.pack->source), whole.setup});
            EXPECT_EQ(hash_after_play(whole), compiled);
            EXPECT_EQ(hash_after_play(quick_fight_of(*trial(), run)), compiled);
        }
    }
}

TEST(Fights, RecordingChangesNothingAndTheMomentsHaveReplays) {
    const ScratchFolder folder;
    GauntletRun plain = new_run(2, {"calla"});
    GauntletRun recorded = plain;
    play_run(*trial(), plain, {.bot = BotKind::autoattack});
    play_run(*trial(), recorded, {.bot = BotKind::autoattack, .replay_stem = folder / "run"});
    const Summary summary = summary_of(*trial(), recorded);
    EXPECT_EQ(summary.fight_ticks, fight_ticks_of(plain));
    EXPECT_EQ(summary.seed, 2U);
    for (const MomentShown& moment :
         {summary.best.value_or(MomentShown{}), summary.worst.value_or(MomentShown{})}) {
        EXPECT_TRUE(moment.text.starts_with("Calla ")) << moment.text;
        const Replay replay = read_replay(moment.replay);
        ASSERT_TRUE(replay.start);
        EXPECT_FALSE(resimulate(replay).differs_at);
        EXPECT_LE(moment.tick, last_tick(replay));
    }
}

TEST(Runs, HealthCarriesOverAndALossEndsIt) {
    GauntletRun run = at_first_fight(new_run(1));
    Match match = begun(run);
    sim::find_player(match.world, {0})->hp = 37;
    end_as(sim::Outcome::victory, run, match);
    EXPECT_EQ(run.party[0].coins, 35);
    run.party[0].picks.clear();
    run.fight = plan_fight(*trial(), run, NodeKind::fight, 0);
    move_on(*trial(), run);
    match = begun(run);
    EXPECT_EQ(sim::find_player(match.world, {0})->hp, 37);
    end_as(sim::Outcome::defeat, run, match);
    EXPECT_EQ(run.stage, Stage::lost);
    EXPECT_TRUE(summary_of(*trial(), run).headline.starts_with("Fell in act 1"));
    EXPECT_FALSE(choose(*trial(), run, 0, 0));
}

TEST(Runs, GettingAwayPaysNothingAndNobodyGetsPastABoss) {
    GauntletRun run = at_first_fight(new_run(1));
    end_as(sim::Outcome::escaped, run, begun(run));
    EXPECT_EQ(run.stage, Stage::route);
    EXPECT_EQ(run.party[0].coins, 20);
    while (run.stage != Stage::fight || plan_of(run).kind != NodeKind::boss) {
        step(run);
    }
    end_as(sim::Outcome::escaped, run, begun(run));
    EXPECT_EQ(run.stage, Stage::fight);
    EXPECT_EQ(plan_of(run).kind, NodeKind::boss);
}

TEST(Mercy, SparingAndCuttingDownMoveAnOpinionBothWays) {
    const sim::EntityId bandit = entity_id(*trial(), "bandit");
    GauntletRun kind = at_first_fight(new_run(1));
    GauntletRun cruel = kind;
    Match match = begun(kind);
    match.world.casualties = {{.entity = bandit, .driven_off = 3}};
    end_as(sim::Outcome::victory, kind, match);
    EXPECT_EQ(kind.opinions["outlaws"], 12);

    match = begun(cruel);
    const auto fall_of = [&](std::uint16_t slot) {
        return sim::Cue{.target = {slot, 1},
                        .target_entity = bandit,
                        .source_player = {0},
                        .target_side = sim::Side::enemies,
                        .what = sim::cue::Defeated{}};
    };
    const auto flight_of = [](std::uint16_t slot) {
        return sim::Cue{
            .source = {slot, 1}, .source_side = sim::Side::enemies, .what = sim::cue::Fled{}};
    };
    match.choreography.cues = {flight_of(1), flight_of(2), fall_of(1), fall_of(2), fall_of(3)};
    note_tick(cruel, match);
    end_as(sim::Outcome::victory, cruel, match);
    EXPECT_EQ(cruel.opinions["outlaws"], -12);

    const auto bread_price = [](GauntletRun run) {
        const Offer shop = owed(run, {.kind = OfferKind::shop});
        return std::ranges::find(shop.options, "bread",
                                 [](const Option& one) { return one.thing.id; })
            ->price;
    };
    EXPECT_EQ(bread_price(kind), 16);
    EXPECT_EQ(bread_price(cruel), 30);
    EXPECT_EQ(route_of(*trial(), kind, 0).opinions, Ids{"The outlaws owe you."});
    EXPECT_EQ(plan_fight(*trial(), kind, NodeKind::elite, 0).party.back().entity, "squire");
    EXPECT_EQ(plan_fight(*trial(), cruel, NodeKind::elite, 0).foes.back().entity, "bandit");
    EXPECT_EQ(plan_fight(*trial(), cruel, NodeKind::elite, 0).party.size(), 1U);
}

TEST(Party, EachHasTheirOwnPicksAndTheFallenAreRaised) {
    GauntletRun run = at_first_fight(new_run(1, {"ysolde", "calla"}));
    Match match = begun(run);
    sim::Fighter* second = sim::find_player(match.world, {1});
    ASSERT_NE(second, nullptr);
    EXPECT_EQ(second->entity, entity_id(*trial(), "gambler"));
    second->hp = 0;
    second->presence = sim::Presence::down;
    end_as(sim::Outcome::victory, run, match);
    EXPECT_EQ(run.party[1].hp, 24);
    ASSERT_TRUE(choose(*trial(), run, 0, 0));
    EXPECT_EQ(offer_to(*trial(), run, 0).kind, OfferKind::none);
    EXPECT_EQ(offer_to(*trial(), run, 1).kind, OfferKind::boon);
    EXPECT_TRUE(run.party[1].boons.empty());
    set_away(*trial(), run, 1, true);
    EXPECT_EQ(offer_to(*trial(), run, 0).kind, OfferKind::route);
    set_away(*trial(), run, 1, false);
    EXPECT_EQ(offer_to(*trial(), run, 1).kind, OfferKind::boon);
}

TEST(Party, ALatecomerGetsThePicksThatTheyMissed) {
    GauntletRun run = new_run(4);
    int boons = 0;
    while (run.acts.size() < 2) {
        boons += offer_to(*trial(), run, 0).kind == OfferKind::boon ? 1 : 0;
        step(run);
    }
    ASSERT_EQ(join(*trial(), run, {"ysolde", "Ada", {1, 2, 3}}), 1U);
    int caught_up = 0;
    for (Offer offer = offer_to(*trial(), run, 1); !is_shared(offer.kind);
         offer = offer_to(*trial(), run, 1)) {
        caught_up += offer.kind == OfferKind::boon ? 1 : 0;
        ASSERT_TRUE(choose(*trial(), run, 1, 0));
    }
    EXPECT_GE(boons, 2);
    EXPECT_EQ(caught_up, boons);
    EXPECT_EQ(build_of(*trial(), run, 1).name, "Ada");
    join(*trial(), run, {"calla"});
    join(*trial(), run, {"calla"});
    EXPECT_THROW(join(*trial(), run, {"calla"}), BadInput);
    EXPECT_TRUE(play_run(*trial(), run, {}));
    EXPECT_GT(count_in(run.party[3].actions, "attack"), 0);
}

} // namespace
} // namespace riposte::game::gauntlet
