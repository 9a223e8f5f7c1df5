// sweep, merge, verify and coverage, as a script meets them.
#include "tests/game/cli/process.h"

#include <wordexp.h>

namespace riposte::game {
namespace {

using nlohmann::json;

constexpr const char* yard_pack = "tests/game/lab/yard.yaml";

// The command that follows the words, split as a shell splits it, less the program's name.
std::vector<std::string> command_after(const std::string& text, const std::string& words) {
    const std::string rest = text.substr(text.find(words) + words.size());
    wordexp_t split{};
    if (wordexp(rest.substr(0, rest.find_first_of("&\n")).c_str(), &split, WRDE_NOCMD) != 0) {
        return {};
    }
    std::vector<std::string> command(split.we_wordv + 1, split.we_wordv + split.we_wordc);
    wordfree(&split);
    return command;
}

TEST_F(CommandLine, SweepReportsEachVariantAndWritesEachForm) {
    const json sweep = reports(0, {"sweep",
                                   yard_pack,
                                   "brawl",
                                   "--runs",
                                   "3",
                                   "--seed",
                                   "7",
                                   "--jobs",
                                   "2",
                                   "--bot",
                                   "idle",
                                   "--bot",
                                   "auto",
                                   "--set",
                                   "entities.ogre.hp=9",
                                   "--vary",
                                   "entities.hero.hp=1,900",
                                   "--csv",
                                   folder / "csv",
                                   "--fights",
                                   folder / "fights",
                                   "--html",
                                   folder / "html"});
    EXPECT_EQ(fields_of(sweep),
              "bot bots comparison danger danger_ci95 deaths defeats encounter "
              "entities escapes game_version "
              "hits_to_die hits_to_kill intent_shares maneuvers mechanics pack pack_hash "
              "rules_version runs second_value second_values second_vary seed seeds set "
              "statuses sweep_format ticks total_runs unfinished value values variants "
              "vary win_rate win_rate_ci95 wins without");
    EXPECT_EQ(fields_of(sweep["ticks"]), "max mean median p10 p90");
    EXPECT_EQ(fields_of(sweep["seeds"][0]), "outcome seed ticks why");
    ASSERT_EQ(sweep["variants"].size(), 4U);
    EXPECT_EQ(sweep["variants"][0]["wins"], 0);
    EXPECT_EQ(sweep["variants"][3]["wins"], 3);
    EXPECT_EQ(fields_of(sweep["variants"][3]["comparison"]),
              "baseline danger_change danger_change_ci95 danger_within_noise win_rate_change "
              "win_rate_change_ci95 within_noise");
    EXPECT_TRUE(mentions(read_file(folder / "csv", mebibyte),
                         "\nyard,brawl,auto,entities.hero.hp,900,3,3,"));
    EXPECT_TRUE(mentions(read_file(folder / "fights", mebibyte),
                         "\nyard,brawl,auto,entities.hero.hp,900,9,victory,"));
    EXPECT_TRUE(
        mentions(read_file(folder / "html", mebibyte), sweep["pack_hash"].get<std::string>()));
}

TEST_F(CommandLine, ASweepsLastLineCanBePasted) {
    const std::string file = folder / "Bo's yard.yaml";
    write_atomically(file, read_file(yard_pack, mebibyte));
    EXPECT_EQ(command_after(riposte({"sweep", file, "brawl", "--runs", "1", "--seed", "7"}).out,
                            "To open one: "),
              (std::vector<std::string>{"play", file, "brawl", "--bot", "skilled", "--seed", "7",
                                        "--inspect"}));

    const std::vector<std::string> varied{"sweep",
                                          file,
                                          "brawl",
                                          "--runs",
                                          "4",
                                          "--set",
                                          "entities.ogre.tags=[beast, undead]",
                                          "--vary",
                                          "entities.ogre.hp=70,80",
                                          "--replays",
                                          folder / "swept"};
    const Finished swept = riposte(varied);
    std::vector<std::string> run = command_after(swept.out, "To open one: ");
    run.at(run.size() - 1) = folder / "pasted.replay";
    EXPECT_EQ(reports(0, run)["ticks"], reports(0, varied)["seeds"][0]["ticks"]);
    EXPECT_TRUE(
        says(0, "equal on every tick",
             {"diff", folder / "pasted.replay", command_after(swept.err, "to open one: ").at(1)}));
}

TEST_F(CommandLine, NoFileForSharingHoldsThePacksPath) {
    folder.write("someone/yard/pack.yaml", read_file(yard_pack, mebibyte));
    make_folders(folder / "someone/yard/props");
    const std::string yard = folder / "someone/yard";
    folder.write("shard", riposte({"sweep", yard, "brawl", "--runs", "1", "--shard", "1/1",
                                   "--json", "--html", folder / "html", "--csv", folder / "csv",
                                   "--fights", folder / "fights"})
                              .out);
    folder.write("merged", riposte({"merge", folder / "shard", "--html", folder / "page"}).out);
    riposte({"run", yard, "brawl", "--dump", folder / "dump", "--events", folder / "events"});
    for (const char* file :
         {"shard", "html", "csv", "fights", "merged", "page", "dump", "events"}) {
        EXPECT_NE(folder.read(file), "") << file;
        EXPECT_FALSE(mentions(folder.read(file), "someone")) << file;
    }
}

TEST_F(CommandLine, AVariedKeyThatTheFightDoesNotUseIsPointedOut) {
    const auto warnings_for = [this](const std::string& variation) {
        return riposte({"sweep", yard_pack, "brawl", "--runs", "2", "--bot", "idle", "--bot",
                        "auto", "--vary", variation})
            .err;
    };
    EXPECT_TRUE(mentions(warnings_for("weapons.unarmed.crit_chance=0,0.1"),
                         "every value of weapons.unarmed.crit_chance gave the same results"));
    EXPECT_EQ(warnings_for("entities.hero.hp=1,900"), "");
}

TEST_F(CommandLine, MergeGivesTheWholeSweepsReports) {
    for (const std::string index : {"1", "2"}) {
        write_atomically(folder / index, reports(0, {"sweep", yard_pack, "brawl", "--runs", "3",
                                                     "--shard", index + "/2"})
                                             .dump());
    }
    const Finished whole =
        riposte({"sweep", yard_pack, "brawl", "--runs", "3", "--csv", folder / "a.csv", "--fights",
                 folder / "a.fights", "--html", folder / "a.html"});
    EXPECT_TRUE(says(0, whole.out.substr(0, whole.out.find("To open one: ")),
                     {"merge", folder / "2", folder / "1", "--csv", folder / "b.csv", "--fights",
                      folder / "b.fights", "--html", folder / "b.html"}));
    for (const std::string form : {"csv", "fights", "html"}) {
        EXPECT_EQ(read_file(folder / ("a." + form), mebibyte),
                  read_file(folder / ("b." + form), mebibyte));
    }
    EXPECT_TRUE(says(2, "missing: 2/2", {"merge", folder / "1"}));
    EXPECT_TRUE(
        says(2, "would overwrite", {"merge", folder / "1", folder / "2", "--csv", folder / "1"}));
}

TEST_F(CommandLine, VerifyTakesAnEncounterInAnySpellingAndReportsEachGate) {
    const json verified =
        reports(0, {"verify", yard_pack, "--encounter", "Brawl", "--gate", "skill", "--gate",
                    "grace", "--seeds", "5", "--seed", "2", "--jobs", "1"});
    EXPECT_EQ(fields_of(verified), "exempt gates passed");
    ASSERT_EQ(verified["gates"].size(), 2U);
    EXPECT_EQ(fields_of(verified["gates"][1]),
              "checked detail encounter faults figures name pack passed unit warnings");
    EXPECT_EQ(verified["gates"][1]["checked"], 20);
    EXPECT_TRUE(says(0, "\ntick 9 ", {"verify", yard_pack, "--probe", "144fps/off/9"}));
}

TEST_F(CommandLine, AThoroughVerifyDrawsPastTheUsualFifteenSeconds) {
    write_atomically(folder / "long.yaml",
                     read_file(pack, mebibyte) + "rules: {run_limit_ticks: 910}\n");
    const json verified = reports(
        0, {"verify", folder / "long.yaml", "--encounter", "duel", "--gate", "view", "--thorough"});
    EXPECT_EQ(verified["gates"][0]["checked"], 5 * 910);
}

TEST_F(CommandLine, CoverageFailsAndNamesWhatNeverOccurs) {
    const json covered = reports(1, {"coverage", yard_pack, "--seeds", "2", "--jobs", "1"});
    EXPECT_EQ(fields_of(covered), "coverage fights missing");
    EXPECT_EQ(covered["fights"], 6);
    EXPECT_EQ(fields_of(covered["coverage"][0]), "fights first kind name");
    EXPECT_TRUE(mentions(covered["missing"].dump(), "\"engagement.protected\""));
}

TEST_F(CommandLine, WithoutWithholdsFromARunAndFromASweep) {
    const json run = reports(0, {"run", yard_pack, "brawl", "--without", "guard"});
    const json sweep =
        reports(0, {"sweep", yard_pack, "brawl", "--runs", "1", "--without", "guard"});
    EXPECT_EQ(sweep["ticks"]["max"], run["ticks"]);
    EXPECT_EQ(sweep["mechanics"]["riposte"], 0);
    EXPECT_NE(reports(0, {"run", yard_pack, "brawl"})["hash"], run["hash"]);
    EXPECT_TRUE(says(2, "strike_brace", {"run", yard_pack, "brawl", "--without", "luck"}));
}

TEST_F(CommandLine, DepthExitsWithOneWhenAFightFallsShort) {
    const auto expert_with = [this](int exit, const std::string& ticks) {
        return reports(exit, {"depth", yard_pack, "--runs", "2", "--encounter", "brawl", "--only",
                              "expert", "--set", "rules.run_limit_ticks=" + ticks, "--html",
                              folder / "html"});
    };
    EXPECT_EQ(expert_with(0, "18000")["ok"], true);
    const json hopeless = expert_with(1, "60");
    EXPECT_EQ(hopeless["shortfalls"][0]["check"], "difficulty");
    EXPECT_EQ(fields_of(hopeless["fights"][0]["rows"]), "expert");
    EXPECT_TRUE(mentions(read_file(folder / "html", mebibyte), "expert wins 0.0%"));
    EXPECT_TRUE(says(2, "which are brawl", {"depth", yard_pack, "--encounter", "brwl"}));
}

} // namespace
} // namespace riposte::game
