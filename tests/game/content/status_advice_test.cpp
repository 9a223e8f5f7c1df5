// Statuses that nothing applies, triggers that can never fire, and chains that are cut short.
#include "game/content/advice.h"
#include "tests/game/content/helpers.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

// The statuses start on line 3. The foe has the keys `foe`.
std::string status_advice(const std::string& statuses, const std::string& foe = "statuses: [s]",
                          const std::string& tables = "", const std::string& enemies = "foe") {
    return all_said(advice_on(
        *pack_of("statuses:\n" + statuses + "\nentities: [{id: hero, hp: 90}, {id: foe, " + foe +
                 "}]\nencounters: [{id: e, party: hero, enemies: [" + enemies + "]}]\n" + tables)));
}

std::string status_with(const std::string& trigger, const std::string& keys = "") {
    return "- {id: s, " + keys + "triggers: [{" + trigger +
           ", effects: [{kind: heal, amount: 1}]}]}";
}

TEST(StatusAdvice, AStatusThatNothingAppliesIsNamedAtItsLine) {
    const std::string said = status_advice("- {id: s}\n- {id: lost}");
    EXPECT_TRUE(mentions(said, "pack.yaml:4:3: warning: statuses.lost: nothing applies 'lost'"));
    EXPECT_FALSE(mentions(said, "statuses.s:"));
}

TEST(StatusAdvice, TheTriggersOfAStatusThatNothingAppliesApplyNothing) {
    const std::string statuses = "- {id: s, triggers: [{when: kill, effects: [{kind: apply_status, "
                                 "status: t, recipient: self}]}]}\n"
                                 "- {id: t, triggers: [{when: kill, effects: [{kind: apply_status, "
                                 "status: s, recipient: self}]}]}";
    const std::string said = status_advice(statuses, "hp: 30");
    EXPECT_TRUE(mentions(said, "nothing applies 's'"));
    EXPECT_TRUE(mentions(said, "nothing applies 't'"));
    EXPECT_EQ(status_advice(statuses), "");
}

TEST(StatusAdvice, EveryKindOfBearerAppliesAStatus) {
    for (const char* tables :
         {"weapons: [{id: w, statuses: [s]}]", "armor: [{id: a, statuses: [s]}]",
          "hazards: [{id: h, statuses: [s]}]", "resources: [{id: r, statuses: [s]}]",
          "rooms: [{id: r, zones: [{circle: [2, 2, 1], statuses: [s]}]}]",
          "maneuvers: [{id: m, effects: [{kind: tag_zone, statuses: [s]}]}]",
          "maneuvers: [{id: m, steps: [{}, {effects: [{kind: apply_status, status: s}]}]}]"}) {
        EXPECT_EQ(status_advice("- {id: s}", "hp: 30", tables), "") << tables;
    }
    EXPECT_EQ(status_advice("- {id: s}", "phases: [{statuses: [s]}]"), "");
    EXPECT_EQ(status_advice("- {id: s}", "hp: 30", "", "{entity: foe, statuses: [s]}"), "");
}

struct Dud {
    const char* trigger;
    const char* mended;
    const char* warning;
    const char* status = "";
    const char* foe = "";
    const char* tables = "";

    friend void PrintTo(const Dud& dud, std::ostream* out) { *out << dud.trigger; }
};

constexpr const char* ki = "resources: [{id: ki, max: 9, changes: [{when: beat, amount: 1}]}, {id: "
                           "chi, max: 9, start: 3}]";

constexpr Dud duds[] = {
    {"when: absorbed", "when: wounded",
     "when: this trigger can never fire: 'foe' is a puppet that only stands", "", ", puppet: none"},
    {"when: gathered", "when: absorbed", "only repeats `guard`", "", ", puppet: guard"},
    {"when: defeated", "when: wounded", "'foe' is immortal", "", ", immortal: true"},
    {"when: beat, min_stacks: 4", "when: beat, min_stacks: 3",
     "min_stacks: this trigger can never fire: max_stacks is 3", "stacking: stack, "},
    {"when: beat, min_stacks: 2", "when: beat", "needs `stacking: stack`"},
    {"when: pulse, period_ticks: 91", "when: pulse, period_ticks: 90", "the status lasts 90 ticks",
     "duration_ticks: 90, "},
    {"when: shield_broken", "when: damaged", "no effect in the pack gives a shield"},
    {"when: parried", "when: evaded", "no status has the flag `parries`"},
    {"when: status_lost", "when: status_gained", "'s' has no duration, and nothing removes it"},
    {"when: resource_rose, resource: chi", "when: resource_rose, resource: ki",
     "no entity has the resource 'chi'", "", ", resources: [ki]", ki},
    {"when: resource_fell, resource: ki, mark: 9", "when: resource_fell, resource: ki, mark: 8",
     "'ki' has a max of 9", "", ", resources: [ki]", ki},
    {"when: resource_rose, resource: chi", "when: resource_rose, resource: chi, mark: 3",
     "starts at 3, and nothing raises it", "", ", resources: [chi]", ki},
    {"when: beat, if: {resource: chi, at_least: 4}", "when: beat, if: {resource: chi, at_least: 3}",
     "if: this trigger can never fire: 'chi' starts at 3", "", ", resources: [chi]", ki},
    {"when: beat, if: {target_states: [exposed]}", "when: wounded, if: {target_states: [exposed]}",
     "its event has no target"},
    {"when: read, if: {chain_at_least: 4}", "when: read, if: {chain_at_least: 3}",
     "chain_max is 3"},
    {"when: beat, if: {own_hp_below_percent: 30}, unless: {own_hp_below_percent: 50}",
     "when: beat, if: {own_hp_below_percent: 50}, unless: {own_hp_below_percent: 30}",
     "`unless` holds whenever `if` does"},
};

using DeadTrigger = testing::TestWithParam<Dud>;

TEST_P(DeadTrigger, IsNamedAtItsLineAndItsMendedTwinIsNot) {
    const Dud& dud = GetParam();
    const auto said_of = [&](const char* trigger) {
        return status_advice(status_with(trigger, dud.status),
                             "statuses: [s]" + std::string(dud.foe), dud.tables);
    };
    const std::string said = said_of(dud.trigger);
    EXPECT_TRUE(mentions(said, dud.warning));
    EXPECT_TRUE(said.starts_with("pack.yaml:3:")) << said;
    EXPECT_TRUE(mentions(said, "warning: statuses.s.triggers.1."));
    EXPECT_EQ(said_of(dud.mended), "");
}

INSTANTIATE_TEST_SUITE_P(StatusAdvice, DeadTrigger, testing::ValuesIn(duds));

TEST(StatusAdvice, AValueThatNoPackCouldUseIsRefusedOutright) {
    const auto pack = [](const char* trigger) {
        return "statuses:\n" + status_with(trigger) + "\n" + ki;
    };
    EXPECT_TRUE(refused(pack("when: beat, chance: 0"), "statuses.s.triggers.1.chance"));
    EXPECT_TRUE(refused(pack("when: resource_rose, resource: ki, mark: 10"), "triggers.1.mark"));
    EXPECT_TRUE(refused(pack("when: beat, if: {resource: ki, at_least: 10}"), "never holds"));
}

TEST(StatusAdvice, ATriggerIsLiveIfAnyOneBearerCanFireIt) {
    EXPECT_EQ(status_advice(status_with("when: absorbed"),
                            "puppet: none, statuses: [s]}, {id: other, statuses: [s]"),
              "");
    EXPECT_EQ(status_advice(status_with("when: pulse, period_ticks: 91", "duration_ticks: 90, "),
                            "statuses: [s]",
                            "maneuvers: [{id: m, effects: [{kind: apply_status, status: s, "
                            "duration_ticks: 200}]}]"),
              "");
}

// Gaining s gives s1, which gives s2, and so on. The last gives `last`, if that is not empty.
std::string relay(int length, const std::string& last = "", const std::string& keys = "") {
    std::string statuses;
    for (int at = 0; at < length; ++at) {
        const std::string next = at + 1 < length ? fmt::format("s{}", at + 1) : last;
        statuses += fmt::format("- {{id: s{}, triggers: [{{when: status_gained, {}effects: "
                                "[{{recipient: self, kind: {}}}]}}]}}\n",
                                at == 0 ? "" : std::to_string(at), keys,
                                next.empty() ? "heal, amount: 1" : "apply_status, status: " + next);
    }
    return statuses;
}

TEST(StatusAdvice, AChainIsNamedAtTheFirstTriggerPastTheDepthLimit) {
    EXPECT_EQ(status_advice(relay(sim::max_chain_depth)), "");
    const std::string said = status_advice(relay(sim::max_chain_depth + 1));
    EXPECT_TRUE(said.starts_with("pack.yaml:11:")) << said;
    EXPECT_TRUE(
        mentions(said, "statuses.s8.triggers.1: this trigger is past the depth limit of 8"));
    EXPECT_TRUE(mentions(said, ": s (status_gained), then s1 (status_gained), then s2"));
}

TEST(StatusAdvice, ALoopIsNamedUnlessSomethingSlowsIt) {
    EXPECT_TRUE(mentions(status_advice(relay(2, "s")),
                         "sets itself off again, by s (status_gained), then s1"));
    EXPECT_EQ(status_advice(relay(2, "s", "cooldown_ticks: 30, ")), "");
}

TEST(StatusAdvice, AChainOfDefeatsReachesTheLimitOnlyInACrowd) {
    const std::string bomb = "- {id: s, triggers: [{when: defeated, effects: [{kind: damage, "
                             "amount: 30, recipient: allies_near}]}]}";
    EXPECT_EQ(status_advice(bomb, "statuses: [s]", "", "{entity: foe, count: 8}"), "");
    EXPECT_TRUE(mentions(status_advice(bomb, "statuses: [s]", "", "{entity: foe, count: 9}"),
                         "sets itself off again"));
}

TEST(StatusAdvice, ThornsAndAFireThatSpreadsAreNoAlarm) {
    EXPECT_EQ(status_advice(
                  "- {id: s, triggers: [{when: damaged, effects: [{kind: damage, amount: 3}]}]}\n"
                  "- id: fire\n"
                  "  duration_ticks: 240\n"
                  "  triggers:\n"
                  "  - {when: beat, effects: [{kind: damage, amount: 1, recipient: self}]}\n"
                  "  - {when: defeated, effects: [{kind: apply_status, status: fire, recipient: "
                  "allies_near}]}",
                  "statuses: [s, fire]", "", "{entity: foe, count: 20}"),
              "");
}

} // namespace
} // namespace riposte::game
