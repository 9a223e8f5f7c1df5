#include "sim/narration/glossary.h"
#include "sim/narration/wording.h"

#include "tests/cue_fields.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace riposte::sim {
namespace {

constexpr PlayerId first_player{0};
constexpr int hero = 0;
constexpr int bandit = 1;
constexpr int bram = 2;

Stage small_cast() {
    Stage stage;
    stage.actors = {{.name = "Ysolde", .proper_name = true},
                    {.name = "Bandit", .phase_names = {"Cornered"}},
                    {.name = "Bram", .proper_name = true}};
    for (ActorLook& actor : stage.actors) {
        actor.pronoun = Pronoun::they;
    }
    return stage;
}

Cue cue_between(const cue::Any& what, int source, int target) {
    return {.source = {static_cast<std::uint16_t>(source), 1},
            .target = {static_cast<std::uint16_t>(target), 1},

            .source_entity = EntityId::at(source),
            .target_entity = EntityId::at(target),
            .source_player = source == hero ? first_player : PlayerId{},
            .target_player = target == hero ? first_player : PlayerId{},
            .what = what};
}

std::string said(const Cue& cue, const Stage& stage = small_cast()) {
    return narrate(stage, cue, first_player).value_or(Narration{.text = "(silence)"}).text;
}

TEST(Narration, AHitSaysItsDamageAndWhatStoppedTheRest) {
    Cue cue = cue_between(cue::Hit{.damage = 4, .style = HitStyle::precise, .armor_stopped = 2},
                          hero, bandit);
    EXPECT_EQ(said(cue), "You cut the bandit for 4, 2 stopped by armor.");

    cue = cue_between(cue::Hit{.damage = 4,
                               .guard_stopped = 5,
                               .armor_stopped = 1,
                               .marks = Flags<Mark>::of(Mark::guarded)},
                      bandit, hero);
    EXPECT_EQ(said(cue),
              "You guard the bandit's blow and take 4, 5 stopped by guard and 1 by armor.");
}

TEST(Narration, VerbsAndPossessivesAgreeWithWhoIsMeant) {
    Cue cue = cue_between(cue::Hit{4, HitStyle::forceful}, bandit, hero);
    EXPECT_EQ(said(cue), "The bandit smashes you for 4.");
    EXPECT_EQ(narrate(small_cast(), cue)->text, "The bandit smashes Ysolde for 4.");
    EXPECT_EQ(said(cue_between(cue::GuardBroken{}, bandit, hero)),
              "The bandit breaks through your guard.");
    EXPECT_EQ(said(cue_between(cue::Intercepted{}, bram, hero)), "Bram steps in front of you.");

    cue = cue_between(cue::Intercepted{}, bandit, bandit);
    cue.target.slot = 9;
    EXPECT_EQ(said(cue), "The bandit steps in front of another bandit.");

    cue = cue_between(cue::Hit{.damage = 4, .marks = Flags<Mark>::of(Mark::riposte)}, bandit, hero);
    EXPECT_EQ(said(cue), "Riposte! You turn the bandit's blow aside, all but 4.");
    cue = cue_between(cue::Hit{.marks = Flags<Mark>::of(Mark::riposte)}, bandit, hero);
    EXPECT_EQ(said(cue), "Riposte! You turn the bandit's blow aside.");
}

TEST(Narration, AFriendOnTheSameHeroIsNamedWithTheirSeat) {
    Cue cue = cue_between(cue::Hit{4, HitStyle::forceful}, bandit, hero);
    EXPECT_EQ(narrate(small_cast(), cue, {1})->text, "The bandit smashes Ysolde (P1) for 4.");
}

TEST(Narration, OnlyTheWordsThatMatterAreColoured) {
    const Narration line = *narrate(small_cast(), cue_between(cue::Hit{4}, bandit, hero), {0});
    ASSERT_EQ(line.highlights.size(), 1U);
    EXPECT_EQ(line.text.substr(line.highlights[0].begin, line.highlights[0].length), "4");
    EXPECT_EQ(line.highlights[0].tone, Tone::danger);
}

TEST(Narration, ABrokenGuardAndTheViewersOwnBlowsOutrankOtherPeoples) {
    const auto priority = [](const Cue& cue) { return narrate(small_cast(), cue, {0})->priority; };
    EXPECT_EQ(priority(cue_between(cue::GuardBroken{}, bandit, bram)), Priority::high);
    EXPECT_EQ(priority(cue_between(cue::Hit{4}, hero, bandit)), Priority::high);
    EXPECT_EQ(priority(cue_between(cue::Hit{4}, bram, bandit)), Priority::normal);
}

TEST(Narration, TheRoundSummaryGivesEnemiesLeftAndThePlayersCondition) {
    Cue cue;
    for (const auto& [wounded, tired, condition] :
         {std::tuple{false, false, ""},
          {true, false, " You are wounded."},
          {false, true, " You are low on stamina."},
          {true, true, " You are wounded and low on stamina."}}) {
        cue = cue_between(cue::RoundSummary{.dealt = 19,
                                            .taken = 8,
                                            .enemies_left = 1,
                                            .wounded = wounded,
                                            .stamina_low = tired},
                          hero, hero);
        EXPECT_EQ(round_summary_text(small_cast(), cue, first_player),
                  std::string("Dealt 19, took 8. 1 enemy left.") + condition);
    }
    EXPECT_FALSE(narrate(small_cast(), cue, PlayerId{1}));
}

TEST(Narration, APackRewordsOrSilencesALineAndNamesStayText) {
    Stage stage = small_cast();
    stage.actors[bram].name = "*{target}*";
    stage.narration = {{"hit.balanced", "{source} {run|runs} {target} through"}, {"miss", ""}};
    EXPECT_EQ(said(cue_between(cue::Hit{4}, hero, bram), stage), "You run *{target}* through");
    EXPECT_EQ(said(cue_between(cue::Miss{}, hero, bandit), stage), "(silence)");
}

TEST(Narration, EveryLineIsReachedBySomeCueAndNoIdIsTrusted) {
    // These only follow round.summary, whose own test reads them.
    std::set<std::string_view> reached{"round.wounded", "round.stamina_low", "round.spent"};
    for (std::size_t kind = 0; kind < count_of<CueKind>; ++kind) {
        for (std::size_t choice = 0; choice < 20; ++choice) {
            for (int variant = 0; variant < 21; ++variant) {
                Cue cue =
                    cue_between(cue_fields(kind, choice, variant - 5), hero, variant % 2 * 900);
                cue.maneuver = variant == 19 ? ManeuverId{77} : ManeuverId{};

                cue.target_side = static_cast<Side>(variant % 3);
                if (const auto narration = narrate(small_cast(), cue)) {
                    reached.insert(narration->line);
                    EXPECT_EQ(narration->text.find_first_of("{}*"), std::string::npos);
                }
            }
        }
    }
    for (const WordingLine& line : wording_lines()) {
        EXPECT_TRUE(reached.contains(line.name)) << line.name;
    }
}

TEST(Narration, EveryKindOfEffectIsToldUnlessAnotherCueTellsIt) {
    const std::set told_otherwise{EffectKind::damage, EffectKind::heal, EffectKind::apply_state,
                                  EffectKind::resource, EffectKind::apply_status,
                                  EffectKind::remove_status, EffectKind::revive, EffectKind::say,
                                  EffectKind::spend_reaction, EffectKind::draw,
                                  // These show only in what the fighter does next.
                                  EffectKind::sidestep, EffectKind::regain_reaction,
                                  EffectKind::ready_swing, EffectKind::ready_maneuvers};
    for (std::size_t index = 0; index < count_of<EffectKind>; ++index) {
        const auto kind = static_cast<EffectKind>(index);
        const Cue cue = cue_between(cue::EffectApplied{kind, 4}, hero, bandit);
        EXPECT_NE(narrate(small_cast(), cue).has_value(), told_otherwise.contains(kind))
            << name_of(kind);
    }
}

TEST(Wording, EveryDefaultIsValidAndHasItsIcon) {
    for (const WordingLine& line : wording_lines()) {
        EXPECT_EQ(wording_fault(line, line.text), "") << line.name;
        EXPECT_TRUE(std::ifstream("assets/icons/" + std::string(line.glyph) + ".svg")) << line.name;
    }
}

TEST(Wording, AMistakeIsNamed) {
    const WordingLine& miss = *find_wording_line("miss");
    EXPECT_EQ(wording_fault(miss, "{sorce} misses"),
              "{sorce} is not a placeholder of miss; it has {source}, {target}");
    for (const char* text : {"{source", "source}", "*miss", "{a|b|c}", "{amount}", "{}"}) {
        EXPECT_NE(wording_fault(miss, text), "") << text;
    }
    EXPECT_EQ(find_wording_line("mist"), nullptr);
}

TEST(EventTypes, EachKindHasItsOwnAndThePublishedOnesStand) {
    std::set<std::string_view> types;
    for (std::size_t kind = 0; kind < count_of<CueKind>; ++kind) {
        types.insert(event_type(static_cast<CueKind>(kind)));
    }
    EXPECT_EQ(types.size(), count_of<CueKind>);
    EXPECT_EQ(event_type(CueKind::telegraph), "combat.telegraph");
    EXPECT_EQ(event_type(CueKind::hit), "combat.hit");
    EXPECT_EQ(event_type(CueKind::guard_broken), "combat.guard.broken");
    EXPECT_EQ(event_type(CueKind::defeated), "combat.defeated");
    EXPECT_EQ(event_type(CueKind::roll), "roll");
    EXPECT_EQ(event_type(CueKind::intent), "ai.intent");
    EXPECT_EQ(event_type(CueKind::round_summary), "round.summary");
}

TEST(Narration, ABlowIsToldInItsWeaponsVerbsUnlessThePackWordsItItself) {
    Stage stage = small_cast();
    stage.weapons = {{.verbs = {"smash", "lay into", "parry"}}, {.damage_type = "bludgeoning"}};
    const auto told = [&stage](int source, int tick, int weapon) {
        Cue cue = cue_between(cue::Hit{.damage = 4, .style = HitStyle::precise}, source, bandit);
        cue.tick = {tick};
        return narrate(stage, cue, first_player, WeaponId::at(weapon)).value_or(Narration{}).text;
    };
    EXPECT_EQ(told(hero, 0, 0), "You smash the bandit for 4.");
    EXPECT_EQ(told(bram, 0, 0), "Bram smashes the bandit for 4.");
    EXPECT_EQ(told(bram, 1, 0), "Bram lays into the bandit for 4.");
    EXPECT_EQ(told(bram, 2, 0), "Bram parries the bandit for 4.");
    EXPECT_EQ(told(hero, 0, 1), "You strike the bandit for 4.");
    stage.narration = {{"hit.precise", "Snick."}};
    EXPECT_EQ(told(hero, 0, 0), "Snick.");
}

TEST(Narration, AFighterIsSpokenOfByItsOwnPronoun) {
    Stage stage = small_cast();
    stage.actors[bandit].pronoun = Pronoun::she;
    EXPECT_EQ(said(cue_between(cue::Fled{}, bandit, bandit), stage),
              "The bandit loses her nerve and runs.");
    stage.narration = {{"fled", "{source} {pity|pities} {target} and {source's} lot."}};
    EXPECT_EQ(said(cue_between(cue::Fled{}, bandit, bandit), stage),
              "The bandit pities herself and her lot.");
}

TEST(Glossary, ExplanationsFollowThePacksTuning) {
    Tuning tuning = default_tuning();
    tuning.exposed_damage = 9;
    EXPECT_EQ(explain(State::exposed, tuning),
              "Wide open: is hit at +20% and for +9, until a blow lands.");
    EXPECT_EQ(label_of(Engagement::covered), "Protected");
    EXPECT_EQ(label_of(static_cast<State>(200)), "");
}

} // namespace
} // namespace riposte::sim
