#include "tests/game/cli/process.h"
#include "tests/game/replay/fights.h"
#include "tests/support/working_folder.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

namespace riposte::game {
namespace {

using nlohmann::json;

struct Proof : CommandLine {
    std::string replay = folder / "fight.replay";
    std::string log = folder / "fight.log";
    json ran = json::parse(riposte({"run", pack, "marathon", "--ticks", "700", "--record", replay,
                                    "--hashes", log, "--json"})
                               .out);
};

TEST_F(CommandLine, AMistakeIsNamedAndExitsWithTwo) {
    EXPECT_TRUE(says(2, "there is no command 'rn'", {"rn"}));
    EXPECT_TRUE(says(2, "ENCOUNTER", {"run", pack}));
    EXPECT_TRUE(says(2, "duel", {"run", pack, "dule"}));
    const std::map<std::vector<std::string>, std::string> mistakes{
        {{"--sed", "1"}, "--sed"},
        {{"--seed", "-1"}, "--seed takes a whole number"},
        {{"--seed", "18446744073709551616"}, "--seed takes a whole number"},
        {{"--fps", "0"}, "from 1 to 1000"},
        {{"--ticks", "1e3"}, "not '1e3'"},
        {{"--bot", "clever"}, "skilled"},
        {{"--size", "1280"}, "such as 1280x720"},
        {{"--hashes", folder / "none/log"}, "cannot write"},
        {{"--hashes", "/dev/full"}, "No space left"},
        {{"--record", "/dev/full"}, "No space left"},
        {{"--hashes", folder / "a", "--events", folder / "./a"}, "would overwrite"},
        {{"--view", "off", "--screenshot", folder / "a.png"}, "needs a view"},
        {{"--perturb", "61"}, "plants nothing"}};
    for (const auto& [options, cause] : mistakes) {
        std::vector<std::string> words{"run", pack, "duel", "--ticks", "60"};
        words.insert(words.end(), options.begin(), options.end());
        EXPECT_TRUE(says(2, cause, words));
    }
}

TEST_F(CommandLine, NoOutputLandsOnAFileOfThePack) {
    const std::string text = read_file(pack, mebibyte);
    make_folders(folder / "w");
    write_atomically(folder / "w/pack.yaml", text);
    for (const std::string& name : {folder / "w", folder / "w/pack.yaml"}) {
        EXPECT_TRUE(
            says(2, "would overwrite", {"run", name, "duel", "--dump", folder / "w/pack.yaml"}));
        EXPECT_TRUE(
            says(2, "would overwrite", {"sweep", name, "duel", "--html", folder / "w/pack.yaml"}));
    }
    EXPECT_EQ(read_file(folder / "w/pack.yaml", mebibyte), text);
}

TEST_F(CommandLine, AnOutputMayBeNamedAfterTheEncounter) {
    const std::string whole_path = std::filesystem::absolute(pack);
    write_atomically(folder / "duel", "from the last run");
    const WorkingFolder elsewhere(folder.path());
    EXPECT_TRUE(
        says(0, "after 1 ticks", {"run", whole_path, "duel", "--ticks", "1", "--hashes", "duel"}));
}

TEST_F(CommandLine, AnOutputSentToStandardOutputLosesNothingWhenThatIsAFile) {
    for (const auto& [option, start] : {std::pair{"--hashes", "1 "}, {"--dump", "{"}}) {
        const std::string out =
            riposte({"run", pack, "duel", "--ticks", "9", option, "/dev/stdout"}).out;
        EXPECT_TRUE(out.starts_with(start)) << out;
        EXPECT_TRUE(mentions(out, "\nunfinished after 9 ticks"));
    }
}

TEST_F(CommandLine, AViewsOptionWithNoViewIsPointedOut) {
    const Finished finished = riposte({"run", pack, "duel", "--ticks", "9", "--fps", "144"});
    EXPECT_EQ(finished.exit, 0);
    EXPECT_TRUE(mentions(finished.err, "--fps does nothing without --view on"));
}

TEST_F(CommandLine, TheWindowsCommandsRefuseMistakesBeforeOpeningOne) {
    EXPECT_TRUE(
        says(2, "realtime or turns", {"play", pack, "duel", "--inspect", "--clock", "slow"}));
    EXPECT_TRUE(says(2, "does not take --json", {"replay", "r", "--watch", "--inspect", "--json"}));
    EXPECT_TRUE(says(2, "needs an ENCOUNTER", {"play", pack, "--seed", "2"}));
    EXPECT_TRUE(says(2, "needs --watch", {"replay", "r", "--inspect"}));
}

TEST_F(CommandLine, EventsCarryTheFieldsThatScriptsRelyOn) {
    ASSERT_TRUE(says(0, "victory",
                     {"run", pack, "regicide", "--bot", "auto", "--events", folder / "events"}));
    std::map<std::string, json> seen;
    std::istringstream lines(read_file(folder / "events", 9 * mebibyte));
    for (std::string line; std::getline(lines, line);) {
        const json event = json::parse(line);
        ASSERT_GT(event.at("tick"), 0);
        seen[event.at("type")] = event;
    }
    const std::map<std::string, std::vector<std::string>> promised{
        {"combat.telegraph", {"source", "blow"}},
        {"combat.hit", {"source", "target", "target_side", "blow", "damage", "hit_style"}},
        {"combat.defeated", {"source", "target"}},
        {"roll", {"kind", "chance", "passed"}},
        {"ai.intent", {"source", "entity", "intent"}},
        {"round.summary", {"text"}}};
    for (const auto& [type, fields] : promised) {
        for (const std::string& field : fields) {
            EXPECT_TRUE(seen[type].contains(field)) << type << " lacks " << field;
        }
    }
    EXPECT_EQ(seen["ai.intent"]["entity"], "king");
}

TEST_F(CommandLine, TheViewReallyDrawsAndChangesNoHash) {
    const json off = json::parse(
        riposte({"run", pack, "duel", "--ticks", "120", "--json", "--record", folder / "off"}).out);
    const json on = json::parse(riposte({"replay", folder / "off", "--view", "on", "--fps", "30",
                                         "--size", "320x180", "--overlays", "on", "--sound", "off",
                                         "--json", "--screenshot", folder / "shot.png"})
                                    .out);
    EXPECT_EQ(off["frames_drawn"], 0);
    EXPECT_NEAR(on["frames_drawn"].get<int>(), 60, 2);
    EXPECT_EQ(on["status"], "equal");
    EXPECT_EQ(on["ticks_checked"], 120);
    EXPECT_TRUE(read_file(folder / "shot.png", mebibyte).starts_with("\x89PNG"));
}

TEST_F(CommandLine, AReplaySurvivesEditsToItsPack) {
    write_atomically(folder / "pack.yaml", read_file(pack, mebibyte));
    ASSERT_TRUE(
        says(0, "victory", {"run", folder / "pack.yaml", "regicide", "--record", folder / "r"}));
    write_atomically(folder / "pack.yaml", "id: [broken");
    EXPECT_TRUE(says(0, "victory", {"replay", folder / "r"}));
}

TEST_F(Proof, AReplayGivesTheRunsOwnHashLog) {
    EXPECT_EQ(ran["outcome"], "unfinished");
    EXPECT_EQ(ran["ticks"], 700);
    EXPECT_TRUE(says(0, "all 700 ticks match", {"replay", replay, "--hashes", folder / "again"}));
    const std::string lines = read_file(log, mebibyte);
    EXPECT_EQ(read_file(folder / "again", mebibyte), lines);
    EXPECT_TRUE(lines.ends_with("\n700 " + ran["hash"].get<std::string>() + "\n"));
    EXPECT_TRUE(says(0, "equal on every tick", {"diff", replay, log}));
}

TEST_F(Proof, AReplaySaysWhenItChecksOtherTicksThanAllOrThanWereAskedFor) {
    EXPECT_TRUE(says(0, "the first 7 of ", {"replay", replay, "--ticks", "7"}));
    EXPECT_TRUE(mentions(riposte({"replay", replay, "--ticks", "99999"}).err,
                         "past the replay's last tick"));
}

TEST_F(Proof, EachReportHasItsFields) {
    EXPECT_EQ(fields_of(ran), "frames_drawn hash outcome ticks");
    EXPECT_EQ(fields_of(reports(0, {"replay", replay})),
              "complete encounter frames_drawn hash outcome pack rules_version seed status ticks "
              "ticks_checked");
    EXPECT_EQ(reports(0, {"diff", replay, log}),
              json::parse(R"({"equal": true, "status": "equal", "ticks_compared": 700})"));
}

TEST_F(Proof, APlantedChangeIsNamedByTickFighterFieldAndBothValues) {
    const Finished caught = riposte({"replay", replay, "--perturb", "600", "--json", "--record",
                                     folder / "planted", "--hashes", folder / "planted.log"});
    const Finished compared = riposte({"diff", replay, folder / "planted", "--json"});
    ASSERT_TRUE(says(0, "600", {"replay", replay, "--ticks", "600", "--dump", folder / "state"}));
    const json state = json::parse(read_file(folder / "state", mebibyte));
    for (const Finished& finished : {caught, compared}) {
        EXPECT_EQ(finished.exit, 1);
        const json report = json::parse(finished.out);
        const json& fighter = state["world"]["fighters"][0];
        EXPECT_EQ(report["tick"], 600);
        EXPECT_EQ(report["fighter"], fighter["id"]);
        EXPECT_EQ(report["field"], "hp");
        EXPECT_EQ(report["a"], fighter["hp"]);
        EXPECT_EQ(report["b"], fighter["hp"].get<int>() - 1);
    }
    EXPECT_TRUE(says(1, "first difference on tick 600", {"diff", log, folder / "planted.log"}));
}

TEST_F(Proof, ARunThatEndsEarlyDiffersUnlessOnlySharedTicksAreAskedFor) {
    ASSERT_TRUE(says(0, "100", {"replay", replay, "--ticks", "100", "--hashes", folder / "short"}));
    EXPECT_TRUE(says(1, "tick 101", {"diff", log, folder / "short"}));
    EXPECT_TRUE(says(0, "ticks 1 to 100", {"diff", log, folder / "short", "--shared"}));
}

TEST_F(Proof, NoBadFilePasses) {
    const std::string bytes = read_replay_bytes(replay);
    write_atomically(folder / "cut", bytes.substr(0, bytes.size() * 3 / 4));
    write_atomically(folder / "stub", bytes.substr(0, 30));
    write_atomically(folder / "old", from_other_rules(bytes));
    write_atomically(folder / "empty", "");
    EXPECT_TRUE(says(3, "incomplete", {"replay", folder / "cut"}));
    EXPECT_TRUE(says(3, "incomplete", {"diff", replay, folder / "cut"}));
    EXPECT_EQ(riposte({"replay", folder / "stub"}).exit, 3);
    EXPECT_TRUE(says(4, "rules_version", {"replay", folder / "old"}));
    EXPECT_TRUE(says(4, "rules_version", {"diff", replay, folder / "old"}));
    EXPECT_TRUE(says(2, "is empty", {"replay", folder / "empty"}));
    EXPECT_TRUE(says(2, "is empty", {"diff", folder / "empty", folder / "empty"}));
    EXPECT_TRUE(says(2, "is a folder", {"replay", folder.path()}));
    EXPECT_TRUE(says(2, "not a desync bundle", {"diff", folder.path()}));
    EXPECT_TRUE(says(2, "neither a replay nor a hash log", {"diff", pack, pack}));
    EXPECT_TRUE(says(2, "would overwrite", {"replay", replay, "--hashes", replay}));
    EXPECT_EQ(read_replay_bytes(replay), bytes);
}

TEST_F(Proof, AReplaysOwnWordsCannotAddALineToAReport) {
    const auto add_lines = [](const std::string& text) {
        ReplayHeader header = header_from_json(text);
        header.pack += "\nequal";
        header.encounter += "\nequal";
        return header_to_json(header);
    };
    const std::string odd = folder / "odd.replay";
    riposte({"run", pack, "duel", "--ticks", "9", "--record", odd});
    write_atomically(odd, with_edited_chunks(read_replay_bytes(odd), ChunkKind::header, add_lines));
    EXPECT_TRUE(says(1, "proving\\x0aequal duel\\x0aequal, seed 1", {"replay", odd}));
    EXPECT_TRUE(says(1, "it is proving\\x0aequal duel\\x0aequal (", {"replay", odd}));
    EXPECT_TRUE(says(1, "vs duel\\x0aequal, seed 1", {"diff", replay, odd}));
}

TEST_F(Proof, AnOptionThatAReplayCannotUseIsPointedOut) {
    write_atomically(folder / "old", from_other_rules(read_replay_bytes(replay)));
    const Finished old = riposte({"replay", folder / "old", "--perturb", "9", "--fps", "30"});
    EXPECT_EQ(old.exit, 4);
    EXPECT_TRUE(mentions(old.err, "--perturb needs a re-simulation"));
    EXPECT_TRUE(mentions(old.err, "--fps does nothing without --view on"));
    EXPECT_TRUE(says(2, "--size does nothing with --watch",
                     {"replay", folder / "absent", "--watch", "--size", "640x360"}));
}

TEST_F(Proof, MissingGameDataIsNotBlamedOnTheReplay) {
    setenv("RIPOSTE_DATA", folder.path().c_str(), 1);
    const Finished finished = riposte({"replay", replay});
    unsetenv("RIPOSTE_DATA");
    EXPECT_EQ(finished.exit, 2);
    EXPECT_EQ(finished.err, "error: RIPOSTE_DATA is '" + folder.path() +
                                "', which does not hold the game's assets/\n");
}

} // namespace
} // namespace riposte::game
