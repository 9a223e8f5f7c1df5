#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"
#include "tests/game/support/full_disk.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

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
