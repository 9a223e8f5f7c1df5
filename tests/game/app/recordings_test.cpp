#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"
#include "tests/support/full_disk.h"

#include <SDL_video.h>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

TEST(Recordings, AFightWithAPauseAndAResizeIsRecordedAndComesOutAgain) {
    const Home home;
    Rig rig;
    rig.fight("ogre");
    rig.tap(SDL_SCANCODE_J);
    rig.frames(10, 10);
    rig.tap(SDL_SCANCODE_ESCAPE);
    SDL_SetWindowSize(rig.app.view.window.handle(), 400, 300);
    rig.frames(3);
    rig.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(rig.run_until([&] { return rig.seen().outcome == sim::Outcome::defeat; }));

    ASSERT_EQ(list_recordings().size(), 1U);
    const Replay replay = read_replay(list_recordings().front().path);
    EXPECT_TRUE(replay.complete);
    EXPECT_EQ(replay.outcome, sim::Outcome::defeat);
    EXPECT_FALSE(resimulate(replay).differs_at);
}

TEST(Recordings, AFullDiskIsToldOnceOnTheScreenAndTheFightGoesOn) {
    const Home home;
    Rig rig;
    rig.fight("posts");
    const FullDisk full(list_recordings().at(0).bytes);
    rig.frames(130);
    EXPECT_EQ(rig.notices_with("The recording stops here: cannot write"), 1);
    EXPECT_GT(rig.tick(), sim::Ticks{120});
}

} // namespace
} // namespace riposte::game
