#include "game/lab/depth/report.h"
#include "game/lab/depth/verdict.h"
#include "support/lists.h"
#include "tests/game/lab/support.h"

namespace riposte::game {
namespace {

// Made-up tallies that meet every target, for a test to spoil one at a time.
class DepthVerdict : public testing::Test {
protected:
    DepthVerdict() {
        for (const FightClass kind :
             {FightClass::opening, FightClass::fight, FightClass::horde, FightClass::boss}) {
            depth.fights.push_back({.pack = yard(),
                                    .encounter = {0},
                                    .name = std::string(sim::name_of(kind)),
                                    .kind = kind});
            for (const DepthRow row : sim::values_of<DepthRow>) {
                tally(kind, row) = {.runs = 100,
                                    .wins = cheap_rows.has(row)       ? 5
                                            : withheld_rows.has(row)  ? 60
                                            : row == DepthRow::expert ? 80
                                                                      : 70,
                                    .reads = {5, 2, 2, 1},
                                    .watched_ticks = 100,
                                    .overlap_ticks = 10,
                                    .surrounded_runs = 50,
                                    .foe_damage = 100,
                                    .ground_damage = kind == FightClass::fight ? 20 : 0};
            }
        }
    }
    DepthTally& tally(FightClass kind, DepthRow row) {
        return depth.fights.at(sim::index_of(kind)).tallies.at(sim::index_of(row));
    }

    [[nodiscard]] std::string found() const {
        return joined(shortfalls_of(depth), ", ", [](const Shortfall& shortfall) {
            return shortfall.where + " " + std::string(sim::name_of(shortfall.check));
        });
    }
    // What is found with one figure changed.
    std::string with(FightClass kind, DepthRow row, std::int64_t DepthTally::*figure,
                     std::int64_t value) {
        const std::int64_t before = std::exchange(tally(kind, row).*figure, value);
        std::string text = found();
        tally(kind, row).*figure = before;
        return text;
    }

    Depth depth{.runs = 100, .rows = rows_named({})};
};

TEST_F(DepthVerdict, PassesWhatIsExactlyOnEveryBoundAndNamesEachStepPastOne) {
    using enum FightClass;
    using enum DepthRow;
    EXPECT_EQ(found(), "");
    EXPECT_EQ(with(opening, novice, &DepthTally::wins, 69), "opening difficulty");
    EXPECT_EQ(with(opening, average, &DepthTally::wins, 100), "");
    EXPECT_EQ(with(fight, novice, &DepthTally::wins, 0), "");
    EXPECT_EQ(with(fight, average, &DepthTally::wins, 96), "fight difficulty");
    EXPECT_EQ(with(boss, average, &DepthTally::wins, 71), "boss difficulty");
    EXPECT_EQ(with(horde, expert, &DepthTally::wins, 79), "horde difficulty");
    EXPECT_EQ(with(boss, circle, &DepthTally::wins, 6), "boss cheap_plans");
    EXPECT_EQ(with(fight, one_trick, &DepthTally::wins, 85), "");
    EXPECT_EQ(with(fight, one_trick, &DepthTally::wins, 86), "overall cheap_plans");
    EXPECT_EQ(with(fight, no_brace, &DepthTally::wins, 61), "overall answers");
    EXPECT_EQ(with(fight, no_maneuvers, &DepthTally::wins, 80), "");
    EXPECT_EQ(with(fight, no_maneuvers, &DepthTally::wins, 81), "overall answers");
    EXPECT_EQ(with(fight, average, &DepthTally::overlap_ticks, 11), "fight room");
    EXPECT_EQ(with(horde, average, &DepthTally::overlap_ticks, 90), "");
    EXPECT_EQ(with(horde, average, &DepthTally::surrounded_runs, 49), "horde room");
    EXPECT_EQ(with(fight, expert, &DepthTally::ground_damage, 19), "overall ground");
    EXPECT_EQ(with(fight, no_guard, &DepthTally::unfinished, 1), "fight unfinished");
    EXPECT_EQ(with(fight, camp_corner, &DepthTally::unfinished, 50), "");
    ++tally(fight, average).reads[0];
    EXPECT_EQ(found(), "overall reads");
}

TEST_F(DepthVerdict, AnAnswerMattersByItsWinRateOrByItsDanger) {
    depth.whole_packs = false;
    for (const DepthRow row : {DepthRow::no_guard, DepthRow::no_brace, DepthRow::no_outflank}) {
        tally(FightClass::fight, row).wins = 66;
    }
    EXPECT_EQ(found(), "fight answers");
    EXPECT_EQ(with(FightClass::fight, DepthRow::no_brace, &DepthTally::wins, 65), "");
    EXPECT_EQ(with(FightClass::fight, DepthRow::no_brace, &DepthTally::health_lost_permille, 5000),
              "");
    depth.rows = rows_named({"no_guard"});
    EXPECT_EQ(found(), "") << "three of the four were not played";
}

TEST_F(DepthVerdict, APacksWordsStayWordsOnThePage) {
    depth.fights[0].name = "<script>";
    tally(FightClass::opening, DepthRow::novice).wins = 0;
    EXPECT_FALSE(mentions(depth_html(depth), "<script>"));
    EXPECT_TRUE(mentions(depth_text(depth), "novice wins 0.0%; wanted at least 70%"));
}

TEST(Depth, GivesTheSameOnAnyNumberOfCoresAndPlaysTheFightsThatASweepDoes) {
    const auto measured = [](int jobs) {
        Depth depth{.runs = 3, .seed = 5, .rows = rows_named({}), .fights = fights_of(yard())};
        measure_depth(depth, {jobs});
        return depth;
    };
    const Depth depth = measured(1);
    EXPECT_EQ(depth_json(depth), depth_json(measured(3)));
    Counts counts = no_counts(*yard());
    std::int64_t ticks = 0;
    for (std::uint64_t seed = 5; seed < 8; ++seed) {
        ticks += measure_bout({.pack = yard(),
                               .encounter = {0},
                               .bot = BotKind::average,
                               .seed = seed,
                               .without = Techniques::of(Technique::guard)},
                              counts)
                     .ticks.value;
    }
    const DepthFight& fight = depth.fights.at(0);
    EXPECT_EQ(fight[DepthRow::no_guard].ticks, ticks);
    EXPECT_EQ(fight[DepthRow::no_guard].reads[0], 0);
    EXPECT_GT(fight[DepthRow::one_trick].reads[0], 0);
}

TEST(Depth, LeavesOutTheLessonsAndOpensWithThreeFights) {
    const std::vector<DepthFight> fights = fights_of(load_pack("gatehouse"));
    EXPECT_FALSE(contains(fights, "gatehouse/drill-guard", &DepthFight::name));
    EXPECT_FALSE(contains(fights, "gatehouse/training-room", &DepthFight::name));
    EXPECT_EQ(std::ranges::count(fights, FightClass::opening, &DepthFight::kind), 3);
}

} // namespace
} // namespace riposte::game
