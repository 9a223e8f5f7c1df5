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
#include <map>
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
    constexpr std::size_t draws = 700;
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
        met.insert(fight.world.bursts.empty() ? "" : "burst");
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
         {"defeat_all", "survive",   "protect",     "reach",           "perform",  "victory",
          "defeat",     "escaped",   "consequence", "locked_door",     "unlocked", "safe",
          "no_pursuit", "triggered", "burst",       "status_resisted", "feinted",  "slammed",
          "revived",    "drew",      "broken",      "shield_broken"}) {
        EXPECT_TRUE(met.contains(name)) << name;
    }
}

TEST(AnyFight, KeepsHealthAndMoraleInRangeAndEverybodyOnTheFloor) {
    for_random_ticks(80, [](const Fight& fight) {
        RC_ASSERT(world_fault(fight.rules, fight.world) == std::string());
        for (const Fighter& fighter : fight.world.fighters) {
            RC_ASSERT(fighter.hp >= 0 && fighter.hp <= fighter.max_hp && fighter.morale >= 0 &&
                      fighter.morale <= 100);
            RC_ASSERT(fighter.doing.airborne ||
                      on_floor(fight.rules.rooms[fighter.room.index()], fighter.position));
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
    const bool in_stance =
        old->doing.activity == Activity::guard || old->doing.activity == Activity::brace;
    const Length near = fight.rules.ally_range;
    return old->terrain != now->terrain || old->terrain.has(Terrain::obscured) ||
           old->traits.has(Trait::shifting_stats) ||
           (old->nearest_ally <= near) != (now->nearest_ally <= near) ||
           (in_stance && old->doing.until <= fight.world.progress.tick);
}

// The forecast is taken a tick before the blow, so it compares only if nothing has happened to
// either fighter in between.
bool is_disturbed(const Fight& fight, const World& before, const Cue& hit) {
    const auto concerns_them = [&hit](const Cue& cue) {
        constexpr std::array harmless{CueKind::swing, CueKind::roll, CueKind::intent,
                                      CueKind::combo, CueKind::finisher};
        return std::ranges::count(harmless, cue.kind()) == 0 &&
               (cue.source == hit.source || cue.source == hit.target || cue.target == hit.source ||
                cue.target == hit.target);
    };
    if (has_changed(fight, before, hit.source) || has_changed(fight, before, hit.target)) {
        return true;
    }
    const Fighter& source = *find_fighter(before, hit.source);
    // A shot keeps what it had when it was let go, whatever its owner has done since.
    const bool is_old_news =
        marks_of(hit).has(Mark::ranged) &&
        (source.doing.activity != Activity::idle || source.traits.has(Trait::gathered) ||
         weapon_of(fight.rules, source).steps || source.flags.any() ||
         std::ranges::any_of(before.projectiles, [](const Projectile& shot) {
             return shot.gathered || shot.payoff != Payoff::none || shot.missile.combo > 0 ||
                    shot.missile.unguardable;
         }));
    // A blow can burst round a corner, or be in flight when its source steps behind one.
    return is_old_news || std::any_of(fight.cues.data(), &hit, concerns_them) ||
           !has_line_of_effect(fight.rules, source, *find_fighter(before, hit.target)) ||
           !random_commands(before.progress.seed, before).empty();
}

// Returns whether it could be compared with the forecast.
bool check_against_forecast(const Fight& fight, const World& before, const Cue& hit) {
    const auto is_its_record = [&](const BlowRecord& one) {
        return one.blow == hit.blow && one.target == hit.target && one.source == hit.source &&
               sum_of(one.damage) == damage_of(hit);
    };
    const auto blow = std::ranges::find_if(fight.trace.blows, is_its_record);
    RC_ASSERT(blow != fight.trace.blows.end());
    if (blow->result != "hit" || !hit.source || is_disturbed(fight, before, hit)) {
        return false;
    }
    const Fighter& source = *find_fighter(before, hit.source);
    if (source.doing.blow != hit.blow && !marks_of(hit).has(Mark::ranged)) {
        return false; // the blow in the back, which comes in the course of a dash
    }
    const Forecast odds =
        forecast(fight.rules, before, source, *find_fighter(before, hit.target), hit.maneuver);
    RC_ASSERT((blow->chance.empty() ? 100 : blow->rolls.at(0).chance) == odds.hit.total);
    RC_ASSERT(sum_of(odds.hit.terms) == odds.hit.total);
    RC_ASSERT(damage_of(hit) >= odds.damage_min.total);
    RC_ASSERT(damage_of(hit) <= odds.damage_max.total);
    return true;
}

TEST(AnyFight, ResolvesBlowsWithTheOddsThatWereForecast) {
    int compared = 0;
    World before;
    for_random_ticks(120, [&](const Fight& fight) {
        for (const Cue& cue : fight.cues) {
            compared +=
                cue.kind() == CueKind::hit && check_against_forecast(fight, before, cue) ? 1 : 0;
        }
        before = fight.world;
    });
    EXPECT_GT(compared, 200);
}

// A visible status has just fired a trigger that deals damage to one fighter.
bool comes_from_a_seen_status(const Fight& fight, StatusId id) {
    const auto hurts_one = [](const Effect& effect) {
        return effect.kind == EffectKind::damage && effect.recipient != Recipient::foes_near &&
               effect.recipient != Recipient::allies_near;
    };
    const Status& status = status_row(fight.rules, id);
    return !status.hidden &&
           std::ranges::any_of(fight.trace.triggers, [&](const TriggerRecord& one) {
               return one.status == id && one.held_back.empty() &&
                      std::ranges::any_of(status.triggers[one.trigger].effects, hurts_one);
           });
}

// The fewest ticks of warning that this harm to a player must have had. 0 if it needs none.
int warning_owed(const Fight& fight, const Cue& harm) {
    const auto* plain = harm.if_is<cue::OverTime>();
    if (plain != nullptr && plain->status) {
        return !harm.blow && comes_from_a_seen_status(fight, plain->status) ? 0 : 45;
    }
    const bool is_a_price = plain != nullptr && harm.source_side == Side::party;
    // A slam has the blow of its push, or none if a trigger pushed.
    if (is_a_price || marks_of(harm).has(Mark::slam)) {
        return 0;
    }
    return marks_of(harm).has(Mark::unguardable) ? 45 : 27;
}

TEST(AnyFight, NeverHurtsAPlayerWithABlowOrAnAreaThatWasNotTold) {
    std::map<std::uint32_t, int> told_at;
    int blows = 0;
    int bursts = 0;
    for_random_ticks(80, [&](const Fight& fight) {
        if (fight.now() == 1) {
            told_at.clear();
        }
        for (const Cue& cue : fight.cues) {
            if (cue.kind() == CueKind::telegraph) {
                told_at[cue.blow.value] = fight.now();
            }
            const int owed = cue.target_player && damage_of(cue) > 0 ? warning_owed(fight, cue) : 0;
            if (owed > 0) {
                RC_ASSERT(told_at.contains(cue.blow.value));
                RC_ASSERT(fight.now() - told_at[cue.blow.value] >= owed);
                ++(cue.kind() == CueKind::hit ? blows : bursts);
            }
        }
    });
    EXPECT_GT(blows, 200);
    EXPECT_GT(bursts, 5);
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

TEST(ASnapshot, ThatWouldBeUnsafeToStepIsRefused) {
    using Damage = void (*)(World&, Fighter&);
    const std::vector<Damage> damages{
        [](World&, Fighter& foe) { foe.doing.answer = Answer::none; },
        [](World&, Fighter& foe) { foe.doing.airborne = true; },
        [](World&, Fighter& foe) {
            foe.doing.motion = Motion::leap;
            foe.doing.landing = metres(900, 6);
        },
        [](World&, Fighter& foe) { foe.status_count = 2; },
        [](World&, Fighter& foe) { foe.status_count = 200; },
        [](World&, Fighter& foe) { foe.statuses[0].stacks = 0; },
        [](World&, Fighter& foe) { foe.statuses[0].status = {3000}; },
        [](World&, Fighter& foe) { foe.statuses[foe.status_count++] = foe.statuses[0]; },
        [](World&, Fighter& foe) { foe.next_step = {3000}; },
        [](World&, Fighter& foe) { foe.shield = -1; },
        [](World&, Fighter& foe) { foe.clocks[3].status = foe.statuses[0].status; },
        [](World&, Fighter& foe) { foe.clocks[0].count = 1; },
        [](World& world, Fighter& foe) { world.cards.push_back({.owner = foe.id}); },
        [](World& world, Fighter& foe) {
            world.bursts.push_back(
                {.until = {900}, .status = foe.statuses[0].status, .room = foe.room});
        },
        [](World&, Fighter& foe) { foe.statuses.back().status = StatusId::at(0); }};
    Fight fight("shieldman");
    fight.next_landing();
    const World sound = fight.world;
    ASSERT_EQ(world_fault(fight.rules, sound), "");
    for (std::size_t which = 0; which < damages.size(); ++which) {
        fight.world = sound;
        damages[which](fight.world, fight["shieldman"]);
        EXPECT_FALSE(load_world(fight.rules, save_world(fight.world)).world) << which;
    }
}

} // namespace
} // namespace riposte::sim
