// The counter cycle, measured in net damage: health taken from the foe less health lost.
#include "tests/sim/fight.h"

#include <algorithm>

namespace riposte::sim {
namespace {

using Policy = std::function<void(Fight&, const Figure& foe)>;

constexpr int human_delay = 15;

bool is_readable(const Fight& fight, TellKind kind) {
    return std::ranges::any_of(fight.seen.telegraphs, [kind](const Telegraph& tell) {
        return tell.side == Side::enemies && tell.kind == kind &&
               tell.length - tell.elapsed == Ticks{4};
    });
}

bool has_just_seen(const Figure& foe, Activity stance) {
    return foe.activity == stance && foe.activity_elapsed.value == human_delay;
}

void guard_attacks(Fight& fight, const Figure& /*foe*/) {
    if (is_readable(fight, TellKind::attack)) {
        fight.tap(Action::guard);
    }
}
void brace_outflanks(Fight& fight, const Figure& /*foe*/) {
    if (is_readable(fight, TellKind::outflank)) {
        fight.tap(Action::brace);
    }
}
void outflank_guards(Fight& fight, const Figure& foe) {
    if (has_just_seen(foe, Activity::guard)) {
        fight.press(Action::reposition, heading_to(fight.hero().position, foe.position));
    }
}
void attack_braces(Fight& fight, const Figure& foe) {
    if (has_just_seen(foe, Activity::brace)) {
        fight.press(Action::attack);
    }
}
void mix(Fight& fight, const Figure& foe) {
    for (const auto answer : {guard_attacks, brace_outflanks, outflank_guards, attack_braces}) {
        answer(fight, foe);
    }
}
void only_autoattack(Fight& /*fight*/, const Figure& /*foe*/) {}

Policy spam(Action action) {
    return [action](Fight& fight, const Figure& foe) {
        if (fight.now() % 10 == 5) {
            fight.press(action, heading_to(fight.hero().position, foe.position)).release(action);
        }
    };
}
Policy hold(Action stance) {
    return [stance](Fight& fight, const Figure& /*foe*/) {
        if (fight.hero().doing.activity == Activity::idle && fight.now() > 1) {
            fight.press(stance);
        }
    };
}

// Tenths of a hit point a fight of thirty seconds, with autoattack on and the foe kept in reach.
int net_damage(const char* foe_name, const Policy& policy) {
    constexpr int fights = 60;
    Rules rules = scenario_rules();
    const std::string name = add_brawl(rules, {"hero"}, {foe_name});
    rules.entities[find_id<EntityId>(rules.entities, foe_name).index()].hp = 2000;
    rules.entities[find_id<EntityId>(rules.entities, "hero").index()].hp = 2000;
    // Or whoever read it best would drive it off soonest, and deal the least.
    rules.entities[find_id<EntityId>(rules.entities, foe_name).index()].biases = {
        BiasId::at(rules.biases.size())};
    rules.biases.push_back({.id = "stubborn", .never_flees = true});
    int net = 0;
    for (std::uint64_t seed = 1; seed <= fights; ++seed) {
        Fight fight(name, seed, rules);
        fight.tracing = false;
        const std::size_t foe = fight.world.fighters[0].player ? 1 : 0;
        for (fight.press(Action::attack); fight.now() < 1800; fight.run()) {
            const Figure& seen = fight.seen.figures[foe];
            const Vec2 own = fight.world.fighters[1 - foe].position;
            fight.walk(within(own, seen.position, {1500}) ? Heading{}
                                                          : heading_to(own, seen.position));
            policy(fight, seen);
        }
        net += fight.hero().hp - fight.world.fighters[foe].hp;
    }
    return net * 10 / fights;
}

struct Edge {
    const char* name;
    const char* foe; // it does nothing but the action that is beaten
    Policy answer;
};

class CounterCycle : public testing::TestWithParam<Edge> {};

TEST_P(CounterCycle, TheAnswerDoesBetterThanAutoattackAlone) {
    const Edge& edge = GetParam();
    const int alone = net_damage(edge.foe, only_autoattack);
    const int answered = net_damage(edge.foe, edge.answer);
    std::printf("against %s: %.1f alone, %.1f with the answer\n", edge.foe, alone / 10.0,
                answered / 10.0);
    EXPECT_GT(answered, alone + 20);
}

INSTANTIATE_TEST_SUITE_P(Edges, CounterCycle,
                         testing::Values(Edge{"GuardBeatsAttack", "attacker", guard_attacks},
                                         Edge{"BraceBeatsReposition", "flanker", brace_outflanks},
                                         Edge{"RepositionBeatsGuard", "guarder", outflank_guards},
                                         Edge{"AttackBeatsBrace", "bracer", attack_braces}),
                         [](const auto& test) { return test.param.name; });

TEST(OneAction, HeldOrSpammedLosesToMixingThem) {
    const int mixed = net_damage("plain", mix);
    std::printf("mixing: %.1f\n", mixed / 10.0);
    for (const Action action :
         {Action::attack, Action::guard, Action::brace, Action::reposition, Action::disengage}) {
        const int spammed = net_damage("plain", spam(action));
        std::printf("spamming %s: %.1f\n", std::string(name_of(action)).c_str(), spammed / 10.0);
        EXPECT_GT(mixed, spammed + 200);
    }
    for (const Action stance : {Action::guard, Action::brace}) {
        EXPECT_GT(mixed, net_damage("plain", hold(stance)) + 200) << name_of(stance);
    }
}

} // namespace
} // namespace riposte::sim
