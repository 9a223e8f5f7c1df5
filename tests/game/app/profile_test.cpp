// Two real processes on one profile, each with the save and the settings open from the start.
#include "game/app/settings_file.h"
#include "game/campaign/save.h"
#include "game/content/load.h"
#include "game/match/play_out.h"
#include "tests/game/app/home.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace riposte::game {
namespace {

constexpr int profile_rounds = 12;

SharedPack pack_of_optional_chapters() {
    std::string encounters;
    std::string chapters;
    for (int chapter = 0; chapter < 2 * profile_rounds; ++chapter) {
        encounters += fmt::format("  - {{id: c{}, party: [hero], enemies: [straw]}}\n", chapter);
        chapters += fmt::format("    - {{encounter: c{}, optional: true}}\n", chapter);
    }
    return compile_pack_text("id: twins\nentities:\n  - {id: hero}\n"
                             "  - {id: straw, hp: 1, puppet: none, experience: 10}\nencounters:\n" +
                             encounters + "campaign:\n  chapters:\n" + chapters);
}

// Wins every other chapter, and turns one volume down a step each time. The two pass a byte back
// and forth over `link`: to take turns, or else to write at the same moment.
[[noreturn]] void play_as_process(const SharedPack& pack, int number, int link, bool in_turn) try {
    Save save(pack);
    ui::Settings settings;
    SettingsFile file = read_settings(settings_path(), settings);
    char byte = 0;
    const auto meet = [&] {
        if (send(link, &byte, 1, MSG_NOSIGNAL) != 1 || read(link, &byte, 1) != 1) {
            _exit(1);
        }
    };
    for (int round = 0; round < profile_rounds; ++round) {
        const auto chapter = static_cast<std::size_t>(round) * 2 + static_cast<std::size_t>(number);
        Match match = start_match(pack, setup_for(*pack, save.campaign(), chapter, 1));
        play_out(match, make_bot(BotKind::autoattack, pack, sim::PlayerId::at(0), 1));
        save.finish_fight(chapter, match.world);
        --(number == 0 ? settings.music_percent : settings.effects_percent);
        for (int turn = 0; turn < 2; ++turn) {
            meet();
            if (turn == (in_turn ? number : 0)) {
                save.write();
                write_settings(file, settings);
            }
        }
    }
    _exit(0);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    _exit(2);
}

void expect_nothing_lost(bool in_turn) {
    const Home home;
    const SharedPack pack = pack_of_optional_chapters();
    std::array<int, 2> links{};
    ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, links.data()), 0);
    std::array<pid_t, 2> children{};
    for (int number = 0; number < 2; ++number) {
        children.at(number) = fork();
        if (children.at(number) == 0) {
            close(links.at(1 - number));
            play_as_process(pack, number, links.at(number), in_turn);
        }
    }
    close(links[0]);
    close(links[1]);
    for (const pid_t child : children) {
        int status = -1;
        waitpid(child, &status, 0);
        EXPECT_EQ(status, 0);
    }
    const Campaign campaign = Save(pack).campaign();
    EXPECT_EQ(campaign.finished.size(), 2U * profile_rounds);
    EXPECT_EQ(campaign.fights, 2 * profile_rounds);
    EXPECT_EQ(experience_of(campaign, pack->story.hero), 20 * profile_rounds);
    ui::Settings settings;
    read_settings(settings_path(), settings);
    EXPECT_EQ(settings.music_percent, ui::Settings{}.music_percent - profile_rounds);
    EXPECT_EQ(settings.effects_percent, ui::Settings{}.effects_percent - profile_rounds);
}

TEST(TwoProcesses, WritingSavesAndSettingsInTurnLoseNothing) {
    expect_nothing_lost(true);
}

TEST(TwoProcesses, WritingSavesAndSettingsAtOnceLoseNothing) {
    expect_nothing_lost(false);
}

} // namespace
} // namespace riposte::game
