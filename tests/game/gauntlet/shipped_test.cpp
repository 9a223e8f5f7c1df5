// What the shipped gauntlet promises of its foes, its heroes and its friends.
#include "game/gauntlet/study/audit.h"
#include "game/lab/gates/gate.h"
#include "game/match/play_out.h"
#include "tests/game/gauntlet/trial.h"

namespace riposte::game::gauntlet {
namespace {

const Pack& shipped() {
    static const SharedPack pack = load_pack("gauntlet");
    return *pack;
}

GauntletRun shipped_run(std::uint64_t seed, const Ids& heroes) {
    GauntletRun run =
        start_run(shipped(), {.seed = seed,
                              .party = mapped(heroes, [](const auto& id) { return Entrant{id}; })});
    choose_until_a_fight(shipped(), run, Drafting::best);
    return run;
}

// Every foe of the world comes at once, under the terms of the last act and of all the heat.
TEST(ShippedGauntlet, EachHeroFellsEachWorldsBasicFoesInTwoToFiveHits) {
    const Design& design = design_of(shipped());
    for (const Hero& hero : design.heroes) {
        GauntletRun run = shipped_run(1, {hero.id, hero.id});
        run.start.heat = mapped(design.heat, &Heat::id);
        run.acts.resize(design.acts.size(), Map(run.acts.back()));
        Plan plan = run.fight.value_or(Plan{});
        plan.foe_statuses = ids_of(shipped(), terms_for(shipped(), run).foe_statuses);
        plan.foes.clear();
        for (const World& world : design.worlds) {
            for (const Foe& foe : world.foes) {
                plan.foes.push_back({.entity = id_of(shipped(), foe.entity)});
            }
        }
        run.fight = plan;
        Fight fight = quick_fight_of(shipped(), run);
        fight.setup.party.resize(1);
        const auto brief = std::make_shared<Pack>(*fight.pack);
        brief->rules.tuning.run_limit_ticks = {1}; // the gate works these hits out from the rules
        const Verdict verdict = pacing_gate({.pack = brief,
                                             .encounter = fight.setup.encounter,
                                             .seeds = 1,
                                             .only = CampaignVariant{.party = fight.setup.party}});
        EXPECT_NE(verdict.detail.find("knife-man falls in"), std::string::npos) << verdict.detail;
        EXPECT_EQ(joined(verdict.faults, "\n", &Finding::text), "") << hero.id;
    }
}

// Each action's percent of the hero's presses, over the first fights of a few runs.
Counts mix_of(const std::string& hero) {
    Counts presses;
    int total = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        GauntletRun run = shipped_run(seed, {hero});
        const Fight fight = quick_fight_of(shipped(), run);
        Match match = start_match(fight.pack, fight.setup);
        play_unhashed(match, party_bot(BotKind::expert, fight),
                      [&](const Match& now, auto /*commands*/) { note_tick(run, now); });
        for (const auto& [action, count] : run.party.front().actions) {
            presses[action] += count;
            total += count;
        }
    }
    for (auto& [action, count] : presses) {
        count = 100 * count / total;
    }
    return presses;
}

TEST(ShippedGauntlet, TheRangerDashesWhereOthersGuardAndCallaPlaysCards) {
    Counts ysolde = mix_of("ysolde");
    Counts ranger = mix_of("ranger");
    Counts calla = mix_of("calla");
    EXPECT_GT(ysolde["guard"], ysolde["reposition"]);
    EXPECT_GT(ranger["reposition"], ranger["guard"]);
    EXPECT_GT(calla["maneuver"], ysolde["maneuver"] + 15);
}

TEST(ShippedGauntlet, AReadBesideAFallenFriendRaisesThem) {
    const auto second = sim::PlayerId::at(1);
    int raised = 0;
    for (std::uint64_t seed = 1; seed <= 12 && raised == 0; ++seed) {
        GauntletRun run = shipped_run(seed, {"ronin", "captain"});
        run.party[1].hp = 1;
        const Fight fight = quick_fight_of(shipped(), run);
        Match match = start_match(fight.pack, fight.setup);
        bool fell = false;
        play_unhashed(match, party_bot(BotKind::novice, fight), [&](const Match& now, auto) {
            for (const sim::Cue& cue : now.choreography.cues) {
                fell =
                    fell || (cue.kind() == sim::CueKind::defeated && cue.target_player == second);
                if (fell && cue.kind() == sim::CueKind::revived && cue.target_player == second) {
                    ++raised;
                    EXPECT_EQ(cue.source_player, sim::PlayerId::at(0));
                    EXPECT_EQ(sim::find_player(now.world, second)->presence,
                              sim::Presence::fighting);
                }
            }
        });
    }
    EXPECT_GT(raised, 0);
}

} // namespace
} // namespace riposte::game::gauntlet
