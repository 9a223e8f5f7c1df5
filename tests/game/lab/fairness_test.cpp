// The ways in which an unfair pack might slip past `check` and the gates.
#include "game/content/advice.h"
#include "game/lab/gates/verify.h"
#include "support/files.h"
#include "support/lists.h"
#include "tests/game/lab/duel_pack.h"
#include "tests/game/lab/support.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

std::string report_on(const std::string& yaml, Gate gate, int seeds = 1) {
    const Trial trial{.pack = compile_pack_text(yaml), .encounter = {0}, .seeds = seeds};
    return verdicts_text(run_gates({{gate}, {trial}}, {}, {.jobs = 1}));
}

std::string warnings_on(const std::string& yaml) {
    return joined(advice_on(*compile_pack_text(yaml)), "\n",
                  [](const Diagnostic& warning) { return to_text(warning); });
}

// The thug's maneuver, which it holds back until the hero is nearly dead, so that no bot meets it.
Duel with_move(const std::string& effects, const std::string& tables = "",
               const std::string& encounter = "") {
    return {"maneuvers: [{id: bash, needs: {target_hp_below_percent: 2}, effects: [" + effects +
                "]}]\n" + tables,
            ", maneuvers: [bash]", encounter};
}

Duel with_steps(const std::string& steps, const std::string& tables = "",
                const std::string& encounter = "") {
    return {"maneuvers: [{id: bash, needs: {target_hp_below_percent: 2}, steps: [" + steps +
                "]}]\n" + tables,
            ", maneuvers: [bash]", encounter};
}

std::string status_s(const std::string& keys) {
    return "statuses: [{id: s, " + keys + "}]\n";
}

constexpr const char* big_axe = "weapons: [{id: axe, damage_min: 50, damage_max: 50}]\n";
constexpr const char* axeman = ", {id: axeman, role: brute, weapon: axe}";
constexpr const char* far_coals = "hazards: [{id: coals, damage: 25, period_ticks: 60}]\n"
                                  "rooms: [{id: r, zones: [{circle: [1, 1, 1], hazard: coals}]}]";

struct Escape {
    const char* name;
    Duel duel;
    const char* harm; // as `check` and both gates put it

    friend void PrintTo(const Escape& escape, std::ostream* out) { *out << escape.name; }
};

std::vector<Escape> escapes_by_effects() {
    return {
        {"OverTime",
         with_move("{kind: damage}, {kind: damage_over_time, amount: 8, period_ticks: 20, "
                   "duration_ticks: 100}"),
         "take 50 of the 90 hp of 'hero' (10 at once, 40 over time)"},
        {"Stacks",
         with_move("{kind: damage_over_time, amount: 5, period_ticks: 300, duration_ticks: 600, "
                   "stacking: stack, max_stacks: 5}"),
         "(50 over time)"},
        {"SeveralEffects", with_move("{kind: damage, amount: 25}, {kind: damage, amount: 25}"),
         "take 53 of"},
        {"PushedOntoAHazard",
         with_move("{kind: damage, amount: 20}, {kind: push}", far_coals, ", room: r"),
         "(23 at once, 8 from a slam or a fall, 50 from hazards)"},
        {"PinnedOnALaidHazard",
         with_move("{kind: apply_state, state: pinned, duration_ticks: 120}, {kind: tag_zone, "
                   "hazard: coals, duration_ticks: 300}",
                   far_coals),
         "(50 from hazards)"},
        {"AZoneTooWideToLeave",
         with_move("{kind: tag_zone, hazard: coals, radius: 12, duration_ticks: 300}", far_coals),
         "(75 from hazards)"},
        {"Resources",
         {"resources: [{id: rage, changes: [{when: kill, amount: 90}], spend_cost: 50, "
          "spend_damage: 15, bands: [{at_least: 80, at_most: 90, damage: 25}]}]",
          ", resources: [rage]"},
         "take 50 of"},
        {"APhaseThatRaisesAttack",
         {"", ", role: boss, phases: [{below_percent: 1, effects: [{kind: modify, stat: "
              "vigor, amount: 27}]}]"},
         "take 51 of the 90 hp of 'hero' in phase 1"},
        {"APhaseThatIgnoresArmor",
         {.tables = big_axe + std::string("armor: [{id: mail, reduction: {slashing: 45}}]"),
          .thug = ", role: boss, weapon: axe, phases: [{below_percent: 1, bend: ignores_armor}]",
          .hero = ", armor: mail"},
         "take 53 of the 90 hp of 'hero' in phase 1"},
        {"AnAllyWhoRaisesAttack",
         {.tables = "maneuvers: [{id: rally, aim: ally, effects: [{kind: modify, stat: vigor, "
                    "amount: 9, stacking: stack}]}]",
          .entities = ", {id: drummer, role: healer, maneuvers: [rally]}",
          .enemies = ", {entity: drummer, delay_ticks: 9000}"},
         "take 51 of"},
        {"ALaterWave",
         {.tables = big_axe,
          .entities = axeman,
          .enemies = ", thug, {entity: axeman, delay_ticks: 9000}"},
         "take 53 of"},
        {"ASummonsSummons",
         {big_axe,
          ", phases: [{below_percent: 1, effects: [{kind: summon, entity: egg, amount: 1}]}]", "",
          axeman + std::string(", {id: egg, puppet: none, phases: [{effects: [{kind: summon, "
                               "entity: axeman, amount: 1}]}]}")},
         "take 53 of"},
        {"AReinforcement",
         {big_axe + std::string("factions: [mob]\ncampaign: {chapters: [e]}"), "",
          ", consequences: [{faction: mob, alert_at_least: 5, reinforcements: [{entity: axeman, "
          "delay_ticks: 9000}]}]",
          axeman},
         "take 53 of"},
        {"WorseArmorFromTheCampaign",
         {.tables =
              big_axe + std::string("armor: [{id: mail, reduction: {slashing: 45}}, {id: robe}]\n"
                                    "campaign: {chapters: [e], gear: {armor: [robe]}}"),
          .thug = ", weapon: axe",
          .hero = ", armor: mail"},
         "take 53 of the 90 hp of 'hero' wearing 'robe'"},
        {"ThePlayersOwnPhase",
         {.hero = ", phases: [{below_percent: 45, effects: [{kind: damage, amount: 40}]}]"},
         "(15 at once, 40 from the player's own phases)"},
    };
}

std::vector<Escape> escapes_by_steps_and_statuses() {
    return {
        {"ALateStep", with_steps("{}, {}, {percent: 700}"), "take 52 of"},
        {"AWeaponsStep",
         {"weapons: [{id: w, steps: [{}, {percent: 700}]}]", ", weapon: w"},
         "take 52 of"},
        {"OneShotOfASpread", with_steps("{shots: 3, range: 9, percent: 700}"), "take 52 of"},
        {"APushIntoAPit",
         with_steps("{effects: [{kind: damage, percent: 300}, {kind: push}]}",
                    "rooms: [{id: r, obstacles: [{kind: pit, rect: [0, 0, 1, 1]}]}]", ", room: r"),
         "(24 at once, 22 from a slam or a fall)"},
        {"AConditionThatSeldomHolds",
         {status_s("modifiers: [{of: damage_dealt, percent: 500, if: {own_hp_below_percent: 1}}]"),
          ", statuses: [s]"},
         "take 50 of"},
        {"StacksThatItGivesItself",
         {status_s(
              "triggers: [{when: kill, effects: [{kind: apply_status, status: t, recipient: "
              "self}]}]}, "
              "{id: t, stacking: stack, max_stacks: 8, modifiers: [{of: damage_dealt, add: 5}]"),
          ", statuses: [s]"},
         "take 50 of"},
        {"AnAffix",
         {.tables = status_s("modifiers: [{of: damage_dealt, add: 40}]"),
          .enemies = ", {entity: thug, statuses: [s], delay_ticks: 9000}"},
         "take 50 of"},
        {"AStatusOfTheEncounter",
         with_move(
             "{kind: damage}",
             status_s("modifiers: [{of: damage_taken, percent: 500, if: {blow: [maneuver]}}]"),
             ", party_statuses: [s]"),
         "take 50 of"},
        {"AMarkOnThePlayer",
         with_move("{kind: damage}, {kind: apply_status, status: s}",
                   status_s("duration_ticks: 60, modifiers: [{of: damage_taken, add: 40, if: "
                            "{blow: [maneuver]}}]")),
         "take 50 of"},
        {"AWeaknessThatWearsOff",
         {big_axe + status_s("duration_ticks: 9000, modifiers: [{of: damage_dealt, percent: 10}]"),
          ", weapon: axe, statuses: [s]"},
         "take 53 of"},
        {"DamageThatTheBlowSetsOff",
         {status_s("triggers: [{when: hit_landed, every: 99, effects: [{kind: damage, "
                   "percent_of_event: 400}]}]"),
          ", statuses: [s]"},
         " that it sets off)"},
        {"ABurnThatTheBlowSetsOff",
         {status_s(
              "triggers: [{when: critical, effects: [{kind: apply_status, status: t}]}]}, {id: t, "
              "duration_ticks: 240, stacking: stack, "
              "triggers: [{when: beat, effects: [{kind: damage, amount: 4, recipient: self}]}]"),
          ", statuses: [s]"},
         " at once, 48 over time)"},
    };
}

using HiddenDamage = testing::TestWithParam<Escape>;

TEST_P(HiddenDamage, IsCountedAlikeByCheckAndByBothGates) {
    const std::string yaml = yaml_of(GetParam().duel);
    for (const std::string& report :
         {report_on(yaml, Gate::telegraphs), report_on(yaml, Gate::pacing), warnings_on(yaml)}) {
        EXPECT_TRUE(mentions(report, GetParam().harm));
        EXPECT_FALSE(mentions(report, "All gates hold"));
        EXPECT_FALSE(mentions(report, "the rules put lower"));
    }
}

INSTANTIATE_TEST_SUITE_P(Fairness, HiddenDamage, testing::ValuesIn(escapes_by_effects()));
INSTANTIATE_TEST_SUITE_P(StatusFairness, HiddenDamage,
                         testing::ValuesIn(escapes_by_steps_and_statuses()));

TEST(Fairness, APoisonJustUnderAThirdOfThePlayerNeedsOnlyTheShortTell) {
    const auto poison = [](const std::string& amount) {
        return yaml_of(with_move("{kind: damage_over_time, amount: " + amount + "}"));
    };
    EXPECT_EQ(warnings_on(poison("29")), "");
    EXPECT_TRUE(mentions(report_on(poison("29"), Gate::telegraphs), "All gates hold"));
    EXPECT_TRUE(mentions(report_on(poison("30"), Gate::telegraphs), "needs 45"));
    EXPECT_TRUE(mentions(report_on(poison("44"), Gate::pacing), "All gates hold"));
    EXPECT_TRUE(mentions(report_on(poison("45"), Gate::pacing), "must survive 2 hits"));
}

TEST(Fairness, WhatCannotHappenTogetherIsNotAddedUp) {
    const std::string heavy = "modifiers: [{of: damage_dealt, add: 14}]";
    const std::vector<Duel> fair{
        with_steps("{percent: 300}, {percent: 300}, {percent: 300}"),
        with_steps("{feint: true, windup_ticks: 20, percent: 700}, {}"),
        {big_axe + status_s("modifiers: [{of: damage_dealt, percent: 10}]"),
         ", weapon: axe, statuses: [s]"},
        {status_s("modifiers: [{of: damage_dealt, percent: 900, if: {blow: [finisher]}}]"),
         ", statuses: [s]"},
        {status_s("modifiers: [{of: damage_dealt, percent: 900, if: {terrain: [elevated]}}]"),
         ", statuses: [s]"},
        {status_s(heavy + "}, {id: t, " + heavy),
         ", phases: [{below_percent: 60, statuses: [s]}, {below_percent: 30, statuses: [t]}]"},
        {.tables = status_s(heavy + "}, {id: t, " + heavy),
         .enemies = ", {entity: thug, statuses: [s]}, {entity: thug, statuses: [t]}"},
        {"resources: [{id: rage, changes: [{when: kill, amount: 9}], bands: [{at_most: 49, damage: "
         "14}, {at_least: 50, damage: 14}]}]",
         ", resources: [rage]"},
    };
    for (const Duel& duel : fair) {
        EXPECT_EQ(warnings_on(yaml_of(duel)), "") << yaml_of(duel);
    }
}

TEST(Fairness, AFallAndAHazardAddUpOnlyIfTheHazardReachesTheBrink) {
    const auto coals_at = [](const std::string& x) {
        const SharedPack pack = compile_pack_text(
            yaml_of(with_steps("{answer: brace}",
                               "hazards: [{id: coals, damage: 5}]\nrooms: [{id: r, obstacles: "
                               "[{kind: pit, rect: [0, 0, 2, 2]}], zones: [{circle: [" +
                                   x + ", 1, 1], hazard: coals}]}]",
                               ", room: r")));
        const std::vector<Threat> threats = threats_in(*pack, cast_of(*pack, {0}));
        return harm_text(pack->rules, *std::ranges::find(threats, "thug's bash", &Threat::name));
    };
    EXPECT_TRUE(
        mentions(coals_at("3.5"), "(10 at once, 22 from a slam or a fall, 10 from hazards)"));
    EXPECT_TRUE(mentions(coals_at("4.5"), "(10 at once, 22 from a slam or a fall)"));
}

TEST(Fairness, ATriggerNeedsNoTellButAPlayerMustSurviveTwoOfIt) {
    for (const std::string whom : {"other", "foes_near"}) {
        const auto spines = [&](const std::string& amount) {
            return yaml_of(
                {status_s(
                     std::string("triggers: [{when: wounded, effects: [{kind: damage, amount: ")
                         .append(amount)
                         .append(", recipient: ")
                         .append(whom)
                         .append("}]}]")),
                 ", statuses: [s]"});
        };
        EXPECT_EQ(warnings_on(spines("44")), "");
        EXPECT_TRUE(mentions(warnings_on(spines("45")), "statuses.s: thug's s is too deadly"));
        EXPECT_TRUE(mentions(report_on(spines("45"), Gate::pacing), "thug's s is too deadly"));
    }
}

TEST(Fairness, TheOutflankAndTheGatheredBlowAreThreatsWithTheLongTell) {
    const SharedPack pack = compile_pack_text(yaml_of({}));
    const std::string listed =
        joined(threats_in(*pack, cast_of(*pack, {0})), "; ", [&](const Threat& threat) {
            return fmt::format("{} {} {}", threat.name, threat.harm.total(),
                               needed_tell(pack->rules, threat).value);
        });
    // 7, and 3 for a player who is EXPOSED and OFF_BALANCE. A swing may strike a brace, for 150%.
    EXPECT_EQ(listed, "thug's swing 15 27; thug's gathered swing 24 45; thug's outflank 13 45");
}

TEST(Fairness, AStrikeAtABraceNeverLiftsAShortTellToAThirdOfThePlayer) {
    const SharedPack pack = compile_pack_text(
        yaml_of({"weapons: [{id: w, damage_min: 22, damage_max: 22}]", ", weapon: w"}));
    EXPECT_EQ(threats_in(*pack, cast_of(*pack, {0})).front().harm.total(), 29);
}

TEST(Fairness, OneFightCanBeCheckedForAPartyThatThePackDoesNotWrite) {
    const SharedPack pack = compile_pack_text(
        yaml_of({status_s("stacking: stack, modifiers: [{of: damage_taken, add: 8}]")}));
    const auto party = [&](int stacks) {
        return std::vector<sim::Loadout>{
            {.entity = entity_named(*pack, "hero"),
             .statuses = {{sim::find_id<sim::StatusId>(pack->rules.statuses, "s"), stacks}}}};
    };
    const auto tells = [&](int stacks) {
        return telegraphs_gate({.pack = pack,
                                .encounter = {0},
                                .seeds = 1,
                                .only = CampaignVariant{.party = party(stacks)}});
    };
    EXPECT_TRUE(advice_on_encounter(*pack, {0}, party(1)).empty());
    EXPECT_TRUE(passed(tells(1)));
    EXPECT_TRUE(
        mentions(advice_on_encounter(*pack, {0}, party(3)).at(0).message, "needs at least 45"));
    EXPECT_TRUE(mentions(tells(3).faults.at(0).text, "needs 45 because it can take"));
}

TEST(Fairness, AFoeWhoseAffixHasEndedIsStillKnown) {
    const Duel duel{
        .tables = status_s("triggers: [{when: fight_started, effects: [{kind: remove_status}]}]"),
        .entities = ", {id: elite}",
        .enemies = ", {entity: elite, statuses: [s]}"};
    EXPECT_TRUE(mentions(report_on(yaml_of(duel), Gate::telegraphs), "All gates hold"));
}

TEST(Fairness, AFoeLosesTheLongTellOfAnUnguardableWeaponWhenItIsDisarmed) {
    Duel duel{"weapons: [{id: flail, unguardable: true}]\n"
              "maneuvers: [{id: disarm, effects: [{kind: disarm}]}]",
              ", weapon: flail, windup_ticks: 20"};
    EXPECT_FALSE(mentions(warnings_on(yaml_of(duel)), "a tell of 20"));
    duel.hero = ", maneuvers: [disarm]";
    EXPECT_TRUE(mentions(warnings_on(yaml_of(duel)), "a tell of 20"));
}

TEST(Fairness, ADummyDoesNotExemptAHazardOrWhatItSummons) {
    const std::string dummy = ", puppet: none";
    const auto tells = [](const Duel& duel) { return report_on(yaml_of(duel), Gate::telegraphs); };
    EXPECT_TRUE(mentions(tells({"", dummy}), "nothing here attacks"));
    EXPECT_TRUE(mentions(tells({far_coals, dummy, ", room: r"}), "All gates hold"));
    const Duel sudden{"hazards: [{id: coals, damage: 1, windup_ticks: 44}]\n"
                      "rooms: [{id: r, zones: [{circle: [1, 1, 0.2], hazard: coals}]}]",
                      dummy, ", room: r"};
    EXPECT_TRUE(mentions(tells(sudden), "raise hazards.coals.windup_ticks (pack.yaml:3)"));
    EXPECT_TRUE(mentions(warnings_on(yaml_of(sudden)), "hazards.coals.windup_ticks: a tell of 44"));
    EXPECT_TRUE(mentions(
        tells(
            {big_axe,
             dummy + ", hp: 900, phases: [{effects: [{kind: summon, entity: axeman, amount: 1}]}]",
             "", axeman}),
        "once thug summons it"));
}

TEST(Fairness, HazardsThatShareASpotAddUp) {
    const auto second_at = [](const std::string& x) {
        return warnings_on(yaml_of({"hazards: [{id: coals, damage: 25}]\nrooms: [{id: r, zones: "
                                    "[{circle: [2, 2, 1], hazard: coals}, {rect: [" +
                                        x + ", 1, 4, 2], hazard: coals}]}]",
                                    "", ", room: r"}));
    };
    EXPECT_TRUE(mentions(second_at("2.5"), "(25 at once, 25 from hazards)"));
    EXPECT_EQ(second_at("3.5"), "");
}

TEST(Fairness, ARingOrAZoneThatGrowsMayShareAnySpot) {
    for (const std::string keys : {"ring: true", "grows_to: 9, grow_ticks: 600"}) {
        const Duel duel{"hazards: [{id: coals, damage: 25}]\nrooms: [{id: r, zones: [{circle: [2, "
                        "2, 1], hazard: coals}, "
                        "{circle: [9, 6, 1], hazard: coals, " +
                            keys + "}]}]",
                        "", ", room: r"};
        EXPECT_TRUE(mentions(warnings_on(yaml_of(duel)), "(25 at once, 25 from hazards)")) << keys;
    }
}

TEST(Fairness, ACompanionWhoseCureKillsIsNamedWithItsKit) {
    const std::string report = report_on(
        yaml_of({.tables = "maneuvers: [{id: rally, aim: ally, effects: [{kind: damage, amount: "
                           "60}]}]\ncampaign: {chapters: [e], companions: [quack]}",
                 .entities = ", {id: quack, maneuvers: [rally]}"}),
        Gate::pacing);
    EXPECT_TRUE(mentions(report, "quack's rally is too deadly in the variant kit-1 [quack]"));
}

TEST(Fairness, NoLabelOrLatenessHidesHowLongABasicFoeLasts) {
    const auto pacing = [](const Duel& duel) { return report_on(yaml_of(duel), Gate::pacing); };
    const char* slog = "thug takes 10 plain hits";
    EXPECT_TRUE(mentions(pacing({"armor: [{id: hat}]", ", hp: 70, armor: hat"}), slog));
    EXPECT_TRUE(mentions(pacing({"", ", hp: 70", ", kind: horde"}), slog));
    EXPECT_TRUE(mentions(pacing({.entities = ", {id: late, hp: 70}",
                                 .enemies = ", thug, {entity: late, delay_ticks: 9000}"}),
                         "late takes 10 plain hits"));
    const std::string axe = big_axe;
    EXPECT_TRUE(
        mentions(pacing({axe + "campaign: {chapters: [e], gear: {weapons: [axe]}}"}),
                 "thug takes 1 plain hits to fell, not 2 to 5, with axe in the variant kit-1"));
    EXPECT_TRUE(mentions(
        pacing({axe + "campaign: {chapters: [{encounter: e, rewards: {weapons: [axe]}}]}"}),
        "All gates hold"));
}

TEST(Fairness, ADrillThatKillsSkilledIsNotExempt) {
    const std::string drill =
        "id: t\nentities: [{id: a, hp: 1, statuses: [s]}, {id: b, hp: 900}]\n" +
        status_s("triggers: [{when: beat, effects: [{kind: damage, amount: 1}]}]") +
        "encounters: [{id: e, kind: drill, party: a, enemies: [b, b, b]}]";
    EXPECT_TRUE(mentions(report_on(drill, Gate::skill), "skilled died in a drill"));
}

} // namespace
} // namespace riposte::game
