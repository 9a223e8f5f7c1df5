// The manual against the program's own help.
#include "tests/game/cli/process.h"

#include <sstream>

namespace riposte::game {
namespace {

// The first word of each indented line between the heading and the next empty line.
std::vector<std::string> listed_under(const std::string& help, const std::string& heading) {
    std::istringstream lines(help.substr(help.find(heading + '\n') + heading.size() + 1));
    std::vector<std::string> words;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.find_first_not_of(' ') == 2 && !line.starts_with("  -h")) {
            words.push_back(line.substr(2, line.find(' ', 2) - 2));
        }
    }
    return words;
}

TEST_F(CommandLine, EveryCommandAndOptionIsInTheManual) {
    const std::string page = read_file("docs/command-line.md", mebibyte);
    const std::string man_page = read_file("packaging/riposte.6", mebibyte);
    const std::vector<std::string> commands = listed_under(riposte({"--help"}).out, "Commands:");
    EXPECT_GE(commands.size(), 16U);
    for (const std::string& command : commands) {
        const Finished help = riposte({command, "--help"});
        EXPECT_EQ(help.exit, 0);
        EXPECT_TRUE(mentions(help.out, "Usage: riposte " + command));
        EXPECT_NE(man_page.find("\n.BI " + command + ' '), std::string::npos) << command;
        const std::size_t start = page.find("\n| `" + command);
        ASSERT_NE(start, std::string::npos) << command;
        const std::string row = page.substr(start, page.find('\n', start + 1) - start) + "`--json`";
        const std::vector<std::string> options = listed_under(help.out, "Options:");
        EXPECT_FALSE(options.empty());
        for (const std::string& option : options) {
            EXPECT_TRUE(mentions(row, '`' + option + '`'));
        }
    }
    EXPECT_TRUE(says(0, "rules_version", {"--version"}));
}

} // namespace
} // namespace riposte::game
