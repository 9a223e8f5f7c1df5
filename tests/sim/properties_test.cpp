// What must hold for any pack and any commands. A failure names its seed.
#include "game/content/load.h"
#include "sim/math/random.h"
#include "sim/paths.h"
#include "sim/state/snapshot.h"
#include "tests/sim/fight.h"
#include "tests/sim/random_fights.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace riposte::sim {
namespace {

constexpr int fight_ticks = 900;

Fight random_fight(std::uint64_t seed, const StatNames& names = {}) {
    return Fight("fight", seed, game::compile_pack_text(random_pack(seed, names))->rules);
}

void play_tick(Fight& fight) {
    fight.queued = random_commands(fight.world.progress.seed, fight.world);
    fight.cues.clear();
    fight.trace = {};
    fight.run();
}

// Calls check(fight) after every tick of this many random fights.
template <class Check> void for_random_ticks(std::uint64_t fights, Check check) {
    for (std::uint64_t seed = 1; seed <= fights && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        for (Fight fight = random_fight(seed);
             fight.now() < fight_ticks && !testing::Test::HasFailure();) {
            play_tick(fight);
            check(fight);
        }
    }
}

template <class Parts> int sum_of(const Parts& parts) {
    return std::accumulate(parts.begin(), parts.end(), 0,
                           [](int sum, const auto& one) { return sum + one.value; });
}

TEST(RandomFights, ComeToEveryObjectiveOutcomeAndKindOfRoom) {
    std::set<std::string_view> met;
    for_random_ticks(80, [&](const Fight& fight) {
        met.insert({name_of(fight.seen.objective.kind), name_of(fight.seen.outcome)});
        for (const Cue& cue : fight.cues) {
            met.insert(name_of(cue.kind()));
        }
        for (const PlayerPanel& panel : fight.seen.players) {
            met.insert(name_of(panel.prompt));
            const Fighter& player = *find_fighter(fight.world, panel.fighter);
            const Flags<Terrain> tags = fight.rules.rooms[player.room.index()].tags;
            for (const Terrain tag : {Terrain::safe, Terrain::no_pursuit}) {
                met.insert(tags.has(tag) ? name_of(tag) : "");
            }
            met.insert(fight.world.rooms[player.room.index()].unlocked ? "unlocked" : "");
        }
    });
    for (const char* name :
         {"defeat_all", "survive", "protect", "reach", "perform", "victory", "defeat", "escaped",
          "consequence", "locked_door", "unlocked", "safe", "no_pursuit"}) {
        EXPECT_TRUE(met.contains(name)) << name;
    }
}

TEST(AnyFight, KeepsHealthAndMoraleInRangeAndEverybodyOnTheFloor) {
    for_random_ticks(80, [](const Fight& fight) {
        ASSERT_EQ(world_fault(fight.rules, fight.world), "") << "tick " << fight.now();
        for (const Fighter& fighter : fight.world.fighters) {
            ASSERT_TRUE(fighter.hp >= 0 && fighter.hp <= fighter.max_hp && fighter.morale >= 0 &&
                        fighter.morale <= 100);
            ASSERT_TRUE(on_floor(fight.rules.rooms[fighter.room.index()], fighter.position))
                << "tick " << fight.now();
        }
    });
}

TEST(AnyFight, HasScoresWhosePartsAddUpAndTheHighestOnOfferWins) {
    int decisions = 0;
    for_random_ticks(30, [&](const Fight& fight) {
        for (const Decision& decision : fight.trace.decisions) {
            ++decisions;
            const IntentScore& chosen = decision.scores[index_of(decision.chosen)];
            ASSERT_TRUE(chosen.not_offered.empty());
            for (const IntentScore& score : decision.scores) {
                ASSERT_EQ(sum_of(score.contributions), score.score);
                ASSERT_TRUE(!score.not_offered.empty() || score.score <= chosen.score);
            }
        }
    });
    EXPECT_GT(decisions, 1000);
}

// Whether the fighter's odds could have changed between the last tick and this tick's blows.
bool has_changed(const Fight& fight, const World& before, FighterId id) {
    const Fighter* old = find_fighter(before, id);
    const Fighter* now = find_fighter(fight.world, id);
    if (old == nullptr || now == nullptr) {
        return true;
    }
    const Ticks tick = fight.world.progress.tick;
    const bool in_stance =
        old->doing.activity == Activity::guard || old->doing.activity == Activity::brace;
    return old->terrain != now->terrain || old->terrain.has(Terrain::obscured) ||
           old->timers.disarmed_until == tick || old->timers.granted_until == tick ||
           (in_stance && old->doing.until <= tick) ||
           std::ranges::count(old->timers.state_until, tick) > 0;
}

// The forecast is taken a tick before the blow, so only blows on otherwise quiet ticks compare.
bool is_disturbed(const Fight& fight, const World& before, const BlowRecord& blow) {
    using enum CueKind;
    const auto came = [&fight](CueKind kind) { return fight.count(kind) > 0; };
    return fight.trace.blows.size() > 1 || has_changed(fight, before, blow.source) ||
           has_changed(fight, before, blow.target) ||
           std::ranges::any_of(
               std::array{action, intercepted, reaction, effect, outflanked, outflank_failed},
               came) ||
           !random_commands(before.progress.seed, before).empty();
}

TEST(AnyFight, ResolvesBlowsWithTheOddsThatWereForecast) {
    int compared = 0;
    World before;
    for_random_ticks(80, [&](const Fight& fight) {
        for (const Cue& hit : fight.all(CueKind::hit)) {
            const BlowRecord& blow =
                *std::ranges::find_if(fight.trace.blows, [&](const BlowRecord& one) {
                    return one.blow == hit.blow && one.target == hit.target;
                });
            ASSERT_EQ(sum_of(blow.damage), damage_of(hit));
            if (blow.result != "hit" || blow.chance.empty() || hit.as<cue::Hit>().combo_step != 0 ||
                is_disturbed(fight, before, blow)) {
                continue;
            }
            const Forecast odds = forecast(fight.rules, before, *find_fighter(before, blow.source),
                                           *find_fighter(before, blow.target), hit.maneuver);
            ASSERT_EQ(blow.rolls.at(0).chance, odds.hit.total) << "tick " << fight.now();
            ASSERT_EQ(sum_of(odds.hit.terms), odds.hit.total);
            ASSERT_TRUE(damage_of(hit) >= odds.damage_min.total &&
                        damage_of(hit) <= odds.damage_max.total)
                << "tick " << fight.now();
            ++compared;
        }
        before = fight.world;
    });
    EXPECT_GT(compared, 200);
}

TEST(AnyFight, IsUnchangedByRenamingTheStatsOrByTracing) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Fight usual = random_fight(seed);
        Fight renamed = random_fight(seed, {"will", "sea-legs", "vigor"});
        renamed.tracing = false;
        while (usual.now() < fight_ticks) {
            play_tick(usual);
            play_tick(renamed);
            ASSERT_EQ(hash_world(usual.world), hash_world(renamed.world)) << "seed " << seed;
        }
    }
}

TEST(AnyFight, RunsOnToTheSameHashesFromASnapshotOfAnyTick) {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        Fight straight = random_fight(seed);
        Fight reloaded = straight;
        while (straight.now() < fight_ticks) {
            const LoadedWorld loaded = load_world(reloaded.rules, save_world(reloaded.world));
            ASSERT_TRUE(loaded.world) << loaded.error;
            reloaded.world = *loaded.world;
            const Workspace fresh;
            std::destroy_at(&reloaded.workspace);
            std::construct_at(&reloaded.workspace, fresh);
            play_tick(straight);
            play_tick(reloaded);
            ASSERT_EQ(hash_world(straight.world), hash_world(reloaded.world)) << "seed " << seed;
        }
    }
}

TEST(AnyFight, PassesEachKindOfRollAsOftenAsItsChanceSays) {
    struct Count {
        double expected = 0;
        double variance = 0;
        int passed = 0;
        int rolled = 0;
    };
    std::array<Count, count_of<RollKind>> counts{};
    for (std::uint64_t pack = 1; pack <= 40; ++pack) {
        Rules rules = game::compile_pack_text(random_pack(pack))->rules;
        rules.metered = false;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Fight fight("fight", pack * 100 + seed, rules);
            for (fight.tracing = false; fight.now() < fight_ticks; play_tick(fight)) {
                for (const Cue& cue : fight.cues) {
                    if (const auto* roll = cue.if_is<cue::Rolled>()) {
                        Count& count = counts[index_of(roll->kind)];
                        const double chance = roll->chance / 100.0;
                        count = {count.expected + chance, count.variance + chance * (1 - chance),
                                 count.passed + roll->passed, count.rolled + 1};
                    }
                }
            }
        }
    }
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const Count& count = counts[kind];
        const std::string name(name_of(static_cast<RollKind>(kind)));
        std::printf("%-13s %6d rolls, %6d passed, %8.1f expected\n", name.c_str(), count.rolled,
                    count.passed, count.expected);
        EXPECT_GE(count.rolled, 20) << name;
        EXPECT_NEAR(count.passed, count.expected, 3.5 * std::sqrt(count.variance)) << name;
    }
}

TEST(ADamagedSnapshot, IsRefusedOrElseSafeToStep) {
    int refused = 0;
    int stepped = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Fight fight = random_fight(seed);
        while (fight.now() < 300) {
            play_tick(fight);
        }
        const std::vector<std::uint8_t> whole = save_world(fight.world);
        EXPECT_FALSE(load_world(fight.rules, std::span(whole).first(whole.size() - 1)).world);
        for (std::uint64_t trial = 0; trial < 300; ++trial) {
            std::vector<std::uint8_t> bytes = whole;
            const std::uint64_t bits = scramble(seed * 1000 + trial);
            bytes[(bits >> 8U) % bytes.size()] = static_cast<std::uint8_t>(bits);
            const LoadedWorld loaded = load_world(fight.rules, bytes);
            ++(loaded.world ? stepped : refused);
            fight.world = loaded.world.value_or(fight.world);
            for (int tick = 0; loaded.world && tick < 20; ++tick) {
                play_tick(fight);
            }
        }
    }
    EXPECT_GT(refused, 300);
    EXPECT_GT(stepped, 300);
}

} // namespace
} // namespace riposte::sim
