#include "game/replay/replay.h"
#include "support/text.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace riposte::game {
namespace {

struct Golden {
    std::string name;
    std::string outcome;
    int ticks = 0;
    std::string hash;

    friend void PrintTo(const Golden& golden, std::ostream* out) { *out << golden.name; }
};

std::vector<Golden> listed_goldens() {
    std::vector<Golden> goldens;
    std::ifstream list("tests/replays/goldens.txt");
    for (std::string line; std::getline(list, line);) {
        if (!line.empty() && line[0] != '#') {
            Golden& golden = goldens.emplace_back();
            std::string recipe;
            std::istringstream(line) >> golden.name >> recipe >> recipe >> recipe >> recipe >>
                golden.outcome >> golden.ticks >> golden.hash;
        }
    }
    return goldens;
}

using GoldenReplay = testing::TestWithParam<Golden>;

TEST_P(GoldenReplay, PlaysOutToItsPinnedHashAndOutcome) {
    const Golden& golden = GetParam();
    const Replay replay = read_replay("tests/replays/" + golden.name + ".replay");
    ASSERT_TRUE(replay.complete);
    ASSERT_TRUE(replay.start) << "rules_version has changed: run scripts/refresh-goldens";

    RecordedChoreography recorded = replay.choreography;
    const Resimulation again = resimulate(replay, [&](const Match& match) {
        if (!HasFailure()) {
            EXPECT_TRUE(recorded.matches(match.choreography))
                << "the choreography or the events have changed on tick "
                << match.choreography.tick.value;
        }
    });
    ASSERT_FALSE(again.differs_at)
        << "the simulation has changed, first at tick " << again.differs_at->value
        << ". If that is meant, raise rules_version and run scripts/refresh-goldens";
    EXPECT_EQ(name_of(again.match.choreography.outcome), golden.outcome);
    EXPECT_EQ(again.match.choreography.tick.value, golden.ticks);
    EXPECT_EQ(hash_text(again.match.hash), golden.hash);
}

// GoogleTest fails a suite that gets no cases, so a missing list cannot pass.
INSTANTIATE_TEST_SUITE_P(Listed, GoldenReplay, testing::ValuesIn(listed_goldens()));

} // namespace
} // namespace riposte::game
