// What 0.2.0 promised a script. Each file of tests/released/0.2.0/manual holds shell commands after
// "$ " and "> ", then what that release printed, then any exit code but 0 in brackets.
#include "tests/game/cli/process.h"

#include <array>
#include <sstream>

namespace riposte::game {
namespace {

using nlohmann::json;

struct Example {
    std::string command;
    std::vector<std::string> printed;
    int exit = 0;
};

std::vector<std::string> lines_in(const std::string& text) {
    std::istringstream stream(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::vector<Example> examples_in(const std::string& transcript) {
    std::vector<Example> examples;
    for (const std::string& line : lines_in(transcript)) {
        if (line.starts_with("$ ")) {
            examples.push_back({line.substr(2)});
        } else if (line.starts_with("> ")) {
            examples.back().command += '\n' + line.substr(2);
        } else if (line.size() == 3 && line.front() == '[') {
            examples.back().exit = line[1] - '0';
        } else if (!line.empty() && !line.starts_with("# ")) {
            examples.back().printed.push_back(line);
        }
    }
    return examples;
}

// New rules change how a fight goes. So these fields must keep their values, and the rest their
// types.
constexpr std::array<std::string_view, 11> steady_fields{"type",   "status",   "equal",    "ok",
                                                         "passed", "complete", "finished", "id",
                                                         "pack",   "unit",     "encounter"};

// Where `now` first lacks something that `then` had; empty if nowhere.
std::string lack_in(const json& now, const json& then, const std::string& field = "") {
    // The manual gives these means as null when there was nothing to measure.
    const bool is_mean = field.starts_with("hits_to_") && (now.is_null() || now.is_number());
    const bool alike = is_mean || (now.is_number() ? then.is_number() : now.type() == then.type());
    const bool is_verdict =
        contains(steady_fields, field) && (then.is_string() || then.is_boolean());
    if (!alike || (is_verdict && now != then)) {
        return field + " is " + now.dump().substr(0, 60);
    }
    for (const auto& member : then.items()) {
        const std::string& name = member.key();
        const json& old = member.value();
        std::string lack;
        if (then.is_object()) {
            lack = now.contains(name) ? lack_in(now.at(name), old, name) : name + " is missing";
        } else if (old.is_object()) {
            const auto keeps = [&old](const json& one) { return lack_in(one, old).empty(); };
            lack = std::ranges::any_of(now, keeps) ? ""
                   : now.empty()                   ? "is empty"
                                                   : lack_in(now.front(), old);
        }
        if (!lack.empty()) {
            return std::string(field).append("/").append(lack);
        }
    }
    return "";
}

// A row of CSV may have gained columns at its end.
std::string lack_in_output(const std::vector<std::string>& now, const std::vector<json>& parsed,
                           const std::string& then) {
    if (!then.starts_with('{')) {
        const auto keeps = [&then](const std::string& line) {
            return line == then || line.starts_with(then + ',');
        };
        return std::ranges::any_of(now, keeps) ? "" : "no such line";
    }
    const json old = json::parse(then);
    std::string lack = "no JSON";
    for (const json& line : parsed) {
        if (line.is_object() && line.value("type", "") == old.value("type", "")) {
            if (lack = lack_in(line, old); lack.empty()) {
                break;
            }
        }
    }
    return lack;
}

TEST(Shapes, AFieldThatIsGoneOrHasAnotherTypeOrVerdictIsFound) {
    const json then = json::parse(R"({"ok": true, "gates": [{"ticks": 1}]})");
    const auto lack = [&then](const char* now) { return lack_in(json::parse(now), then); };
    EXPECT_EQ(lack(R"({"ok": true, "new": 1, "gates": [{}, {"ticks": 2.5}]})"), "");
    EXPECT_EQ(lack(R"({"ok": true, "gates": [{"tick": 1}]})"), "/gates//ticks is missing");
    EXPECT_EQ(lack(R"({"ok": true, "gates": [{"ticks": "1"}]})"), "/gates//ticks is \"1\"");
    EXPECT_EQ(lack(R"({"ok": false, "gates": [{"ticks": 1}]})"), "/ok is false");
}

struct FirstManual : testing::TestWithParam<const char*> {};

TEST_P(FirstManual, StillHolds) {
    const ScratchFolder folder;
    const std::filesystem::path tests = std::filesystem::absolute("tests");
    std::filesystem::copy(tests / "released/0.2.0", folder.path(),
                          std::filesystem::copy_options::recursive);
    setenv("TESTS", tests.c_str(), 1);
    setenv("WORK", folder.path().c_str(), 1);
    setenv("BUILD", std::filesystem::path(program_path()).parent_path().c_str(), 1);
    const std::vector<Example> examples =
        examples_in(folder.read(std::string("manual/") + GetParam() + ".txt"));
    ASSERT_FALSE(examples.empty());
    for (const Example& example : examples) {
        SCOPED_TRACE(example.command);
        folder.write("example.sh", example.command);
        const int status = std::system(
            "cd \"$WORK\" && PATH=\"$BUILD:$PATH\" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
            "bash -o pipefail example.sh > example.out 2> example.err");
        EXPECT_EQ(WEXITSTATUS(status), example.exit) << folder.read("example.err");
        const std::vector<std::string> now = lines_in(folder.read("example.out"));
        const std::vector<json> parsed =
            mapped(now, [](const std::string& line) { return json::parse(line, nullptr, false); });
        for (const std::string& then : example.printed) {
            EXPECT_EQ(lack_in_output(now, parsed, then), "") << then.substr(0, 200);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Of, FirstManual,
                         testing::Values("events", "fights", "gates", "keys", "packs", "peers",
                                         "sweeps", "windows"),
                         [](const auto& page) { return page.param; });

} // namespace
} // namespace riposte::game
