// The checks of a gauntlet, its reports, and the tutorial.
#include "game/content/advice.h"
#include "game/gauntlet/study/audit.h"
#include "support/json_reader.h"
#include "tests/game/gauntlet/trial.h"
#include "tests/support/fenced_blocks.h"
#include "tests/support/messages.h"

namespace riposte::game::gauntlet {
namespace {

std::string findings_in(std::string text) {
    LoadResult result = try_compile_pack({.files = {{"pack.yaml", std::move(text)}}});
    if (result.pack) {
        append(result.diagnostics, advice_on(*result.pack));
    }
    return joined(result.diagnostics, "\n", [](const Diagnostic& one) { return to_text(one); });
}

StudyPlan plan_of_runs(int runs, const Pack& pack = *trial()) {
    return plan_for(pack, {.bot = "skilled", .runs = runs});
}

std::string merge_failure(const std::vector<StudyFile>& files) {
    return riposte::refusal_of([&] { merge_studies(files); });
}

TEST(Checks, TheTrialIsClean) {
    EXPECT_EQ(findings_in(trial_text()), "");
}

TEST(Checks, EachMistakeIsNamed) {
    const std::vector<std::array<const char*, 3>> mistakes{
        {"patrons: briar, answer: guard", "patrons: brier, answer: guard", "did you mean 'briar'?"},
        {"{ id: port,", "{ id: wood,", "'wood' is in this list already"},
        {"{ status: coals,", "{ status: brand,", "'brand' is in this list already"},
        {"name: Cut it,", "name: Cut it, price: 1,", "one choice must be free"},
        {"heroes: [calla] }", "heroes: [calla, ysolde] }", "lock every hero"},
        {"boons: [ironbark]", "boons: [cheese]", "'cheese' is not one of the gauntlet's boons"},
        {"companions: [] }", "cards: [jab] }", "has no deck"},
        {"      heat: 1", "      heat: 9", "only 4 ranks"},
        {"[rest, shop]]", "[boss]]", "gauntlet.acts.1.rows.4.1"},
        {"start: { coins: 20 }", "start: { fight: elite }", "only a choice can lead to a fight"},
        {"id: ogre, role: brute,", "id: ogre, immortal: true,", "immortal"},
        {"[quay, deck, hold, cove]", "[quay]", "warning: gauntlet.worlds.3.rooms"},
        {"foes: *foes, bosses", "foes: [rat], bosses", "only one answer"},
        {"    - briar\n", "    - briar\n    - heron\n", "'heron' has no boon on an answer"},
        {"  affixes: [swift, armored]\n", "", "no affixes"}};
    for (const auto& [from, to, message] : mistakes) {
        const std::string findings = findings_in(trial_text_with(from, to));
        EXPECT_NE(findings.find(message), std::string::npos)
            << message << " is not in " << findings;
    }
}

TEST(Audits, GeneratedFightsPassAndAFaultIsCaught) {
    const std::vector<GauntletRun> sample = sample_fights(*trial(), plan_of_runs(1), 12);
    EXPECT_EQ(sample.size(), 12U);
    EXPECT_TRUE(std::ranges::any_of(sample, [](const auto& run) { return run.acts.size() == 2; }));
    const Audit audit = audit_fights(*trial(), sample, {});
    EXPECT_EQ(audit.failed, 0) << joined(audit.objections, "\n", &Objection::text);
    EXPECT_GT(audit.blows, 100);

    const SharedPack hasty =
        trial_with("answer: dash, windup_ticks: 54", "answer: dash, windup_ticks: 20");
    const Audit caught = audit_fights(*hasty, sample_fights(*hasty, plan_of_runs(1), 4), {});
    EXPECT_TRUE(contains(caught.objections, "check", &Objection::from));
    EXPECT_TRUE(contains(caught.objections, "telegraphs", &Objection::from));

    const SharedPack written = compile_pack_text(pack_of_samples(*trial(), sample));
    EXPECT_EQ(written->rules.encounters.size(), 13U);
}

TEST(Studies, TheFiguresAreThoseOfTheRunsAndShardsMergeToTheSameBytes) {
    const StudyPlan plan = plan_of_runs(5);
    const Study whole = run_study(*trial(), plan, std::nullopt, {});
    const JsonInput json = parse_json(study_json(whole));
    int wins = 0;
    int ticks = 0;
    int brands = 0;
    for (std::size_t number = 0; number < 5; ++number) {
        GauntletRun run = start_of(*trial(), plan, number);
        play_run(*trial(), run, {});
        wins += run.stage == Stage::won ? 1 : 0;
        ticks += run.stage == Stage::won ? fight_ticks_of(run) : 0;
        brands += count_in(run.party[0].offered, "brand");
    }
    ASSERT_GT(wins, 0);
    EXPECT_EQ(json["runs"], 5);
    EXPECT_EQ(json["wins"], wins);
    EXPECT_EQ(json["unfinished"], 0);
    EXPECT_EQ(json["heroes"], JsonInput(Ids{"ysolde", "calla"}));
    EXPECT_NEAR(json["mean_fight_ticks"].get<int>(), static_cast<double>(ticks) / wins, 1);
    EXPECT_EQ(json["boons"][1]["offered"], brands);
    EXPECT_EQ(json["by_hero"][0]["runs"], 3);
    EXPECT_EQ(json["by_hero"][0]["actions"]["maneuver"], 0);
    EXPECT_GT(json["by_hero"][1]["actions"]["maneuver"], 0);

    const StudyFile one{"one", study_json(run_study(*trial(), plan, Shard{1, 2}, {1}))};
    const StudyFile two{"two", study_json(run_study(*trial(), plan, Shard{2, 2}, {1}))};
    EXPECT_EQ(study_json(merge_studies({two, one})), study_json(whole));
    EXPECT_EQ(study_html(merge_studies({one, two})), study_html(whole));
    EXPECT_EQ(merge_failure({one}), "1 of 2 shards missing: 2/2");
    EXPECT_NE(merge_failure({one, one}).find("repeated"), std::string::npos);
    EXPECT_NE(
        merge_failure({one, {"two", replace_all(two.text, "skilled", "auto")}}).find("mismatched"),
        std::string::npos);
    EXPECT_TRUE(merge_failure({one, {"two", two.text.substr(0, 900)}}).starts_with("two: "));
}

TEST(Studies, AnUnknownHeroOrHeatIsRefused) {
    EXPECT_THROW(plan_for(*trial(), {.hero = "nobody"}), BadInput);
    EXPECT_THROW(plan_for(*trial(), {.heat = 5}), BadInput);
    EXPECT_THROW(plan_for(*compile_pack_text("id: plain"), {}), BadInput);
}

// Each block of YAML is added to those before it.
TEST(Tutorial, ItsPackIsCleanAndPlaysAtEveryStep) {
    const std::string page = read_file("docs/making-a-gauntlet.md", mebibyte);
    std::string text;
    int played = 0;
    for (const std::string& block : fenced_blocks(page, "yaml")) {
        text += "---\n" + block;
        const SharedPack pack = compile_pack_text(text);
        if (pack->gauntlet) {
            GauntletRun run = start_of(*pack, plan_of_runs(1, *pack), 0);
            EXPECT_TRUE(play_run(*pack, run, {}));
            EXPECT_GE(run.fights.size(), 2U);
            EXPECT_EQ(findings_in(text), "");
            ++played;
        }
    }
    EXPECT_GE(played, 4);
}

} // namespace
} // namespace riposte::game::gauntlet
