#include "tests/ui/sample_fight.h"
#include "ui/notices.h"
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

TEST(ANotice, WaitsItsTurnWhenTheRoomIsFull) {
    const NoticeRoom room{{700, 4, 400, 50}};
    Notices notices;
    notices.post("First.");
    notices.post("Second.");
    for (const auto& [seconds, words] : {std::pair{0, "First."}, {10, "Second."}}) {
        Transcript drawn;
        notices.draw(test_canvas(), {}, seconds, room, &drawn);
        EXPECT_EQ(joined(drawn), words);
        EXPECT_TRUE(room.box.contains(drawn.back().box.centre()));
    }
}

TEST(ANotice, ShowsOnceAndItsTimeRunsFromWhenItIsFirstSeen) {
    Notices notices;
    notices.post("No audio device.");
    notices.post("No audio device.");
    notices.draw(test_canvas(), {}, 100);
    notices.draw(test_canvas(), {}, 102);
    EXPECT_EQ(notices.pending().size(), 1U);
    notices.draw(test_canvas(), {}, 110);
    EXPECT_TRUE(notices.pending().empty());
}

} // namespace
} // namespace riposte::ui::test
