#include "game/replay/timeline.h"
#include "tests/game/replay/fights.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct LiveTimeline : testing::Test {
    Match match = proving_fight("marathon");
    Timeline timeline{match};
    std::vector<Match> history{match};

    void play(int ticks, BotKind kind = BotKind::skilled) {
        const auto note = [&](auto commands, const Match& after) {
            timeline.append(commands, after);
            history.push_back(after);
        };
        play_ticks(match, ticks, note, kind);
    }
};

TEST_F(LiveTimeline, SeekingInAnyOrderGivesEachTickAsItWasWithItsCues) {
    play(300);
    for (int step = 0; step <= 300; ++step) {
        const int tick = step * 121 % 301;
        ASSERT_EQ(timeline.match_at({tick}).hash, history[tick].hash) << tick;
        ASSERT_EQ(fields_of(timeline.choreography_at({tick})),
                  fields_of(history[tick].choreography));
    }
    EXPECT_EQ(timeline.match_at({9999}).hash, match.hash);
}

TEST_F(LiveTimeline, ABranchForgetsTheOldFuture) {
    play(300);
    const std::uint64_t old_future = timeline.match_at({250}).hash;
    match = timeline.match_at({120});
    timeline.cut_after({120});
    history.resize(121);
    play(200, BotKind::flail);
    EXPECT_EQ(timeline.last_tick(), sim::Ticks{320});
    EXPECT_EQ(timeline.match_at({250}).hash, history[250].hash);
    EXPECT_NE(history[250].hash, old_future);
}

} // namespace
} // namespace riposte::game
