// What `riposte diff` compares: two states, or two logs of hashes.
#include "game/replay/difference.h"
#include "game/replay/hash_log.h"
#include "tests/game/replay/fights.h"
#include "tests/support/messages.h"

#include <algorithm>

namespace riposte::game {
namespace {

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

} // namespace
} // namespace riposte::game
