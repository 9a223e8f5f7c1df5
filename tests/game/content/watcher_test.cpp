#include "game/content/watcher.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

#include <filesystem>

namespace riposte::game {
namespace {

// Polls as a game at 60 frames a second does, for one second.
std::vector<LoadResult> poll_for_a_second(PackWatcher& watcher, std::int64_t& now) {
    std::vector<LoadResult> answers;
    for (const std::int64_t end = now + 1000; now < end; now += 16) {
        if (auto answer = watcher.poll(now)) {
            answers.push_back(*answer);
        }
    }
    return answers;
}

TEST(Reload, SavingAPictureASheetOrASoundReloadsOnce) {
    const ScratchFolder folder;
    folder.write("pack.yaml", pack_with_hp(1));
    folder.write("icons/a.png", "old");
    PackWatcher watcher(*load_pack(folder.path()));
    std::int64_t now = 0;
    folder.write("icons/.a.png.swp", "an editor's own");
    EXPECT_TRUE(poll_for_a_second(watcher, now).empty());
    for (const char* file : {"icons/a.png", "figures/a.json", "figures/gear/a.svg", "props/a.png",
                             "maps/a.png", "portraits/a.png", "sounds/a.wav"}) {
        folder.write(file, "saved");
        EXPECT_EQ(poll_for_a_second(watcher, now).size(), 1U) << file;
    }
}

TEST(Reload, EveryWayOfSavingReloadsOnceWithinASecond) {
    const ScratchFolder folder;
    folder.write("pack.yaml", pack_with_hp(1));
    PackWatcher watcher(*load_pack(folder.path()));
    std::int64_t now = 0;
    const auto reloaded_hp = [&] {
        const std::vector<LoadResult> answers = poll_for_a_second(watcher, now);
        return answers.size() == 1 ? entity_in(*pack_or_throw(answers[0]), "a").hp : 0;
    };
    EXPECT_TRUE(poll_for_a_second(watcher, now).empty());

    folder.write("pack.yaml", pack_with_hp(2));
    EXPECT_EQ(reloaded_hp(), 2);

    write_atomically(folder / "pack.yaml", pack_with_hp(3));
    EXPECT_EQ(reloaded_hp(), 3);

    std::filesystem::remove(folder / "pack.yaml");
    EXPECT_FALSE(watcher.poll(now += 250));
    folder.write("pack.yaml", pack_with_hp(4));
    EXPECT_EQ(reloaded_hp(), 4);

    folder.write("new.yaml", "entities: [{id: b}]");
    EXPECT_EQ(reloaded_hp(), 4);
}

TEST(Reload, AHalfWrittenFileGivesErrorsAndNoPack) {
    const ScratchFolder folder;
    folder.write("pack.yaml", pack_with_hp(1));
    PackWatcher watcher(*load_pack(folder / "pack.yaml"));
    std::int64_t now = 0;
    folder.write("pack.yaml", pack_with_hp(1).substr(0, 22));
    EXPECT_TRUE(refused(poll_for_a_second(watcher, now).at(0), "never closed"));
    folder.write("pack.yaml", pack_with_hp(1));
    EXPECT_NE(poll_for_a_second(watcher, now).at(0).pack, nullptr);
}

} // namespace
} // namespace riposte::game
