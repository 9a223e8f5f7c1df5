// A quick look at the balance of the shipped packs. docs/worlds.md has the full sweep.
#include "tests/game/match/fights.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace riposte::game {
namespace {

using namespace sim;

constexpr int seeds = 4;

struct Tally {
    int wins = 0;
    int unfinished = 0;
    int mean_seconds = 0;
};

Tally tally(const SharedPack& pack, const Encounter& encounter, BotKind kind, int runs = seeds) {
    Tally total;
    Ticks length;
    for (int seed = 1; seed <= runs; ++seed) {
        BotFight fight{pack, encounter.id, kind, static_cast<std::uint64_t>(seed)};
        const Outcome outcome = fight.finish();
        total.wins += outcome == Outcome::victory ? 1 : 0;
        total.unfinished += outcome == Outcome::unfinished ? 1 : 0;
        length += fight.match.choreography.tick;
    }
    total.mean_seconds = length.value / runs / ticks_per_second;
    return total;
}

class ShippedWorld : public testing::TestWithParam<const char*> {
protected:
    SharedPack pack = load_pack(GetParam());
};

TEST_P(ShippedWorld, LoadsWithoutAWarning) {
    for (const Diagnostic& diagnostic : try_load_pack(GetParam()).diagnostics) {
        ADD_FAILURE() << to_text(diagnostic);
    }
}

TEST_P(ShippedWorld, RewardsSkillInFightsOfTheRightLength) {
    int fights = 0;
    int counters_lead = 0;
    int skill_lead = 0;
    for (const Encounter& encounter : pack->rules.encounters) {
        if (encounter.kind == EncounterKind::drill || encounter.kind == EncounterKind::horde) {
            continue;
        }
        SCOPED_TRACE(encounter.id);
        const Tally skilled = tally(pack, encounter, BotKind::skilled);
        const Tally idle = tally(pack, encounter, BotKind::idle, 1);
        EXPECT_GE(skilled.wins, seeds / 2);
        EXPECT_GE(skilled.mean_seconds, 20);
        EXPECT_LE(skilled.mean_seconds, encounter.kind == EncounterKind::boss ? 240 : 90);
        EXPECT_EQ(idle.wins, 0);
        EXPECT_EQ(skilled.unfinished + idle.unfinished, 0);
        fights += seeds;
        skill_lead += skilled.wins - tally(pack, encounter, BotKind::autoattack).wins;
        counters_lead += skilled.wins - tally(pack, encounter, BotKind::no_counters).wins;
    }
    EXPECT_GE(skill_lead * 100, fights * 40);
    EXPECT_GT(counters_lead, 0);
}

// Written out, so that listing the tests needs no data folder.
constexpr std::array shipped_worlds{"gatehouse", "fantasy", "pirate", "ronin", "weird-west"};
INSTANTIATE_TEST_SUITE_P(Packs, ShippedWorld, testing::ValuesIn(shipped_worlds));

TEST(ShippedWorlds, NoneIsLeftOutOfTheseTests) {
    std::vector<std::string> worlds = shipped_packs();
    std::erase_if(worlds, [](const std::string& id) { return load_pack(id)->gauntlet != nullptr; });
    EXPECT_EQ(worlds, std::vector<std::string>(shipped_worlds.begin(), shipped_worlds.end()));
}

TEST(Gatehouse, EveryDrillIsPassedByItsFeatAndNotByAutoattack) {
    const SharedPack pack = load_pack("gatehouse");
    Flags<Feat> taught;
    for (const Encounter& encounter : pack->rules.encounters) {
        if (encounter.objective.kind == ObjectiveKind::perform) {
            SCOPED_TRACE(encounter.id);
            EXPECT_EQ(tally(pack, encounter, BotKind::skilled).wins, seeds);
            EXPECT_EQ(tally(pack, encounter, BotKind::autoattack, 1).wins, 0);
            taught.set(encounter.objective.feat);
        }
    }
    EXPECT_EQ(taught.bits, (1U << count_of<Feat>)-1);
}

TEST(Gatehouse, TheHordeIsAHundredAndFiftyAtOnceAndSkillBeatsIt) {
    BotFight fight{load_pack("gatehouse"), "horde", BotKind::skilled, 1};
    EXPECT_EQ(std::count_if(fight.match.world.fighters.begin(), fight.match.world.fighters.end(),
                            [](const Fighter& fighter) { return fighter.side == Side::enemies; }),
              150);
    EXPECT_EQ(fight.finish(), Outcome::victory);
}

} // namespace
} // namespace riposte::game
