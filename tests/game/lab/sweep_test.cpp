#include "game/lab/sweep/report.h"
#include "game/lab/sweep/summary.h"
#include "game/lab/sweep/syntax.h"
#include "game/lab/table.h"
#include "tests/game/lab/support.h"

#include <numeric>

namespace riposte::game {
namespace {

SweepPlan brawl_plan(int runs) {
    return {.pack = "yard",
            .encounter = "brawl",
            .seed = 5,
            .runs = runs,
            .varied = {{"entities.hero.hp", {"42", "400"}}},
            .bots = {"auto"}};
}

std::string all_reports(const Sweep& sweep) {
    return sweep_text(sweep) + sweep_json(sweep) + sweep_csv(sweep) + fights_csv(sweep) +
           sweep_html(sweep);
}

ShardFile shard_file(const SweepPlan& plan, Shard shard) {
    return parse_shard_file(std::to_string(shard.index) + ".json",
                            sweep_json(run_sweep(yard(), plan, shard, {})));
}

TEST(Statistics, IntervalsMatchPublishedValues) {
    const Estimate rate = rate_of(912, 1000);
    EXPECT_NEAR(rate.low, 0.893, 0.0005);
    EXPECT_NEAR(rate.high, 0.928, 0.0005);
    EXPECT_EQ(rate_of(0, 10).low, 0);
    EXPECT_NEAR(rate_of(0, 10).high, 0.2775, 0.0001);

    const Estimate mean = mean_of(std::vector{1.0, 2.0, 3.0, 4.0, 5.0}, 0, 10);
    EXPECT_DOUBLE_EQ(mean.value, 3);
    EXPECT_NEAR(mean.high, 4.963, 0.001);
}

TEST(Statistics, AChangeIsNoiseUntilEnoughSeedsSwitchOneWay) {
    EXPECT_TRUE(within_noise(paired_change(0, 0, 1000)));
    EXPECT_TRUE(within_noise(paired_change(30, 20, 1000)));
    EXPECT_FALSE(within_noise(paired_change(10, 0, 1000)));
    EXPECT_FALSE(within_noise(paired_change(5, 40, 1000)));
}

TEST(SweepSyntax, VaryTakesRangesStepsAndLists) {
    using Values = std::vector<std::string>;
    EXPECT_EQ(parse_variation("a.b=6..9").path, "a.b");
    EXPECT_EQ(parse_variation("a=6..9").values, (Values{"6", "7", "8", "9"}));
    EXPECT_EQ(parse_variation("a=-20..25:20").values, (Values{"-20", "0", "20"}));
    EXPECT_EQ(parse_variation("a=0.8..1:0.1").values, (Values{"0.8", "0.9", "1.0"}));
    EXPECT_EQ(parse_variation("a=dagger,club").values, (Values{"dagger", "club"}));
}

TEST(SweepSyntax, MistakesAreRefusedWithAnExample) {
    for (const char* text : {"a", "=1..2", "a=", "a=9..6", "a=1..x", "a=..3", "a=1..2:0", "a=1,,2",
                             "a=1,1", "a=0..99999999", "a=0,7..1", "a=1..99999999999"}) {
        EXPECT_TRUE(mentions(refusal_of([&] { parse_variation(text); }), "--vary")) << text;
    }
    for (const char* text : {"0/4", "5/4", "1", "1/0", "a/b", "1/2/3", ""}) {
        EXPECT_TRUE(mentions(refusal_of([&] { parse_shard(text); }), "I from 1 to N")) << text;
    }
}

TEST(SweepSyntax, AThirdVaryOrTheSameKeyTwiceIsRefusedRatherThanIgnored) {
    std::vector<std::string> words{"sweep",
                                   yard_file,
                                   "brawl",
                                   "--vary",
                                   "entities.hero.hp=1..2",
                                   "--vary",
                                   "entities.hero.hp=3..4"};
    EXPECT_TRUE(mentions(run_riposte(words).errors, "a grid needs two keys"));
    words.insert(words.end(), {"--vary", "entities.ogre.hp=1..2"});
    const ProcessResult result = run_riposte(words);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.errors, "one key, or two in a grid"));
}

TEST(Sweep, EachCellOfAGridIsTheSweepWithBothOfItsValues) {
    SweepPlan plan = brawl_plan(4);
    plan.varied.push_back({"entities.ogre.hp", {"5", "45", "900"}});
    const Sweep grid = run_sweep(yard(), plan, {}, {});
    ASSERT_EQ(grid.variants.size(), 6U);
    EXPECT_EQ(summarise(grid)[3].label, "entities.hero.hp=400, entities.ogre.hp=5");
    EXPECT_EQ(all_reports(merge_shards({shard_file(plan, {2, 2}), shard_file(plan, {1, 2})})),
              all_reports(grid));

    plan.varied.clear();
    const Sweep alone =
        run_sweep(yard({{"entities.hero.hp", "400"}, {"entities.ogre.hp", "5"}}), plan, {}, {});
    EXPECT_EQ(grid.variants[3].results, alone.variants[0].results);
    EXPECT_NE(grid.variants[5].results, alone.variants[0].results);
    EXPECT_TRUE(mentions(sweep_html(grid),
                         "<tr><th>400</th><td style=\"background: rgb(20 130 124 / 1.00)"));
    EXPECT_TRUE(mentions(sweep_text(grid), "entities.hero.hp down, entities.ogre.hp across"));
    EXPECT_EQ(sweep_html(alone).find("class=\"heat\""), std::string::npos);
}

TEST(Sweep, CountsEachManeuverAndStatusWithThoseNeverUsed) {
    const SharedPack pack = compile_pack_text(R"(
id: counted
rules: { run_limit_ticks: 900 }
statuses:
  - { id: rot, triggers: [{ when: pulse, period_ticks: 100, effects: [{ kind: damage, amount: 3, recipient: self }] }] }
maneuvers:
  - { id: pair, cooldown_ticks: 60, steps: [{ windup_ticks: 30 }, { windup_ticks: 30 }] }
  - { id: spare }
entities:
  - { id: hero, hp: 900, maneuvers: [spare], statuses: [rot] }
  - { id: foe, accuracy: 100, maneuvers: [pair] }
encounters: [{ id: duel, party: [hero], enemies: [foe] }]
)");
    const Counts counts =
        run_sweep(pack, {.encounter = "duel", .runs = 1, .bots = {"idle"}}, {}, {})
            .variants[0]
            .counts;
    const auto [uses, hits, damage] = counts.maneuvers.at("pair");
    EXPECT_GT(uses, 0);
    EXPECT_GT(hits, uses);
    EXPECT_LE(hits, 2 * uses);
    EXPECT_GT(damage, hits);
    EXPECT_EQ(counts.maneuvers.at("spare"), RowCounts{});
    const auto [gained, fired, lost] = counts.statuses.at("rot");
    EXPECT_EQ(gained, 1);
    EXPECT_GE(fired, 8);
    EXPECT_EQ(lost, 3 * fired);
}

TEST(Sweep, ResultsAreTheSameAtAnyNumberOfJobs) {
    EXPECT_EQ(all_reports(run_sweep(yard(), brawl_plan(12), {}, {.jobs = 1})),
              all_reports(run_sweep(yard(), brawl_plan(12), {}, {.jobs = 5})));
}

TEST(Sweep, ARealDifferenceIsToldFromNoise) {
    SweepPlan plan = brawl_plan(20);
    const Summary tougher = summarise(run_sweep(yard(), plan, {}, {}))[1];
    EXPECT_EQ(tougher.win_rate.value, 1);
    EXPECT_FALSE(within_noise(tougher.comparison->win_rate));
    EXPECT_LT(tougher.comparison->danger.high, 0);

    plan.varied = {{"entities.hero.name", {"Ada", "Bo"}}};
    const Summary renamed = summarise(run_sweep(yard(), plan, {}, {}))[1];
    EXPECT_EQ(renamed.comparison->danger.value, 0);
    EXPECT_TRUE(within_noise(renamed.comparison->win_rate));
}

TEST(Sweep, AnIdlePlayerLosesAllItsHealthAndFellsNobody) {
    const Sweep sweep =
        run_sweep(yard(), {.encounter = "brawl", .runs = 5, .bots = {"idle"}}, {}, {});
    const Summary idle = summarise(sweep).front();
    EXPECT_EQ(count_of_outcome(idle, sim::Outcome::defeat), 5);
    EXPECT_EQ(idle.deaths, 5);
    EXPECT_EQ(idle.danger.value, 1);
    EXPECT_FALSE(idle.hits_to_kill);
    EXPECT_NEAR(*idle.hits_to_die, per_fight(sweep.variants[0], sim::index_of(Mechanic::hit)), 1.5);
    EXPECT_NEAR(std::accumulate(idle.intent_shares.begin(), idle.intent_shares.end(), 0.0), 1,
                1e-9);
}

TEST(Sweep, ANamedSeedIsTheFightThatRunPlays) {
    const NotableSeed notable =
        summarise(run_sweep(yard(), {.encounter = "brawl", .runs = 6, .bots = {"flail"}}, {}, {}))
            .front()
            .seeds.back();
    const std::string output = run_riposte({"run", yard_file, "brawl", "--bot", "flail", "--seed",
                                            std::to_string(notable.seed), "--json"})
                                   .output;
    EXPECT_TRUE(mentions(output, "\"ticks\": " + std::to_string(notable.result.ticks.value) + ","));
}

TEST(Shards, MergedInAnyOrderGiveExactlyTheUnshardedReports) {
    const SweepPlan plan = brawl_plan(10);
    const Sweep merged = merge_shards(
        {shard_file(plan, {3, 3}), shard_file(plan, {1, 3}), shard_file(plan, {2, 3})});
    EXPECT_EQ(all_reports(merged), all_reports(run_sweep(yard(), plan, {}, {})));
}

TEST(Shards, NoReportForSharingHoldsThePacksPathThoughAnOlderShardDid) {
    SweepPlan plan = brawl_plan(4);
    plan.pack_as_given = "/home/someone/place";
    const Sweep first = run_sweep(yard(), plan, Shard{1, 2}, {});
    EXPECT_FALSE(mentions(
        sweep_json(first) + sweep_csv(first) + fights_csv(first) + sweep_html(first), "someone"));
    std::string older = sweep_json(first);
    older.insert(older.find(R"("index")"), R"("pack_as_given":"/home/someone/place",)");
    const std::string merged =
        all_reports(merge_shards({parse_shard_file("1.json", older), shard_file(plan, {2, 2})}));
    EXPECT_TRUE(mentions(merged, "To open one: riposte run yard brawl"));
    EXPECT_FALSE(mentions(merged, "someone"));
}

TEST(Shards, AMissingRepeatedOrMismatchedOneIsAnError) {
    const ShardFile first = shard_file(brawl_plan(4), {1, 2});
    const auto refusal = [&](std::vector<ShardFile> files) {
        return refusal_of([&] { merge_shards(files); });
    };
    EXPECT_TRUE(mentions(refusal({first}), "missing: 2/2"));
    EXPECT_TRUE(mentions(refusal({first, first}), "1/2 is repeated"));
    EXPECT_TRUE(mentions(refusal({first, shard_file(brawl_plan(6), {2, 2})}), "--runs is 4"));
    EXPECT_TRUE(mentions(refusal({first, shard_file(brawl_plan(4), {2, 3})}), "number of shards"));

    SweepPlan edited = brawl_plan(4);
    edited.pack_hash = "another";
    EXPECT_TRUE(mentions(refusal({first, shard_file(edited, {2, 2})}), "pack's content"));
}

TEST(Shards, ABadFileIsNamedWithItsCause) {
    const std::string good = sweep_json(run_sweep(yard(), brawl_plan(2), Shard{1, 2}, {}));
    const auto refusal = [](const std::string& text) {
        return refusal_of([&] { parse_shard_file("x.json", text); });
    };
    const auto edited = [&](const std::string& from, const std::string& to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    EXPECT_TRUE(mentions(refusal(""), "it is empty"));
    EXPECT_TRUE(mentions(refusal(good.substr(0, good.size() / 2)), "cut short"));
    EXPECT_TRUE(mentions(refusal("[1]"), "not the output of"));
    EXPECT_TRUE(mentions(refusal(std::string(100'000, '[') + std::string(100'000, ']')),
                         "nested too deeply"));
    EXPECT_TRUE(
        mentions(refusal(sweep_json(run_sweep(yard(), brawl_plan(1), {}, {}))), "not a shard"));
    EXPECT_TRUE(mentions(refusal(edited("\"sweep_format\": 1", "\"sweep_format\": 2")), "newer"));
    EXPECT_TRUE(
        mentions(refusal(edited("\"total_runs\": 2", "\"total_runs\": 9")), "wrong number"));
    EXPECT_TRUE(mentions(refusal(edited("\"index\": 1", "\"index\": -1")), "out of range"));
}

TEST(Shards, RunUnderGnuParallelAndMergeToTheUnshardedJson) {
    const char* script = R"(set -e; folder=$(mktemp -d); trap 'rm -rf "$folder"' EXIT
        export RIPOSTE="$0" PACK="$1" FOLDER="$folder" PARALLEL_HOME="$folder"
        parallel '"$RIPOSTE" sweep "$PACK" brawl --runs 9 --shard {}/4 --json >"$FOLDER"/{}.json' \
            ::: 1 2 3 4
        "$RIPOSTE" merge "$folder"/*.json --json)";
    const ProcessResult merged =
        run_process({"/bin/sh", "-c", script, program_path(), yard_file}, 5 * 60);
    ASSERT_EQ(merged.exit_code, 0) << merged.errors;
    EXPECT_TRUE(mentions(merged.output, "\"runs\": 9,"));
    EXPECT_EQ(merged.output,
              run_riposte({"sweep", yard_file, "brawl", "--runs", "9", "--json"}).output);
}

TEST(Reports, APacksWordsStayWords) {
    Sweep sweep = run_sweep(yard(), brawl_plan(2), {}, {});
    const std::string words = "=1+1,\"<script>alert(1)</script>\x1b[2J";
    sweep.plan.pack = words;
    sweep.plan.encounter = words;
    sweep.plan.varied = {{words, {words, words}}, {words, {words}}};
    for (Variant& variant : sweep.variants) {
        variant.changes = {{words, words}, {words, words}};
        variant.counts.maneuvers[words] = {};
        variant.counts.statuses[words] = {};
        for (EntityCounts& entity : variant.counts.entities) {
            entity.id = words;
        }
    }
    EXPECT_EQ(sweep_html(sweep).find("<script"), std::string::npos);
    EXPECT_EQ(all_reports(sweep).find('\x1b'), std::string::npos);
    EXPECT_TRUE(mentions(sweep_csv(sweep), "\n\"'=1+1,\"\"<script>"));
    EXPECT_EQ(csv_line({"-0.25", "-x", " @a", "plain"}), "-0.25,'-x,' @a,plain\n");
}

TEST(Reports, ThePageFetchesNothing) {
    const std::string page = sweep_html(run_sweep(yard(), brawl_plan(2), {}, {}));
    EXPECT_TRUE(mentions(page, "<svg"));
    for (const char* reference : {"src=", "href=", "url(", "@import"}) {
        EXPECT_EQ(page.find(reference), std::string::npos) << reference;
    }
}

} // namespace
} // namespace riposte::game
