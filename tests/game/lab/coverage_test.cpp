#include "game/lab/coverage.h"
#include "support/lists.h"
#include "tests/game/lab/support.h"

#include <algorithm>

namespace riposte::game {
namespace {

TEST(Coverage, CountsWhatOccursAndNamesWhatNeverDoes) {
    const std::vector<std::string> never = never_occurred(measure_coverage({yard()}, 2, {}));
    const auto occurs = [&](const char* name) {
        return std::find(never.begin(), never.end(), name) == never.end();
    };
    EXPECT_TRUE(occurs("action.guard"));
    EXPECT_TRUE(occurs("role.brute"));
    EXPECT_FALSE(occurs("role.healer"));
    EXPECT_FALSE(occurs("effect.summon"));
    EXPECT_FALSE(occurs("terrain.slick"));
}

TEST(Coverage, KnowsTheMechanicsOfStatusesAndOfTheDuel) {
    const std::vector<std::string> never =
        never_occurred(measure_coverage({load_pack(thicket_file)}, 3, {}));
    for (const char* name :
         {"mechanic.trigger", "mechanic.burst", "mechanic.string", "mechanic.feint",
          "mechanic.spread", "tell.shove", "read.riposte", "slam.wall"}) {
        EXPECT_FALSE(contains(never, name)) << name;
    }
    for (const char* name :
         {"mechanic.leap", "slam.water", "effect.revive", "effect.apply_status"}) {
        EXPECT_TRUE(contains(never, name)) << name;
    }
}

TEST(Coverage, EverythingOccursInTheShippedPacks) {
    const ProcessResult coverage = run_riposte({"coverage"});
    EXPECT_EQ(coverage.exit_code, 0) << coverage.output;
}

} // namespace
} // namespace riposte::game
