#include "game/replay/recordings.h"
#include "tests/game/replay/fights.h"
#include "tests/scratch.h"

#include <gtest/gtest.h>

#include <chrono>
#include <ctime>
#include <filesystem>

namespace riposte::game {
namespace {

TEST(Recordings, TheCapNeverRemovesOneThatWasKeptOrRenamed) {
    const ScratchFolder folder;
    const Match start = proving_fight("duel");
    const std::string kept = keep_recording(new_recording_path(start));
    const std::string renamed = recordings_folder() + "/my best fight.replay";
    std::filesystem::rename(new_recording_path(start), renamed);
    const std::string released = release_recording(keep_recording(new_recording_path(start)));
    std::filesystem::last_write_time(released, std::filesystem::last_write_time(kept) -
                                                   std::chrono::hours(1));
    for (std::size_t count = 0; count < max_automatic_recordings; ++count) {
        new_recording_path(start);
    }
    EXPECT_TRUE(path_exists(kept));
    EXPECT_TRUE(path_exists(renamed));
    const std::vector<Recording> left = list_recordings();
    EXPECT_EQ(left.size(), max_automatic_recordings + 2);
    EXPECT_LT(std::time(nullptr) - left.back().written_at, 1800) << "the oldest goes first";
}

TEST(Recordings, AServersNeverDisplaceAPlayersButHaveACapOfTheirOwn) {
    const ScratchFolder folder;
    const Match start = proving_fight("duel");
    const std::string played = new_recording_path(start);
    write_atomically(played, "mine");
    for (std::size_t count = 0; count < max_automatic_recordings + 5; ++count) {
        new_recording_path(start, RecordedBy::headless);
    }
    EXPECT_EQ(read_if_present(played, 4), "mine");
    EXPECT_EQ(list_recordings().size(), max_automatic_recordings + 1);
}

TEST(Recordings, TheFolderIsCappedInBytesButTheLatestStays) {
    const ScratchFolder folder;
    const Match start = proving_fight("duel");
    for (int count = 0; count < 4; ++count) {
        std::filesystem::resize_file(new_recording_path(start), max_automatic_bytes + 1);
    }
    EXPECT_EQ(list_recordings().size(), 2U);
}

} // namespace
} // namespace riposte::game
