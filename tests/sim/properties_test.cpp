// What must hold for any pack and any commands. A failure is shrunk, and prints its pack.
#include "game/content/load.h"
#include "sim/math/random.h"
#include "sim/paths.h"
#include "sim/rules/lookup.h"
#include "sim/state/snapshot.h"
#include "tests/sim/fight.h"
#include "tests/sim/property.h"
#include "tests/sim/random_fights.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace riposte::sim {
namespace {

constexpr int fight_ticks = 900;

struct Recipe {
    std::vector<int> choices;
    std::uint64_t seed = 0;
};

// Call it within a property. A failure prints the pack.
Recipe any_recipe() {
    constexpr std::size_t draws = 260;
    Recipe recipe{*rc::gen::container<std::vector<int>>(draws, any_from(0, 9999)).as("choices"),
                  static_cast<std::uint64_t>(*any_from(1, 1'000'000).as("seed"))};
    RC_LOG() << random_pack(recipe.choices);
    return recipe;
}

Fight fight_from(const Recipe& recipe, const StatNames& names = {}) {
    return Fight("fight", recipe.seed,
                 game::compile_pack_text(random_pack(recipe.choices, names))->rules);
}

void play_tick(Fight& fight) {
    fight.queued = random_commands(fight.world.progress.seed, fight.world);
    fight.cues.clear();
    fight.trace = {};
    fight.run();
}

// Calls check(fight) after every tick of this many random fights.
template <class Check> void for_random_ticks(int fights, Check check) {
    check_property(fights, [&check] {
        for (Fight fight = fight_from(any_recipe()); fight.now() < fight_ticks;) {
            play_tick(fight);
            check(fight);
        }
    });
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
        RC_ASSERT(world_fault(fight.rules, fight.world) == std::string());
        for (const Fighter& fighter : fight.world.fighters) {
            RC_ASSERT(fighter.hp >= 0 && fighter.hp <= fighter.max_hp && fighter.morale >= 0 &&
                      fighter.morale <= 100);
            RC_ASSERT(on_floor(fight.rules.rooms[fighter.room.index()], fighter.position));
        }
    });
}

TEST(AnyFight, HasScoresWhosePartsAddUpAndTheHighestOnOfferWins) {
    int decisions = 0;
    for_random_ticks(30, [&](const Fight& fight) {
        for (const Decision& decision : fight.trace.decisions) {
            ++decisions;
            const IntentScore& chosen = decision.scores[index_of(decision.chosen)];
            RC_ASSERT(chosen.not_offered.empty());
            for (const IntentScore& score : decision.scores) {
                RC_ASSERT(sum_of(score.contributions) == score.score);
                RC_ASSERT(!score.not_offered.empty() || score.score <= chosen.score);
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
    // A blow can burst round a corner, or be in flight when its source steps behind one.
    const auto is_hidden = [&] {
        return !has_line_of_effect(fight.rules, *find_fighter(before, blow.source),
                                   *find_fighter(before, blow.target));
    };
    return fight.trace.blows.size() > 1 || has_changed(fight, before, blow.source) ||
           has_changed(fight, before, blow.target) || is_hidden() ||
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
            RC_ASSERT(sum_of(blow.damage) == damage_of(hit));
            if (blow.result != "hit" || blow.chance.empty() || hit.as<cue::Hit>().combo_step != 0 ||
                is_disturbed(fight, before, blow)) {
                continue;
            }
            const Forecast odds = forecast(fight.rules, before, *find_fighter(before, blow.source),
                                           *find_fighter(before, blow.target), hit.maneuver);
            RC_ASSERT(blow.rolls.at(0).chance == odds.hit.total);
            RC_ASSERT(sum_of(odds.hit.terms) == odds.hit.total);
            RC_ASSERT(damage_of(hit) >= odds.damage_min.total &&
                      damage_of(hit) <= odds.damage_max.total);
            ++compared;
        }
        before = fight.world;
    });
    EXPECT_GT(compared, 200);
}

TEST(AnyFight, IsUnchangedByRenamingTheStatsOrByTracing) {
    check_property(20, [] {
        const Recipe recipe = any_recipe();
        Fight usual = fight_from(recipe);
        Fight renamed = fight_from(recipe, {"will", "sea-legs", "vigor"});
        renamed.tracing = false;
        while (usual.now() < fight_ticks) {
            play_tick(usual);
            play_tick(renamed);
            RC_ASSERT(hash_world(usual.world) == hash_world(renamed.world));
        }
    });
}

TEST(AnyFight, RunsOnToTheSameHashesFromASnapshotOfAnyTick) {
    check_property(25, [] {
        Fight straight = fight_from(any_recipe());
        Fight reloaded = straight;
        while (straight.now() < fight_ticks) {
            const LoadedWorld loaded = load_world(reloaded.rules, save_world(reloaded.world));
            RC_ASSERT(loaded.error.empty());
            reloaded.world = *loaded.world;
            const Workspace fresh;
            std::destroy_at(&reloaded.workspace);
            std::construct_at(&reloaded.workspace, fresh);
            play_tick(straight);
            play_tick(reloaded);
            RC_ASSERT(hash_world(straight.world) == hash_world(reloaded.world));
        }
    });
}

TEST(AnyFight, PassesEachKindOfRollAsOftenAsItsChanceSays) {
    struct Count {
        double expected = 0;
        double variance = 0;
        int passed = 0;
        int rolled = 0;
    };
    std::array<Count, count_of<RollKind>> counts{};
    check_property(40, [&counts] {
        const Recipe recipe = any_recipe();
        Rules rules = fight_from(recipe).rules;
        rules.metered = false;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Fight fight("fight", recipe.seed * 10 + seed, rules);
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
    });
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
    check_property(10, [&] {
        Fight fight = fight_from(any_recipe());
        while (fight.now() < 300) {
            play_tick(fight);
        }
        const std::vector<std::uint8_t> whole = save_world(fight.world);
        RC_ASSERT(!load_world(fight.rules, std::span(whole).first(whole.size() - 1)).world);
        for (std::uint64_t trial = 0; trial < 300; ++trial) {
            std::vector<std::uint8_t> bytes = whole;
            const std::uint64_t bits = scramble(fight.world.progress.seed * 1000 + trial);
            bytes[(bits >> 8U) % bytes.size()] = static_cast<std::uint8_t>(bits);
            const LoadedWorld loaded = load_world(fight.rules, bytes);
            ++(loaded.world ? stepped : refused);
            fight.world = loaded.world.value_or(fight.world);
            for (int tick = 0; loaded.world && tick < 20; ++tick) {
                play_tick(fight);
            }
        }
    });
    EXPECT_GT(refused, 300);
    EXPECT_GT(stepped, 300);
}

} // namespace
} // namespace riposte::sim
