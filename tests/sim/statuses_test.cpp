// A status's life, its bearers, its modifiers, its flags and its immunities.
#include "sim/rules/modifiers.h"
#include "tests/sim/duel.h"

#include <set>

namespace riposte::sim {
namespace {

TEST(AStatus, GivenAgainRefreshesStacksOrIsIgnored) {
    for (const auto& [keys, stacks, last_tick] : {std::tuple{"stacking: refresh", 1, 120},
                                                  {"stacking: stack, max_stacks: 2", 2, 120},
                                                  {"stacking: ignore", 1, 100}}) {
        Fight fight = start(
            {.tables = std::string("statuses: [{ id: it, duration_ticks: 100, ") + keys + " }]"});
        for (int dose = 0; dose < 3; ++dose) {
            give(fight, fight.hero(), "it").run(10);
        }
        fight.run_to(last_tick);
        EXPECT_EQ(stacks_of(fight, fight.hero(), "it"), stacks) << keys;
        EXPECT_EQ(fight.seen.badges.size(), 1U);
        fight.run();
        EXPECT_EQ(fight.count(CueKind::status_lost), 1) << keys;
        EXPECT_TRUE(fight.seen.badges.empty());
    }
}

TEST(AStatus, IsRemovedByNameByTagOrStackByStack) {
    Fight fight = start({.tables = R"(
statuses: [{ id: a, tags: [hex] }, { id: b, tags: [hex] }, { id: c, stacking: stack, max_stacks: 5 }]
maneuvers:
  - { id: cleanse, aim: self, effects: [{ kind: remove_status, tag: hex }, { kind: remove_status, status: c, stacks: 2 }] })",
                         .hero = "statuses: [a, b]"});
    give(fight, fight.hero(), "c", 5).use("cleanse").run(15);
    EXPECT_EQ(fight.hero().status_count, 1);
    EXPECT_EQ(stacks_of(fight, fight.hero(), "c"), 3);
}

TEST(AStatus, RunsOutEvenOnceTheFightIsOver) {
    Fight fight = start({.tables = "statuses: [{ id: it, duration_ticks: 50 }]",
                         .hero = "statuses: [it]",
                         .foe = "hp: 1, puppet: none"});
    fight.press(Action::attack).until(CueKind::fight_ended);
    fight.run_to(50);
    EXPECT_TRUE(fight.seen.badges.empty());
}

TEST(AFighter, HoldsFortyStatusesAndNoMore) {
    std::string tables = "statuses:\n";
    for (int row = 0; row <= 40; ++row) {
        tables += "  - { id: s" + std::to_string(row) + " }\n";
    }
    Fight fight = start({.tables = tables});
    for (int row = 0; row <= 40; ++row) {
        give(fight, fight.hero(), std::string("s").append(std::to_string(row)));
    }
    fight.run();
    EXPECT_EQ(fight.hero().status_count, 40);
    EXPECT_EQ(stacks_of(fight, fight.hero(), "s40"), 0);
}

TEST(Bearers, EachGiveTheirStatuses) {
    Fight fight =
        start({.tables = R"(
statuses: [{ id: kind }, { id: blade }, { id: coat }, { id: all }, { id: ours }, { id: theirs },
           { id: affix }, { id: fuel }, { id: mud }, { id: soot }, { id: first }, { id: second }]
weapons: [{ id: sword, statuses: [blade] }]
armor: [{ id: mail, statuses: [coat] }]
resources: [{ id: ki, statuses: [fuel] }]
hazards: [{ id: smoke, statuses: [soot] }]
entities: [{ id: elite, puppet: none }])",
               .hero = "statuses: [kind], weapon: sword, armor: mail, resources: [ki]",
               .foe = "puppet: none, phases: [{ below_percent: 60, statuses: [first] }, "
                      "{ below_percent: 30, statuses: [second] }]",
               .enemies = "{ entity: elite, at: [16, 6], statuses: [affix] }",
               .room = "zones: [{ circle: [8, 6, 1], statuses: [mud] }, { circle: [16, 6, 1], "
                       "hazard: smoke }]",
               .encounter = "statuses: [all], party_statuses: [ours], enemy_statuses: [theirs]"});
    using Ids = std::set<std::string>;
    const auto held = [&](const char* entity) {
        Ids ids;
        for (const HeldStatus& one : statuses_of(fight[entity])) {
            ids.insert(status_row(fight.rules, one.status).id);
        }
        return ids;
    };
    fight["foe"].hp = 120;
    fight.run(150);
    EXPECT_EQ(held("hero"), (Ids{"kind", "blade", "coat", "fuel", "all", "ours", "mud"}));
    EXPECT_EQ(held("foe"), (Ids{"all", "theirs", "first"}));
    EXPECT_EQ(held("elite"), (Ids{"all", "theirs", "affix", "soot"}));
    EXPECT_EQ(fight.count(CueKind::status_lost), 0) << "the mud holds without a flicker";
    fight["foe"].hp = 60;
    fight.hero().position = metres(2, 2);
    fight.run();
    EXPECT_EQ(held("foe"), (Ids{"all", "theirs", "second"}));
    EXPECT_FALSE(held("hero").contains("mud"));
}

TEST(AWeaponsStatus, RestsWhileItsWielderIsUnarmed) {
    Fight fight = start({.tables = R"(
statuses: [{ id: keen, modifiers: [{ of: damage_dealt, add: 50 }] }, { id: dropped, flags: [unarmed] }]
weapons: [{ id: sword, statuses: [keen] }])",
                         .hero = "weapon: sword"});
    EXPECT_EQ(fight.odds("foe").damage_max.total, 57);
    give(fight, fight.hero(), "dropped").run();
    EXPECT_EQ(fight.odds("foe").damage_max.total, 2);
}

TEST(Modifiers, AddFirstThenMultiplyOnceAStackAndAreNamedTerms) {
    for (const char* order : {"[double, plus]", "[plus, double]"}) {
        Fight fight = start({.tables = R"(
statuses:
  - { id: double, stacking: stack, modifiers: [{ of: damage_dealt, percent: 200 }] }
  - { id: plus, stacking: stack, modifiers: [{ of: damage_dealt, add: 3 }] })",
                             .hero = std::string("statuses: ") + order});
        EXPECT_EQ(fight.odds("foe").damage_max.total, (7 + 3) * 2);
        give(fight, fight.hero(), "double");
        give(fight, fight.hero(), "plus").press(Action::attack).until(CueKind::hit);
        EXPECT_EQ(fight["foe"].hp, 200 - (7 + 6) * 4);
        EXPECT_EQ(term(fight.trace.blows.at(0).damage, "plus"), 6);
        EXPECT_EQ(term(fight.trace.blows.at(0).damage, "double"), 39);
    }
}

TEST(Modifiers, CountOnlyWhileTheirOwnAndTheirStatussConditionsHold) {
    Fight fight = start({.tables = R"(
statuses:
  - id: it
    unless: { own_states: [pinned] }
    modifiers:
      - { of: damage_dealt, add: 10, if: { target_hp_below_percent: 50 } }
      - { of: attack, add: 5, if: { own_hp_below_percent: 50 } })",
                         .hero = "statuses: [it]"});
    const auto damage_at = [&](int own, int theirs) {
        fight.hero().hp = own;
        fight["foe"].hp = theirs;
        fight.run();
        return fight.odds("foe").damage_max.total;
    };
    EXPECT_EQ(damage_at(100, 100), 7);
    EXPECT_EQ(damage_at(100, 99), 17);
    EXPECT_EQ(damage_at(99, 100), 15);
    fight.inflict(fight.hero(), State::pinned);
    EXPECT_EQ(damage_at(99, 99), 7);
}

TEST(Modifiers, ToMaxHealthKeepItsShareSoTheyHealNobody) {
    Fight fight =
        start({.tables = "statuses: [{ id: big, modifiers: [{ of: max_hp, percent: 200 }] }]"});
    fight.hero().hp = 50;
    give(fight, fight.hero(), "big").run();
    EXPECT_EQ(std::pair(fight.hero().hp, fight.hero().max_hp), std::pair(100, 400));
    give(fight, fight.hero(), "big", 0).run();
    EXPECT_EQ(std::pair(fight.hero().hp, fight.hero().max_hp), std::pair(50, 200));
}

TEST(Modifiers, ReachEveryNumberOnTheSheet) {
    for (const auto& [measure, number] : {std::pair{"guard_reduction", &Sheet::guard_reduction},
                                          {"counter_chance", &Sheet::counter},
                                          {"stabilize_chance", &Sheet::stabilize},
                                          {"reposition_chance", &Sheet::reposition},
                                          {"disengage_chance", &Sheet::disengage},
                                          {"intercept_chance", &Sheet::intercept},
                                          {"flee_threshold", &Sheet::flee_threshold}}) {
        Fight fight = start({.tables = std::string("statuses: [{ id: it, modifiers: [{ of: ") +
                                       measure + ", add: 9 }] }]"});
        fight.rules.tuning = default_tuning();
        fight.run();
        const int before = fight.odds("foe").attacker.*number;
        give(fight, fight.hero(), "it").run();
        EXPECT_EQ(fight.odds("foe").attacker.*number, before + 9) << measure;
    }
}

TEST(Modifiers, ChangeCostsCooldownsDistancesAndTheReadWindow) {
    Fight fight = start({.tables = R"(
maneuvers: [{ id: kick, stamina: 40, cooldown_ticks: 200, effects: [{ kind: push, distance: 1 }] }]
statuses:
  - id: it
    modifiers:
      - { of: stamina_cost, percent: 50 }
      - { of: cooldown, add: -50 }
      - { of: push_distance, add: 1 }
      - { of: dash_distance, percent: 200 }
      - { of: read_window, add: 3 })",
                         .hero = "statuses: [it], maneuvers: [kick]"});
    fight.use("kick").run(30);
    EXPECT_EQ(stamina_points(fight.hero()), 80);
    EXPECT_EQ(fight.seen.players[0].maneuvers[0].cooldown_left.value, 151 - 30);
    EXPECT_EQ(fight["foe"].position, metres(11.3, 6));
    fight.press(Action::reposition, west).run(20);
    EXPECT_EQ(fight.hero().position, metres(2, 6));
    fight.send(command::Puppet{fight["foe"].id, Action::attack, true});
    for (const auto& [before, reads] : {std::pair{14, 1}, {15, 0}}) {
        Fight trial = fight;
        trial.answer(Action::guard, before);
        EXPECT_EQ(trial.count(CueKind::read), reads);
    }
}

TEST(Affinities, ScaleDamageByTypeAndAHarmlessStatussTime) {
    for (const auto& [key, damage, lasts] :
         {std::tuple{"resists", 3, 50}, {"weak_to", 10, 150}, {"immune_to", 0, 0}}) {
        Fight fight = start(
            {.tables = std::string("statuses: [{ id: chill, tags: [cold], duration_ticks: 100 "
                                   "}, { id: hide, ") +
                       key + ": [slashing, cold] }]",
             .foe = "puppet: none, statuses: [hide]"});
        give(fight, fight["foe"], "chill").press(Action::attack).run(15);
        EXPECT_EQ(fight["foe"].hp, 200 - damage) << key;
        EXPECT_EQ(fight.all(CueKind::status_gained).back().as<cue::StatusGained>().length.value,
                  lasts);
        EXPECT_EQ(fight.count(CueKind::status_resisted), lasts == 0 ? 1 : 0);
    }
}

TEST(AShield, TakesDamageBeforeHealthAndWhatItStopsIsNoWound) {
    Fight fight = start({.foe = "puppet: attack"});
    fight.hero().shield = 10;
    fight.hero().chain = 2;
    fight.until(CueKind::hit);
    EXPECT_EQ(std::tuple(fight.hero().hp, fight.hero().shield, int{fight.hero().chain}),
              std::tuple(200, 3, 2));
    fight.until(CueKind::shield_broken);
    EXPECT_EQ(std::pair(fight.hero().hp, fight.hero().shield), std::pair(196, 0));
}

constexpr const char* holds_on = R"(
statuses:
  - { id: stunned, duration_ticks: 30, flags: [cannot_act] }
  - { id: rooted, duration_ticks: 30, flags: [cannot_move] }
  - { id: rock, flags: [unstoppable] }
  - id: cursed
    triggers: [{ when: pulse, period_ticks: 10, effects: [{ kind: apply_status, status: stunned }] }])";

TEST(Flags, StopActingOrMovingAndBreakAWindup) {
    Fight fight = start({.tables = holds_on, .foe = "puppet: attack"});
    fight.next_landing();
    give(fight, fight["foe"], "stunned");
    give(fight, fight.hero(), "rooted").walk(west).press(Action::reposition).run(12);
    EXPECT_EQ(fight.count(CueKind::interrupted), 1);
    EXPECT_EQ(fight.count(CueKind::refused, Refusal::pinned), 1);
    EXPECT_EQ(fight.hero().position, metres(8, 6));
    Fight stunned = start({.tables = holds_on, .foe = "puppet: none, statuses: [rock]"});
    give(stunned, stunned["foe"], "stunned");
    give(stunned, stunned.hero(), "stunned").press(Action::guard).run(12);
    EXPECT_EQ(stunned.count(CueKind::refused, Refusal::cannot_act), 1);
    EXPECT_EQ(stacks_of(stunned, stunned["foe"], "stunned"), 0);
}

TEST(LossOfControl, ByAStatusLeavesAPlayerImmuneToAnotherForABeat) {
    for (const auto& [tick, takes] : {std::pair{90, 0}, {91, 1}}) {
        Fight fight = start({.tables = holds_on});
        give(fight, fight.hero(), "stunned").run_to(tick - 1);
        give(fight, fight.hero(), "rooted").run();
        EXPECT_EQ(stacks_of(fight, fight.hero(), "rooted"), takes) << tick;
    }
}

TEST(LossOfControl, ByAPlayersOwnTriggerLeavesTheSameGap) {
    Fight fight = start({.tables = holds_on, .hero = "statuses: [cursed]"});
    int stunned = 0;
    while (fight.now() < 900) {
        fight.run();
        stunned += stacks_of(fight, fight.hero(), "stunned");
    }
    EXPECT_EQ(stunned, 300);
}

} // namespace
} // namespace riposte::sim
