#include "game/lab/gates/verify.h"
#include "support/files.h"
#include "tests/game/lab/support.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

ProcessResult verify_planted(const std::string& gate, const std::string& plant,
                             const char* pack = yard_file) {
    return run_riposte({"verify", pack, "--gate", gate, "--plant", plant, "--seeds", "10"});
}

std::vector<Verdict> verdicts_of(Gate gate, const SharedPack& pack, const Prober& prober = {}) {
    return run_gates({{gate}, {{.pack = pack, .encounter = {0}, .seeds = 10}}}, prober, {});
}

std::string judged(Gate gate, std::vector<Override> overrides) {
    return verdicts_text(verdicts_of(gate, yard(std::move(overrides))));
}

TEST(Gates, AllSevenHoldOnASoundPackAndSayHowMuchTheyChecked) {
    const ProcessResult result = run_riposte({"verify", yard_file, "--json"});
    EXPECT_EQ(result.exit_code, 0) << result.output << result.errors;
    for (std::size_t gate = 0; gate < sim::count_of<Gate>; ++gate) {
        EXPECT_TRUE(mentions(result.output,
                             R"({"name": ")" + std::string(sim::name_of(static_cast<Gate>(gate))) +
                                 R"(", "pack": "yard", "encounter": "brawl", "passed": true)"));
    }
    EXPECT_EQ(result.output.find("\"checked\": 0"), std::string::npos);
    EXPECT_EQ(result.output.find("\"presses_in_hold\": 0"), std::string::npos);
}

struct Planted {
    const char* plant;
    const char* gate;
    const char* report;
    const char* pack = yard_file;

    friend void PrintTo(const Planted& planted, std::ostream* out) { *out << planted.plant; }
};

using PlantedFault = testing::TestWithParam<Planted>;

TEST_P(PlantedFault, IsCaughtAndNamed) {
    const ProcessResult result = verify_planted(GetParam().gate, GetParam().plant, GetParam().pack);
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_TRUE(mentions(result.output, GetParam().report));
}

constexpr Planted planted_faults[] = {
    {"view_writes", "view", "the hashes part at tick"},
    {"hold_pauses", "view", "its clock must not stop"},
    {"hold_drops", "view", "by-hand: the hashes part at tick"},
    {"wall_time", "view", "the hashes part at tick"},
    {"shaken_aim", "view", "by-hand: the hashes part at tick"},
    {"lossy_save", "snapshot", "controls.pressed"},
    {"short_tell", "telegraphs", "for 26 ticks, and needs 27"},
    {"short_step", "telegraphs", "flurry (step 3) is shown for 26 ticks, and needs 27",
     thicket_file},
    {"short_heavy_tell", "telegraphs", "flurry (step 4) is shown for 44 ticks, and needs 45",
     thicket_file},
    {"bunched_tells", "telegraphs", "ticks apart, under 20"},
    {"false_colour", "telegraphs", "was shown as a blow to guard", thicket_file},
    {"untold_burst", "telegraphs", "puffball reached the player with no tell", thicket_file},
    {"hidden_status", "telegraphs", "thorns reached the player from a bearer that did not",
     thicket_file},
    {"stray_push", "telegraphs", "slammed by a push that no tell"},
    {"long_reach", "telegraphs", "outside the area"},
    {"mute", "feedback", "needs two senses"},
    {"long_buffer", "grace", "should have been refused"},
    {"short_buffer", "grace", "should have fired once"},
    {"long_iframes", "grace", "should have landed"},
    {"short_iframes", "grace", "should have been evaded"},
    {"spongy_foes", "pacing", "bandit takes 40 plain hits"},
    {"harmless_foes", "skill", "and auto won 10"},
};
static_assert(std::size(planted_faults) + 1 == sim::count_of<Plant>);
INSTANTIATE_TEST_SUITE_P(Gates, PlantedFault, testing::ValuesIn(planted_faults));

TEST(TelegraphsGate, NamesTheKeyToMendAndPassesAtExactlyTheLimit) {
    const std::string report = judged(Gate::telegraphs, {{"entities.bandit.windup_ticks", "26"}});
    EXPECT_TRUE(mentions(report, "entities.bandit.windup_ticks ("));
    EXPECT_TRUE(mentions(report, "1 failed"));
    EXPECT_TRUE(
        mentions(judged(Gate::telegraphs, {{"entities.bandit.windup_ticks", "27"}}), "All gates"));
}

TEST(TelegraphsGate, ABlowThatCanTakeAThirdOfThePlayerNeedsTheLongTell) {
    EXPECT_TRUE(mentions(judged(Gate::telegraphs, {{"entities.hero.hp", "30"}}), "needs 45"));
}

TEST(Gates, HoldOverStringsFeintsSpreadsSlamsAndTriggersAndCountTheTriggers) {
    const SharedPack pack = load_pack(thicket_file);
    for (const Gate gate : {Gate::snapshot, Gate::grace, Gate::pacing}) {
        EXPECT_TRUE(mentions(verdicts_text(verdicts_of(gate, pack)), "All gates hold"));
    }
    const std::string tells = verdicts_text(verdicts_of(Gate::telegraphs, pack));
    EXPECT_TRUE(mentions(tells, "All gates hold"));
    EXPECT_TRUE(mentions(tells, " from triggers"));
}

TEST(TelegraphsGate, TheStepAfterAFeintNeedsAWholeTellOfItsOwn) {
    const SharedPack pack =
        load_pack(thicket_file, {{"maneuvers.flurry.steps.3.windup_ticks", "26"}});
    const std::string report = verdicts_text(verdicts_of(Gate::telegraphs, pack));
    EXPECT_TRUE(mentions(report, "(step 3) is shown for 26 ticks, and needs 27 ("));
    EXPECT_TRUE(mentions(report, "raise maneuvers.flurry.steps.3.windup_ticks"));
}

TEST(TelegraphsGate, ABurstAndAnOutflankNeedTheLongTell) {
    const auto report = [](const char* file) {
        return verify_planted("telegraphs", "short_heavy_tell", file).output;
    };
    EXPECT_TRUE(mentions(report(thicket_file), "a hazard or a burst is shown for 44 ticks"));
    EXPECT_TRUE(mentions(report(yard_file), "'s outflank is shown for 44 ticks"));
}

TEST(PacingGate, TheBlowThatARiposteTurnsAsideIsNoHit) {
    const Trial trial{.pack = yard(), .encounter = {0}, .seeds = 10};
    int hits = 0;
    int turned_aside = 0;
    for (const Bout& bout : sampled_bouts(trial)) {
        Match match = start_bout(bout);
        play_out(match, bot_for(bout), [&](const Match& now, auto /*commands*/) {
            for (const sim::Cue& cue : now.choreography.cues) {
                hits += cue.kind() == sim::CueKind::hit ? 1 : 0;
                turned_aside += marks_of(cue).has(sim::Mark::riposte) ? 1 : 0;
            }
        });
    }
    EXPECT_GT(turned_aside, 0);
    EXPECT_EQ(pacing_gate(trial).checked, hits - turned_aside);
}

TEST(PacingGate, APlayerMustSurviveTwoHitsAndAFoeMoreThanOne) {
    EXPECT_TRUE(
        mentions(judged(Gate::pacing, {{"entities.hero.hp", "20"}}), "must survive 2 hits"));
    EXPECT_TRUE(
        mentions(judged(Gate::pacing, {{"entities.bandit.hp", "7"}}), "takes 1 plain hits"));
    EXPECT_TRUE(mentions(judged(Gate::pacing, {{"entities.bandit.hp", "35"}}), "All gates hold"));
    EXPECT_TRUE(
        mentions(judged(Gate::pacing, {{"entities.bandit.hp", "36"}}), "takes 6 plain hits"));
}

TEST(PacingGate, WildCriticalsFailAndAWideSpreadWarns) {
    const std::string report = verdicts_text(verdicts_of(Gate::pacing, compile_pack_text(R"(
format: 1
id: dice
rules: { critical_percent: 200 }
weapons: [{ id: flail, damage_min: 4, damage_max: 10, crit_chance: 0.25 }]
entities: [{ id: hero, hp: 90, weapon: flail }, { id: bandit }]
encounters: [{ id: duel, party: [hero], enemies: [bandit] }]
)")));
    EXPECT_TRUE(mentions(report, "FAIL dice / duel, pacing: flail has a 25% critical for 200%"));
    EXPECT_TRUE(mentions(report, "warning: dice / duel, pacing: flail rolls 4-10"));
}

TEST(SkillGate, SkilledMustNotDieInAPacksFirstFight) {
    const SharedPack doomed = compile_pack_text(R"(
id: doomed
statuses: [{ id: curse, triggers: [{ when: beat, effects: [{ kind: damage, amount: 2 }] }] }]
entities: [{ id: hero, hp: 2, statuses: [curse] }, { id: bandit }]
encounters: [{ id: duel, party: [hero], enemies: [bandit] }]
)");
    EXPECT_TRUE(mentions(verdicts_text(verdicts_of(Gate::skill, doomed)), "pack's first fight"));
}

TEST(Gates, OneThatChecksNothingFails) {
    const std::vector<Override> never_starts{{"rules.opening_ticks", "600"},
                                             {"rules.run_limit_ticks", "60"}};
    for (const Gate gate : {Gate::telegraphs, Gate::pacing}) {
        EXPECT_TRUE(mentions(judged(gate, never_starts), "FAIL")) << sim::name_of(gate);
    }
    EXPECT_FALSE(all_hold({}));
    EXPECT_FALSE(all_hold({{.exempt = "a drill"}}));
}

TEST(ViewGate, AViewThatDrawsNothingOrDiesIsNoPass) {
    const Prober blind = [](const Trial&, const Probe&) { return ProbeLog{.hashes = {1, 2}}; };
    EXPECT_TRUE(mentions(verdicts_text(verdicts_of(Gate::view, yard(), blind)), "proves nothing"));

    const Prober dying = [](const Trial&, const Probe&) -> ProbeLog {
        throw std::runtime_error("status 139");
    };
    EXPECT_FALSE(all_hold(verdicts_of(Gate::view, yard(), dying)));
    EXPECT_FALSE(parse_probe_log("tick 1 00ff\ntick 2 0"));
}

TEST(PacingGate, WarnsOfTheSameSpreadsAsCheck) {
    const auto armed = [](const std::string& damage) {
        return "id: t\nweapons: [{id: axe, " + damage +
               "}]\nentities: [{id: a, weapon: axe}]\n"
               "encounters: [{id: e, party: [a], enemies: [a]}]";
    };
    const auto said = [](const std::string& yaml) {
        const ScratchFolder folder;
        write_atomically(folder / "pack.yaml", yaml);
        const LoadResult loaded = try_load_pack(folder / "pack.yaml");
        std::string advice;
        for (const Diagnostic& warning : loaded.diagnostics) {
            advice += to_text(warning);
        }
        return std::array{advice, verdicts_text(verdicts_of(Gate::pacing, loaded.pack))};
    };
    for (const std::string& text : said(armed("damage_min: 11, damage_max: 15"))) {
        EXPECT_FALSE(mentions(text, "a spread of"));
    }
    for (const std::string& text : said(armed("damage_min: 10, damage_max: 14"))) {
        EXPECT_TRUE(mentions(text, "a spread of 16%"));
    }
}

TEST(FeedbackGate, HoldsAndShakesOutOfBoundsAndUnplayedEventsFail) {
    const auto report = [](Sensed event, int contracted) {
        return verdicts_text(verdicts_of(Gate::feedback, yard(), [&](const Trial&, const Probe&) {
            return ProbeLog{.contracted_cues = contracted, .sensed = {event}};
        }));
    };
    EXPECT_TRUE(mentions(report({.sight = true, .sound = true, .hit_stop = {12}}, 1), "All gates"));
    EXPECT_TRUE(mentions(report({.sight = true, .sound = true, .hit_stop = {13}}, 1), "1 failed"));
    EXPECT_TRUE(mentions(report({.sight = true, .sound = true, .hit_stop = {2}}, 1), "1 failed"));
    EXPECT_TRUE(
        mentions(report({.sight = true, .touch = true, .hit_stop = {4}, .shake_pixels = 17}, 1),
                 "shook by 17"));
    EXPECT_TRUE(mentions(report({.sight = true, .sound = true}, 2), "played 1 of the 2"));
}

TEST(FeedbackGate, ABlowGoesUnheldOnlyOnTheHeelsOfAnotherHold) {
    const auto holds_with_unheld_blow_at = [](int tick) {
        return all_hold(verdicts_of(Gate::feedback, yard(), [&](const Trial&, const Probe&) {
            return ProbeLog{
                .sensed = {{.tick = {100}, .sight = true, .sound = true, .hit_stop = {4}},
                           {.tick = {tick}, .sight = true, .sound = true}}};
        }));
    };
    EXPECT_TRUE(holds_with_unheld_blow_at(110));
    EXPECT_FALSE(holds_with_unheld_blow_at(111));
}

TEST(Verify, AFaultWhoseGateIsNotRunIsRefused) {
    const ProcessResult result = verify_planted("grace", "mute");
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.errors, "mute is for the feedback gate"));
}

TEST(Verify, AFaultThatTheFightGivesNoChanceToShowIsNoPass) {
    const ScratchFolder folder;
    write_atomically(folder / "brief.yaml",
                     read_file(yard_file, mebibyte) +
                         "rules: {run_limit_ticks: 60, opening_ticks: 600}\n"
                         "rooms: [{id: far, size: [90, 9]}]\n"
                         "---\nencounters: [{id: apart, room: far, party: [{entity: hero, at: [2, "
                         "4]}], enemies: [{entity: ogre, at: [88, 4]}]}]");
    const ProcessResult result = run_riposte({"verify", folder / "brief.yaml", "--encounter",
                                              "apart", "--gate", "view", "--plant", "hold_drops"});
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.errors, "hold_drops was not caught"));
    EXPECT_TRUE(mentions(result.output, "no hit-stop was tested"));
    EXPECT_TRUE(result.output.ends_with("was not caught, so nothing is proved.\n"));
}

TEST(Verify, APlantIsCaughtOnlyByAFaultThatItsOwnGateSaw) {
    const Verdict exempt{.gate = Gate::skill, .exempt = "a drill"};
    const Verdict pacing_fails{.gate = Gate::pacing, .checked = 1, .faults = {{"fell"}}};
    EXPECT_TRUE(went_uncaught(Plant::harmless_foes, {exempt, pacing_fails}));
    EXPECT_FALSE(went_uncaught(Plant::spongy_foes, {exempt, pacing_fails}));
    EXPECT_FALSE(went_uncaught(Plant::none, {exempt}));
    const Prober dying = [](const Trial&, const Probe&) -> ProbeLog {
        throw std::runtime_error("status 139");
    };
    EXPECT_TRUE(went_uncaught(Plant::hold_drops, verdicts_of(Gate::view, yard(), dying)));
    const ProcessResult drill = run_riposte({"verify", "gatehouse", "--encounter", "drill-attack",
                                             "--gate", "skill", "--plant", "harmless_foes"});
    EXPECT_EQ(drill.exit_code, 2);
    EXPECT_TRUE(mentions(drill.errors, "harmless_foes was not caught"));
}

TEST(Verify, APackThatHasNoneOfTheEncountersIsSaidToBeUnchecked) {
    const ProcessResult result = run_riposte({"verify", yard_file, "tests/packs/proving.yaml",
                                              "--encounter", "brawl", "--gate", "grace"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_EQ(result.errors,
              "warning: proving is not checked: --encounter names none of its fights\n");
}

TEST(Verify, AnUnknownEncounterIsBadInputAndNoPass) {
    const ProcessResult result = run_riposte({"verify", yard_file, "--encounter", "brwal"});
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(mentions(result.errors, "brawl"));
}

} // namespace
} // namespace riposte::game
