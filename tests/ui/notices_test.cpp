#include "tests/ui/sample_fight.h"
#include "ui/notices.h"
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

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
