#include "game/content/advice.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

TEST(Advice, WhatLoadsButWouldBeUnfairOrLostIsWarnedOf) {
    const std::string duel = "encounters: [{id: e, party: [hero], enemies: [foe]}]\n"
                             "entities:\n- {id: hero, hp: 60}\n- {id: foe, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {duel + "windup_ticks: 26}", "pack.yaml:5:13: warning: entities.foe.windup_ticks: a tell"},
        {duel + "stats: {vigor: 15}}", "of the 60 hp of 'hero', so a player needs at least 45"},
        {duel + "maneuvers: [m]}\nmaneuvers: [{id: m, unguardable: true, windup_ticks: 44}]",
         "cannot be guarded"},
        {duel + "tags: [feral]}\nbiases: [{id: ferel}]", "did you mean the built-in 'feral'?"},
        {duel + "}\nweapons: [{id: unarmd}]", "did you mean the built-in 'unarmed'?"},
        {duel + "}\nweapons: [{id: w, damage_min: 5, damage_max: 10}]", "33% either way"},
        {duel + "}\nweapons: [{id: w, bypass: {steel: 50}}]", "no armor is made of 'steel'"},
        {duel + "}\nweapons: [{id: w, crit_chance: 0.3}]\nrules: {critical_percent: 200}", "0.2"},
        {duel + "}\nfeedback: {miss: {sound: ''}}", "fewer than two"},
        {duel + "}\nfeedback: {hit: {hit_stop_ticks: 12}}", "3 to 8"},
        {duel + "}\nrooms: [{id: r, doors: [{at: [0, 3], locked: true}]}]", "no lever"},
        {"rooms: [{id: r}, {id: s}]\nentities: [{id: a, hp: 60}]\n"
         "encounters: [{id: e, rooms: [r, s], party: a, enemies: a}]",
         "no door leads here"},
    };
    for (const auto& [body, words] : cases) {
        const std::vector<Diagnostic> advice = advice_on(*pack_of(body));
        EXPECT_EQ(advice.size(), 1U) << all_said(advice);
        EXPECT_TRUE(mentions(all_said(advice), words));
    }
    EXPECT_EQ(all_said(advice_on(*pack_of(duel + "windup_ticks: 27}"))), "");
}

std::string advice_for(const std::string& body) {
    return all_said(advice_on(*pack_of(body)));
}

// A hall that a barrier cuts in two, with the hero on the left of it.
std::string divided(const std::string& barrier, const std::string& hero, const std::string& foe,
                    const std::string& room = "", const std::string& encounter = "") {
    return advice_for("weapons: [{id: bow, ranged: true, reach: 9}]\n"
                      "entities: [{id: hero, hp: 60" +
                      hero + "}, {id: foe" + foe +
                      "}]\n"
                      "rooms: [{id: hall, size: [30, 10], obstacles: [" +
                      barrier + "]" + room +
                      "}]\n"
                      "encounters: [{id: e, room: hall, party: [{entity: hero, at: [2, 2]}],\n"
                      "  enemies: [{entity: foe, at: [28, 8]}]" +
                      encounter + "}]");
}

constexpr const char* wall = "{rect: [14, 0, 1, 10]}";
constexpr const char* river = "{kind: water, rect: [12, 0, 4, 10]}";
constexpr const char* bow = ", weapon: bow";

TEST(Advice, AFoeThatCannotBeFoughtIsNamedWhereItIsPlaced) {
    EXPECT_TRUE(mentions(divided(wall, bow, bow),
                         "pack.yaml:6:27: warning: encounters.e.enemies.1.at: the party can "
                         "neither walk to 'foe' nor hit it"));
    EXPECT_TRUE(mentions(divided(river, "", bow), "cannot be won"));
    EXPECT_TRUE(mentions(divided(river, bow, ""), "'foe' can neither walk to the party nor hit"));
    EXPECT_TRUE(mentions(divided(river, bow, ", puppet: none"), "cannot be won"));
    EXPECT_TRUE(mentions(divided("{kind: pit, rect: [10, 0, 9, 10]}", bow, bow), "cannot be won"));
}

TEST(Advice, AFoeThatCanBeFoughtAtADistanceOrByADetourIsNoAlarm) {
    EXPECT_EQ(divided(river, bow, bow), "");
    EXPECT_EQ(divided("{rect: [14, 0, 1, 9]}", "", ""), "");
    EXPECT_EQ(divided("{kind: pit, rect: [14, 0, 0.5, 10]}", "", ""), "");
    EXPECT_EQ(divided("{rect: [14, 0, 1, 4.7]}, {rect: [14, 5.3, 1, 4.7]}", bow, bow), "");
    EXPECT_EQ(divided(river, "", bow, "", ", objective: {kind: survive, duration_ticks: 600}"), "");
}

TEST(Advice, AShotThatAFoeGainsInAPhaseCrossesARiver) {
    EXPECT_EQ(divided(river, bow, ", phases: [{maneuvers: [spit]}]", "",
                      "}]\nmaneuvers: [{id: spit, shots: 1"),
              "");
}

TEST(Advice, ALeverDoorOrGoalOutOfReachIsNamed) {
    EXPECT_TRUE(
        mentions(divided(river, bow, bow, ", fixtures: [{kind: lever, at: [20, 5]}]"),
                 "rooms.hall.fixtures.1.at: in 'e', obstacles keep this lever out of reach"));
    EXPECT_EQ(divided(river, bow, bow, ", fixtures: [{kind: lever, at: [12.5, 5]}]"), "");
    EXPECT_TRUE(mentions(divided(river, bow, bow, ", doors: [{at: [14, 0]}]"), "this door"));
    EXPECT_EQ(divided(river, bow, bow, ", doors: [{at: [30, 5]}]"), "");
    EXPECT_EQ(
        divided("{rect: [14, 0, 1, 8]}", "", "", ", fixtures: [{kind: lever, at: [14.2, 5]}]"), "");
    const auto lever_at = [](const std::string& x) {
        return advice_for(
            "entities: [{id: hero, hp: 60}]\n"
            "rooms:\n- {id: cell, obstacles: [{rect: [14, 0, 3, 12]}], fixtures: [{kind: lever, "
            "at: [" +
            x +
            ", 5]}], doors: [{at: [0, 6], to: yard, locked: true}]}\n"
            "- {id: yard, doors: [{at: [20, 6], to: cell}]}\n"
            "encounters: [{id: e, rooms: [cell, yard], party: hero, enemies: [],\n"
            "  objective: {kind: reach, room: yard}}]");
    };
    EXPECT_TRUE(mentions(lever_at("19"), "encounters.e.objective.room: no door leads here"));
    EXPECT_EQ(lever_at("10"), "");
}

TEST(Advice, AWeaponOrManeuverTooShortToTouchItsFoeIsNamed) {
    const auto armed = [](const std::string& reach, const std::string& more = "") {
        return advice_for("weapons: [{id: pin, reach: " + reach +
                          "}]\n"
                          "entities: [{id: hero, hp: 60}, {id: foe, radius: 0.6, weapon: pin" +
                          more +
                          "}]\n"
                          "maneuvers: [{id: bash, range: 0.55}]\n"
                          "encounters: [{id: e, party: hero, enemies: foe}]");
    };
    EXPECT_TRUE(mentions(armed("0.55"), "pack.yaml:2:21: warning: weapons.pin.reach: with 0.55 m, "
                                        "'foe' can never touch 'hero'"));
    EXPECT_EQ(armed("0.6"), "");
    EXPECT_TRUE(mentions(armed("2", ", maneuvers: [bash]"), "maneuvers.bash.range: with 0.55 m"));
    EXPECT_TRUE(mentions(
        advice_for("weapons: [{id: pin, reach: 0.7}]\nentities: [{id: a, hp: 60, radius: 0.8}]\n"
                   "encounters: [{id: e, party: a, enemies: a, loot: [{weapon: pin}]}]\n"
                   "campaign: {chapters: [e]}"),
        "weapons.pin.reach"));
}

TEST(Advice, AManeuverThatCanNeverBePaidForIsNamed) {
    const auto priced = [](const std::string& cost, const std::string& hero, const std::string& foe,
                           const std::string& more = "") {
        return advice_for("resources: [{id: ki, max: 9, start: 3}, {id: rage, max: 9, changes: "
                          "[{when: beat, amount: 1}]}]\n"
                          "maneuvers: [{id: bash, " +
                          cost +
                          "}]\n"
                          "entities: [{id: hero, hp: 60" +
                          hero + "}, {id: foe" + foe +
                          "}]\n"
                          "encounters: [{id: e, party: hero, enemies: foe}]\n" +
                          more);
    };
    const std::string holds = ", maneuvers: [bash], resources: [ki, rage]";
    const std::string ki = "resource: ki, resource_cost: 3";
    const std::string campaign = "campaign: {chapters: [e]}";
    EXPECT_TRUE(mentions(priced("resource: rage, resource_cost: 10", holds, ""), "a max of 9"));
    EXPECT_EQ(priced("resource: rage, resource_cost: 9", holds, ""), "");
    EXPECT_TRUE(mentions(priced("resource: ki, resource_cost: 4", holds, ""), "nothing raises it"));
    EXPECT_EQ(priced(ki, holds, ""), "");
    EXPECT_TRUE(mentions(priced("stamina: 101", holds, ""), "maneuvers.bash.stamina: 101 stamina"));
    EXPECT_EQ(priced("stamina: 101", "", ", maneuvers: [bash], phases: [{bend: tireless}]"), "");
    EXPECT_TRUE(mentions(priced(ki, "", ", phases: [{maneuvers: [bash]}]"),
                         "entities.foe.phases.1.maneuvers.bash: 'foe' can never pay for 'bash'"));
    EXPECT_TRUE(mentions(priced(ki, "", ", loot: [{maneuver: bash}]", campaign),
                         "entities.foe.loot.1.maneuver: 'hero' can never pay"));
    EXPECT_TRUE(mentions(priced(ki, "", "", "rules: {stamina_max: 24}"), "rules.stamina_max: 25"));
}

TEST(Advice, AMisspeltButtonInAHintIsWarnedOf) {
    const auto said_of = [](const std::string& hint) {
        return all_said(advice_on(*pack_of("entities: [{id: a, hp: 99}]\n"
                                           "encounters: [{id: e, party: a, enemies: a, hint: '" +
                                           hint + "'}]")));
    };
    EXPECT_TRUE(mentions(said_of("{move}, then {gaurd}"),
                         "{gaurd} is no button, so it is shown as typed; did you mean 'guard'?"));
    EXPECT_EQ(said_of("{move}, then {guard} {or not} {"), "");
}

} // namespace
} // namespace riposte::game
