// `drive`, as a program at the other end of its pipes meets it.
#include "support/platform.h"
#include "support/text.h"
#include "tests/game/cli/process.h"

#include <filesystem>
#include <map>
#include <set>
#include <sstream>

namespace riposte::game {
namespace {

using Lines = std::vector<nlohmann::json>;

Lines json_lines_in(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

const nlohmann::json& player_in(const nlohmann::json& line) {
    const nlohmann::json& figures = line.at("figures");
    return *std::find_if(figures.begin(), figures.end(),
                         [&](const nlohmann::json& one) { return one.at("id") == line.at("you"); });
}

// The text of the first block of code that follows `opening` in the manual.
std::string block_after(const std::string& opening) {
    const std::string page = read_file("docs/driving.md", mebibyte);
    const std::size_t start = page.find(opening) + opening.size();
    return page.substr(start, page.find("```", start) - start);
}

struct Drive : CommandLine {
    const std::string yard = std::filesystem::absolute("tests/game/cli/sparring.yaml");

    // In the scratch folder, with the program on the PATH.
    ProcessResult shell(const std::string& command) {
        const std::string programs = std::filesystem::path(program_path()).parent_path();
        return run_process({"/bin/bash", "-c",
                            "cd " + shell_word(folder.path()) + "; PATH=" + shell_word(programs) +
                                ":/usr/bin:$PATH; " + command},
                           4 * 60);
    }

    ProcessResult drive(const std::string& words, const std::string& input) {
        folder.write("input", input);
        return shell("riposte drive " + shell_word(yard) + ' ' + words + " < input");
    }

    Lines lines_of(const std::string& words, const std::string& input) {
        const ProcessResult result = drive(words, input);
        EXPECT_EQ(result.exit_code, 0) << result.errors;
        return json_lines_in(result.output);
    }

    Lines events_of_type(const std::string& type) {
        Lines events = json_lines_in(folder.read("events"));
        std::erase_if(events, [&](const nlohmann::json& event) { return event["type"] != type; });
        return events;
    }
};

TEST_F(Drive, TheManualsBotWinsWithAllFourReads) {
    const std::string bot = block_after("```python\n");
    EXPECT_LE(std::ranges::count(bot, '\n'), 30);
    folder.write("bot.py", bot);
    const ProcessResult played =
        shell("python3 bot.py " + shell_word(yard) + " all-four --events events --ticks 18000");
    EXPECT_TRUE(mentions(played.output, "victory")) << played.errors;
    std::set<std::string> feats;
    for (const nlohmann::json& read : events_of_type("combat.read")) {
        if (read["source_side"] == "party") {
            feats.insert(read["feat"].get<std::string>());
        }
    }
    EXPECT_EQ(joined(feats, " "), "outflank_guard riposte stand_firm strike_brace");
}

TEST_F(Drive, TheManualsCommandWinsAndItsRecordingChecks) {
    folder.write("bot.py", block_after("```python\n"));
    const std::string commands = block_after("watch what it did:\n\n```\n");
    const ProcessResult played = shell(commands.substr(0, commands.find('\n')) + " --ticks 18000");
    EXPECT_TRUE(mentions(played.output, "victory")) << played.errors;
    EXPECT_TRUE(says(0, "equal", {"replay", folder / "bot.replay"}));
}

TEST_F(Drive, ALineIsWrittenForEachThatIsReadAndTheRoomOnlyOnce) {
    const Lines lines = lines_of("still", "{}\n\r\n{\"ticks\": 10, \"press\": null}\r\n{}");
    EXPECT_EQ(mapped(lines, [](const nlohmann::json& line) { return line.at("tick").get<int>(); }),
              (std::vector{0, 1, 2, 12, 13}));
    const nlohmann::json& player = player_in(lines.at(0));
    const auto expected = nlohmann::json::parse(
        R"({"entity": "hero", "side": "party", "room": "yard", "x": 3.2, "y": 6.0, "hp": 200,
            "max_hp": 200, "status": "fighting", "activity": "idle", "states": [], "statuses": []})");
    for (const auto& field : expected.items()) {
        EXPECT_EQ(player.at(field.key()), field.value()) << field.key();
    }
    EXPECT_EQ(lines.at(0).at("room").at("width"), 20);
    EXPECT_FALSE(lines.at(1).contains("room"));
}

TEST_F(Drive, AMoveLastsAStanceIsHeldAndAReleaseFollowsItsPress) {
    const Lines lines = lines_of("still", R"({"move": [1e308, 0], "ticks": 10}
        {"ticks": 10}
        {"move": [0, 0], "press": "brace", "ticks": 40}
        {"release": "brace", "ticks": 90}
        {"release": "brace", "press": "brace", "ticks": 40}
        {"press": "reposition", "aim": [0, -1], "ticks": 3})");
    EXPECT_GT(player_in(lines.at(1))["x"], 3.2);
    EXPECT_GT(player_in(lines.at(2))["x"], player_in(lines.at(1))["x"]);
    EXPECT_EQ(player_in(lines.at(3))["activity"], "brace");
    EXPECT_EQ(player_in(lines.at(4))["activity"], "idle");
    EXPECT_EQ(player_in(lines.at(5))["activity"], "idle");
    EXPECT_EQ(player_in(lines.at(6))["activity"], "dash");
    EXPECT_LT(player_in(lines.at(6))["y"], 6);
}

TEST_F(Drive, AManeuverIsPressedByItsSlotAndItsStatusAndLineAreTold) {
    const Lines lines = lines_of("still --events events", R"({"press": "maneuver_1", "ticks": 60}
                                             {"ticks": 200})");
    EXPECT_EQ(lines.at(0)["maneuvers"][0]["ready"], true);
    EXPECT_EQ(lines.at(1)["maneuvers"][0]["refusal"], "cooldown");
    EXPECT_EQ(player_in(lines.at(1))["statuses"], nlohmann::json::array({"bold"}));
    EXPECT_EQ(player_in(lines.at(2))["statuses"], nlohmann::json::array());
    EXPECT_EQ(events_of_type("status.gained").at(0)["status"], "bold");
    EXPECT_EQ(events_of_type("status.lost").at(0)["status"], "bold");
    EXPECT_EQ(events_of_type("fight.line").at(0)["line"], "Have at you!");
}

// Only until the first hit, which moves the player.
TEST_F(Drive, LandsInIsExactForSwingsAndForShotsBeforeAndAfterTheyAreLoosed) {
    for (const std::string encounter : {"swung-at", "shot-at"}) {
        std::map<int, int> due; // by blow, as it was first told
        for (const nlohmann::json& line :
             lines_of(encounter + " --events events", std::string(105, '\n'))) {
            for (const nlohmann::json& tell : line["tells"]) {
                const int tick = line["tick"].get<int>() + tell["lands_in"].get<int>();
                EXPECT_EQ(due.emplace(tell["blow"], tick).first->second, tick) << line["tick"];
                EXPECT_EQ(tell["answer"], "guard");
                EXPECT_EQ(tell["reaches_you"], true);
            }
        }
        const Lines hits = events_of_type("combat.hit");
        ASSERT_FALSE(hits.empty()) << encounter;
        for (const nlohmann::json& hit : hits) {
            EXPECT_EQ(hit["tick"], due.at(hit["blow"])) << encounter;
        }
    }
}

TEST_F(Drive, WithABotAndNoOrdersItIsTheFightThatRunPlays) {
    const Lines lines = lines_of("all-four --bot skilled --seed 7 --ticks 900 --hashes driven",
                                 "{\"ticks\": 5000}");
    EXPECT_EQ(lines.size(), 2U);
    EXPECT_TRUE(says(0, "ticks",
                     {"run", yard, "all-four", "--bot", "skilled", "--seed", "7", "--ticks", "900",
                      "--hashes", folder / "run"}));
    EXPECT_EQ(folder.read("driven"), folder.read("run"));
}

TEST_F(Drive, ASenselessLineEndsItWithItsCauseAndAWholeRecording) {
    const std::vector<std::pair<std::string, std::string>> lines{
        {"guard", "not JSON"},
        {"[1, 0]", "JSON object"},
        {R"({"pres": "guard"})", "did you mean 'press'"},
        {R"({"press": "parry"})", "press takes attack, guard"},
        {R"({"release": 1})", "release takes"},
        {R"({"move": [1]})", "move takes two numbers"},
        {R"({"aim": "left"})", "aim takes two numbers"},
        {R"({"target": -1})", "target takes a whole number"},
        {R"({"ticks": 0})", "ticks takes a whole number from 1"},
        {R"({"ticks": 1.5})", "ticks takes a whole number from 1"},
        {std::string(4097, ' '), "longer than 4096 bytes"}};
    for (const auto& [line, cause] : lines) {
        const ProcessResult result = drive("still --record fight.replay", "{}\n" + line + "\n{}\n");
        EXPECT_EQ(result.exit_code, 2) << line;
        EXPECT_TRUE(mentions(result.errors, "line 2 from the driver"));
        EXPECT_TRUE(mentions(result.errors, cause));
        EXPECT_EQ(json_lines_in(result.output).size(), 2U);
    }
    EXPECT_TRUE(says(0, "equal", {"replay", folder / "fight.replay"}));
}

TEST_F(Drive, ADriverThatStopsListeningEndsItQuietly) {
    const ProcessResult result = shell("yes {} | riposte drive " + shell_word(yard) +
                                       " still --record fight.replay | head -n 3; "
                                       "exit ${PIPESTATUS[1]}");
    EXPECT_EQ(result.exit_code, 0) << result.errors;
    EXPECT_TRUE(says(0, "equal", {"replay", folder / "fight.replay"}));
}

} // namespace
} // namespace riposte::game
