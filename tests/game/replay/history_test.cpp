#include "game/replay/difference.h"
#include "game/replay/hash_log.h"
#include "game/replay/recordings.h"
#include "game/replay/timeline.h"
#include "tests/game/replay/fights.h"
#include "tests/game/support/messages.h"
#include "tests/scratch.h"

#include <algorithm>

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

TEST(Differences, NameTheFighterTheFieldAndBothValues) {
    const Match a = proving_fight("duel");
    sim::World b = a.world;
    ++b.progress.feats;
    sim::Fighter& hero = *sim::find_player(b, {0});
    hero.states.set(sim::State::exposed);
    hero.timers.maneuver_at[2] = {5};
    std::string told;
    for (const FieldDifference& difference : differences(a.pack->stage, a.world, b)) {
        told += describe_difference(difference) + '\n';
    }
    EXPECT_EQ(told, "fighter 1 (hero) timers.maneuver_at[2]: 0 vs 5\n"
                    "fighter 1 (hero) states: [] vs [\"exposed\"]\n"
                    "progress.feats: 0 vs 1\n");
}

TEST(Differences, PairFightersByIdWhereverInitiativePutsThem) {
    const Match start = proving_fight("throne");
    sim::Choreography a = start.choreography;
    std::ranges::sort(a.figures, {}, [](const sim::Figure& figure) { return figure.id.number(); });
    sim::Choreography b = a;
    --b.figures[2].hp;
    std::swap(b.figures[1], b.figures[2]);
    a.figures.pop_back();
    b.figures.erase(b.figures.begin());
    std::string told;
    for (const FieldDifference& difference : differences(start.pack->stage, a, b)) {
        told += difference.path + ": " + describe_difference(difference) + '\n';
    }
    EXPECT_EQ(told, "figures[0].present: fighter 1 (hero) present: true vs false\n"
                    "figures[2].hp: fighter 3 (king) hp: 150 vs 149\n"
                    "figures[2].present: fighter 4 (soldier) present: false vs true\n"
                    "figures.order: figures.order: [2, 3] vs [3, 2]\n");
}

TEST(HashLogs, WindowsLineEndsAreReadAndAHalfLineIsIncomplete) {
    const HashLog log = parse_hash_log("\xEF\xBB\xBF"
                                       "7 00000000000000aB\r\n8 0000000000000001\r\n9 00",
                                       "x");
    EXPECT_EQ(log.first, sim::Ticks{7});
    EXPECT_EQ(log.hashes, (std::vector<std::uint64_t>{0xAB, 1}));
    EXPECT_FALSE(log.complete);
}

TEST(HashLogs, ASkippedTickIsAnErrorOnItsLine) {
    EXPECT_TRUE(mentions(
        refusal_of([] { parse_hash_log("1 0000000000000001\n3 0000000000000001\n", "log"); }),
        "log:2: expected tick 2"));
}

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
