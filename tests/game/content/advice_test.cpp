#include "game/content/advice.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

TEST(Advice, WhatLoadsButWouldBeUnfairOrLostIsWarnedOf) {
    const std::string duel = "encounters: [{id: e, party: [hero], enemies: [foe]}]\n"
                             "entities:\n- {id: hero, hp: 60}\n- {id: foe, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {duel + "windup_ticks: 26}", "pack.yaml:5:13: warning: entities.foe.windup_ticks: a tell"},
        {duel + "stats: {vigor: 20}}", "of the 60 hp of 'hero', so a player needs at least 45"},
        {duel + "maneuvers: [m]}\nmaneuvers: [{id: m, unguardable: true}]", "cannot be guarded"},
        {duel + "tags: [feral]}\nbiases: [{id: ferel}]", "did you mean the built-in 'feral'?"},
        {duel + "}\nweapons: [{id: unarmd}]", "did you mean the built-in 'unarmed'?"},
        {duel + "figure: bandti}", "did you mean 'bandit'?"},
        {duel + "}\nrooms: [{id: r, ambience: dessert}]", "did you mean 'desert'?"},
        {duel + "}\nweapons: [{id: w, damage_min: 5, damage_max: 10}]", "33% either way"},
        {duel + "}\nweapons: [{id: w, bypass: {steel: 50}}]", "no armor is made of 'steel'"},
        {duel + "}\nweapons: [{id: w, crit_chance: 0.3}]\nrules: {critical_percent: 200}", "0.2"},
        {duel + "}\nfeedback: {miss: {sound: ''}}", "fewer than two"},
        {duel + "}\nfeedback: {hit: {hit_stop_ticks: 12}}", "3 to 8"},
        {duel + "}\nhazards: [{id: h, damage: 2, windup_ticks: 10}]", "too short"},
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
