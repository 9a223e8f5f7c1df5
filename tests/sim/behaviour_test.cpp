// What the AI does over many fights, rather than what it scores.
#include "tests/sim/fight.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr int three_minutes = 3 * 60 * 60;

struct Brawl {
    Brawl(std::vector<std::string> party, std::vector<std::string> enemies)
        : name(add_brawl(rules, std::move(party), std::move(enemies))) {}

    [[nodiscard]] Fight begin(std::uint64_t seed) const {
        Fight fight(name, seed, rules);
        fight.tracing = false;
        fight.unattended();
        return fight;
    }
    // Calls watch(fight) after each tick of each fight.
    template <class Watch> void watch(std::uint64_t fights, Watch watch) const {
        for (std::uint64_t seed = 1; seed <= fights; ++seed) {
            for (Fight fight = begin(seed);
                 fight.seen.outcome == Outcome::unfinished && fight.now() < 1500;) {
                fight.run();
                watch(fight);
            }
        }
    }
    [[nodiscard]] EntityId id(std::string_view entity) const {
        return find_id<EntityId>(rules.entities, entity);
    }

    Rules rules = scenario_rules();
    std::string name;
};

// The percent of its actions that are each Action, against a default fighter.
std::array<int, count_of<Action>> action_shares(const char* entity) {
    Brawl brawl({"hero"}, {entity});
    brawl.rules.entities[brawl.id(entity).index()].hp = 200;
    std::array<int, count_of<Action>> counts{};
    int total = 0;
    brawl.watch(40, [&](const Fight& fight) {
        for (const Cue& cue : fight.seen.cues) {
            if (cue.kind() == CueKind::action && !cue.source_player) {
                ++counts[index_of(cue.as<cue::Acted>().action)];
                ++total;
            }
        }
    });
    for (int& count : counts) {
        count = count * 100 / total;
    }
    std::printf("%-10s attack %d%%, guard %d%%, brace %d%%, reposition %d%% of %d\n", entity,
                counts[1], counts[2], counts[3], counts[4], total);
    return counts;
}

// The mean of measure(fight, fighter) over the ticks on which the fighter stands, in hundredths.
template <class Measure> int mean_of(const Brawl& brawl, const char* entity, Measure measure) {
    std::int64_t sum = 0;
    std::int64_t ticks = 0;
    brawl.watch(10, [&](Fight& fight) {
        for (const Fighter& fighter : fight.world.fighters) {
            if (fighter.entity == brawl.id(entity) && fighter.side == Side::enemies &&
                is_fighting(fighter)) {
                sum += measure(fight, fighter);
                ++ticks;
            }
        }
    });
    return static_cast<int>(sum * 100 / ticks);
}

int cues_from(const Brawl& brawl, const char* entity, CueKind kind) {
    int count = 0;
    brawl.watch(20, [&](const Fight& fight) {
        count += static_cast<int>(std::ranges::count_if(fight.seen.cues, [&](const Cue& cue) {
            return cue.kind() == kind && cue.source_entity == brawl.id(entity) &&
                   cue.source_side == Side::enemies;
        }));
    });
    return count;
}

int is_in_contact(Fight& /*fight*/, const Fighter& fighter) {
    return fighter.engagement.has(Engagement::engaged) ? 1 : 0;
}

TEST(Stats, TheOgreAttacksAndBracesTheFencerRepositionsAndTheSentinelGuards) {
    using enum Action;
    const auto plain = action_shares("plain");
    const auto ogre = action_shares("ogre");
    EXPECT_GE(ogre[index_of(attack)], plain[index_of(attack)] + 3);
    EXPECT_GE(ogre[index_of(brace)], plain[index_of(brace)] + 3);
    EXPECT_GE(action_shares("fencer")[index_of(reposition)], plain[index_of(reposition)] + 10);
    EXPECT_GE(action_shares("sentinel")[index_of(guard)], plain[index_of(guard)] + 5);
    for (const Action action : {attack, guard, brace, reposition}) {
        EXPECT_GE(plain[index_of(action)], 3) << "a default fighter uses the whole cycle";
    }
}

TEST(Roles, MinionsAndBrutesPressSentinelsGuardAndSkirmishersCircle) {
    using enum Action;
    const auto plain = action_shares("plain");
    EXPECT_GE(action_shares("minion")[index_of(attack)], plain[index_of(attack)] + 10);
    EXPECT_GE(action_shares("brute")[index_of(attack)], plain[index_of(attack)] + 3);
    EXPECT_GE(action_shares("warden")[index_of(guard)], plain[index_of(guard)] + 5);
    EXPECT_GE(action_shares("skirmisher")[index_of(reposition)], plain[index_of(reposition)] + 10);
}

TEST(Roles, AMinionNoticesLateAndABruteSoaksAShove) {
    const Brawl brawl({"hero"}, {"minion", "plain", "brute"});
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Fight fight = brawl.begin(seed);
        EXPECT_TRUE(fight["plain"].mind.delay.value >= 15 && fight["plain"].mind.delay.value <= 30);
        EXPECT_GE(fight["minion"].mind.delay.value, 30);
    }
    Fight fight("chase");
    fight.without_luck().select(fight["brute"]).use("kick").run(30);
    EXPECT_EQ(fight["brute"].position, metres(9.3, 4));
}

TEST(Roles, ArtilleryAndHealersKeepOutOfTheMelee) {
    const Brawl brawl({"hero", "plain"}, {"hound", "archer", "healer"});
    const int frontliner = mean_of(brawl, "hound", is_in_contact);
    EXPECT_LT(mean_of(brawl, "archer", is_in_contact) * 3, frontliner * 2);
    EXPECT_LT(mean_of(brawl, "healer", is_in_contact) * 3, frontliner * 2);
    EXPECT_GT(cues_from(brawl, "archer", CueKind::hit), 20);
    EXPECT_GT(cues_from(Brawl({"hero"}, {"brute", "brute", "healer"}), "healer", CueKind::healed),
              10);
}

TEST(Roles, ArtilleryTurnsOnTheExposed) {
    Fight fight = Brawl({"hero", "dummy"}, {"archer"}).begin(1);
    fight.queued.clear();
    fight.next_landing();
    Fighter& other = fight["archer"].target == fight.hero().id ? fight["dummy"] : fight.hero();
    fight.inflict(other, State::exposed);
    fight.next_landing();
    EXPECT_EQ(fight["archer"].target, other.id);
}

TEST(Roles, AControllerPinsAndABodyguardTakesMoreBlowsForItsAlly) {
    EXPECT_GT(cues_from(Brawl({"hero"}, {"controller", "hound"}), "controller", CueKind::effect),
              15);
    EXPECT_GT(
        cues_from(Brawl({"hero"}, {"bodyguard", "archer"}), "bodyguard", CueKind::intercepted),
        cues_from(Brawl({"hero"}, {"hound", "archer"}), "hound", CueKind::intercepted) * 2);
}

TEST(Roles, ASentinelHoldsItsChokepointUntilItLosesPatience) {
    Fight fight("hold-the-bridge");
    fight.run(280);
    EXPECT_EQ(fight["warden"].position, metres(10.5, 6));
    fight.until(CueKind::hit);
}

TEST(Threat, AFoeTurnsOnWhoeverHurtsItAndForgetsInTime) {
    Fight fight("protect");
    fight["straw"].hp = fight["straw"].max_hp = 500;
    fight.without_luck().next_landing();
    EXPECT_EQ(fight["attacker"].target, fight["straw"].id);
    fight.hero().position = metres(16.8, 6);
    fight.press(Action::attack).run(240);
    EXPECT_EQ(fight["attacker"].target, fight.hero().id);
    fight.hero().traits.set(Trait::autoattacks, false);
    fight.run(900);
    EXPECT_EQ(fight["attacker"].mind.grudges[0].threat, 0);
}

TEST(Perception, AStateCountsOnlyAfterTheReactionDelay) {
    Fight fight("way-out");
    fight.rules.tuning.ai_plan_ticks = {1};
    fight["statue"].timers.swing_at = forever;
    fight.rules.tuning.ai_attack = 500;
    fight.run(100);
    const auto sees = [&](Intent intent, const char* name) {
        return part(fight.trace.decisions.back().scores[index_of(intent)], name);
    };
    fight.inflict(fight.hero(), State::exposed, 120);
    fight.run(fight["statue"].mind.delay.value - 1);
    EXPECT_EQ(sees(Intent::attack, "target_exposed"), 0);
    fight.run();
    EXPECT_EQ(sees(Intent::attack, "target_exposed"), 15);
    fight.inflict(fight.hero(), State::fleeing);
    fight.run();
    EXPECT_EQ(sees(Intent::finish, "target_fleeing"), 15);
}

class NoFightStalls : public testing::TestWithParam<std::tuple<const char*, std::size_t>> {};

TEST_P(NoFightStalls, InAThousandSeeds) {
    const auto [entity, a_side] = GetParam();
    Rules rules = scenario_rules();
    const std::vector<std::string> side(a_side, entity);
    const auto encounter = find_id<EncounterId>(rules.encounters, add_brawl(rules, side, side));
    const std::array hand_over{Command{PlayerId::at(0), command::Drop{}}};
    Workspace workspace;
    Choreography seen;
    int longest = 0;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        World world = start_world(rules, {encounter, seed});
        step(rules, world, hand_over, seen, workspace);
        while (seen.outcome == Outcome::unfinished && seen.tick.value <= three_minutes) {
            step(rules, world, {}, seen, workspace);
        }
        ASSERT_LE(seen.tick.value, three_minutes) << "seed " << seed;
        longest = std::max(longest, seen.tick.value);
    }
    std::printf("the longest took %d s\n", longest / 60);
}

INSTANTIATE_TEST_SUITE_P(Sides, NoFightStalls,
                         testing::Combine(testing::Values("plain", "sentinel", "warden"),
                                          testing::Values(1U, 4U)),
                         [](const auto& test) {
                             return std::get<0>(test.param) +
                                    std::to_string(std::get<1>(test.param));
                         });

} // namespace
} // namespace riposte::sim
