// Outputs in a folder that cannot be written.
#include "tests/game/cli/process.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <thread>

namespace riposte::game {
namespace {

struct ReadOnlyFolder : CommandLine {
    ReadOnlyFolder() {
        make_folders(locked);
        write_atomically(file, "old");
        chmod(locked.c_str(), 0500);
    }
    ~ReadOnlyFolder() override { chmod(locked.c_str(), 0700); }

    // Root ignores permissions, so the programs start from a thread that has given that up.
    static void as_plain_user(const std::function<void()>& test) {
        std::thread([&] {
            if (geteuid() == 0 && prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0) {
                GTEST_SKIP() << "permissions cannot be made to count for root here";
            }
            test();
        }).join();
    }

    std::string locked = folder / "locked";
    std::string file = locked + "/file";
};

TEST_F(ReadOnlyFolder, WhatCouldNotBeWrittenAtTheEndIsRefusedAtTheStart) {
    as_plain_user([this] {
        for (const std::string option : {"--csv", "--fights", "--html"}) {
            EXPECT_TRUE(says(2, option + ": cannot write in the folder",
                             {"sweep", pack, "duel", "--runs", "1", option, file}));
        }
        for (const std::string option : {"--dump", "--screenshot"}) {
            EXPECT_TRUE(says(2, option + ": cannot write in the folder",
                             {"run", pack, "duel", "--ticks", "1", option, file}));
        }
        EXPECT_TRUE(
            says(2, "--save: cannot write in the folder", {"campaign", pack, "--save", file}));
        EXPECT_TRUE(says(2, "--replays: cannot write in",
                         {"sweep", pack, "duel", "--runs", "1", "--replays", locked}));
    });
}

TEST_F(ReadOnlyFolder, AFileThatIsWrittenInPlaceNeedsNoMoreThanItself) {
    as_plain_user([this] {
        EXPECT_EQ(riposte({"run", pack, "duel", "--ticks", "1", "--hashes", file}).exit, 0);
        EXPECT_TRUE(read_file(file, mebibyte).starts_with("1 "));
    });
}

} // namespace
} // namespace riposte::game
