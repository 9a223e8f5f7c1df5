// The pack that fixes the core keys of statuses. Every later release must load it as it is.
#include "tests/game/content/mechanics/staged.h"

namespace riposte::sim {
namespace {

constexpr const char* example_file = "tests/packs/statuses.yaml";

Staged garden() {
    static const game::SharedPack pack = game::load_pack(example_file);
    return {pack, "garden"};
}

TEST(TheExample, LoadsWithNothingToSay) {
    const game::LoadResult result = game::try_load_pack(example_file);
    ASSERT_TRUE(result.pack);
    for (const game::Diagnostic& said : result.diagnostics) {
        ADD_FAILURE() << to_text(said);
    }
}

TEST(TheExample, ThornsCostThreeAndThirstReturnsHalfOfTheBlow) {
    Staged fight = garden();
    fight.hero().hp = 40;
    EXPECT_EQ(fight.strike(fight["briar"]), 7);
    EXPECT_EQ(fight.hero().hp, 40 - 3 + 3);
    EXPECT_EQ(fight.all(CueKind::over_time).at(0).as<cue::OverTime>().damage, 3);
    fight.strike(fight["salamander"]);
    EXPECT_EQ(fight.hero().hp, 43);
}

TEST(TheExample, EverySecondBlowKindlesAndTheBurnSpreadsButNotToTheFireproof) {
    Staged fight = garden();
    Fighter& first = fight.foe(0);
    fight.strike(first);
    EXPECT_EQ(fight.stacks(first, "burning"), 0);
    fight.strike(first);
    EXPECT_EQ(fight.stacks(first, "burning"), 1);
    first.hp = 2;
    fight.place(fight.foe(1), 4);
    fight.place(fight["salamander"], 1.3, 2);
    fight.until(CueKind::defeated);
    EXPECT_EQ(fight.all(CueKind::over_time).back().as<cue::OverTime>().damage, 1);
    EXPECT_EQ(fight.stacks(fight.foe(1), "burning"), 1);
    EXPECT_EQ(fight.stacks(fight["salamander"], "burning"), 0);
    EXPECT_EQ(fight.count(CueKind::status_resisted), 1);
}

TEST(TheExample, TheOpportunistsHalfAgainIsANamedTerm) {
    Staged fight = garden();
    EXPECT_EQ(fight.odds("briar").damage_max.total, 7);
    fight.inflict(fight["briar"], State::exposed);
    const int exposed = 7 + fight.rules.tuning.exposed_damage;
    const Itemised damage = fight.odds("briar").damage_max;
    EXPECT_EQ(damage.total, exposed * 3 / 2);
    EXPECT_EQ(term(damage.terms, "opportunist"), exposed / 2);
    EXPECT_EQ(fight.strike(fight["briar"]), damage.total);
}

TEST(TheExample, TheSalamanderIsMiredForItsFirstTwoSeconds) {
    Staged fight = garden();
    const auto pace = [&] {
        return modified(fight.rules, fight["salamander"], Measure::walk_speed, 1000);
    };
    fight.run_to(119);
    EXPECT_EQ(pace(), 500);
    fight.run_to(121);
    EXPECT_EQ(pace(), 1000);
}

} // namespace
} // namespace riposte::sim
