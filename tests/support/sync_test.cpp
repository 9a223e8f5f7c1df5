// A power cut cannot be staged, so this program stands in for fsync and notes what is synced.
#include "support/files.h"
#include "tests/scratch.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>

namespace {

std::function<void(const std::filesystem::path&)> on_sync;

} // namespace

extern "C" int fsync(int descriptor) { // NOLINT(readability-inconsistent-declaration-*)
    if (on_sync) {
        on_sync(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
    }
    return 0;
}

namespace riposte {
namespace {

TEST(Files, TheDraftIsSyncedBeforeTheRenameAndTheFolderAfter) {
    const ScratchFolder folder;
    write_atomically(folder / "save", "old");
    std::string steps;
    on_sync = [&](const std::filesystem::path& synced) {
        steps += same_file(synced, folder.path()) ? "folder" : read_file(synced, 9);
        steps += " while the save is " + folder.read("save") + ". ";
    };
    write_atomically(folder / "save", "new");
    on_sync = nullptr;
    EXPECT_EQ(steps, "new while the save is old. folder while the save is new. ");
}

} // namespace
} // namespace riposte
