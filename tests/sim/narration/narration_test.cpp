#include "sim/narration/glossary.h"
#include "sim/narration/wording.h"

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
    return stage;
}

Cue cue_between(CueKind kind, int source, int target) {
    return {.source = {static_cast<std::uint16_t>(source), 1},
            .target = {static_cast<std::uint16_t>(target), 1},
            .amount = 4,
            .source_entity = EntityId::at(source),
            .target_entity = EntityId::at(target),
            .source_player = source == hero ? first_player : PlayerId{},
            .target_player = target == hero ? first_player : PlayerId{},
            .kind = kind};
}

std::string said(const Cue& cue, const Stage& stage = small_cast()) {
    return narrate(stage, cue, first_player).value_or(Narration{.text = "(silence)"}).text;
}

TEST(Narration, AHitSaysItsDamageAndWhatStoppedTheRest) {
    Cue cue = cue_between(CueKind::hit, hero, bandit);
    cue.hit_style = HitStyle::precise;
    cue.armor_stopped = 2;
    EXPECT_EQ(said(cue), "You cut the bandit for 4, 2 stopped by armor.");

    cue = cue_between(CueKind::hit, bandit, hero);
    cue.marks.set(Mark::guarded);
    cue.guard_stopped = 5;
    cue.armor_stopped = 1;
    EXPECT_EQ(said(cue),
              "You guard the bandit's blow and take 4, 5 stopped by guard and 1 by armor.");
}

TEST(Narration, VerbsAndPossessivesAgreeWithWhoIsMeant) {
    Cue cue = cue_between(CueKind::hit, bandit, hero);
    cue.hit_style = HitStyle::forceful;
    EXPECT_EQ(said(cue), "The bandit smashes you for 4.");
    EXPECT_EQ(narrate(small_cast(), cue)->text, "The bandit smashes Ysolde for 4.");
    EXPECT_EQ(said(cue_between(CueKind::guard_broken, bandit, hero)),
              "The bandit breaks through your guard.");
    EXPECT_EQ(said(cue_between(CueKind::intercepted, bram, hero)), "Bram steps in front of you.");

    cue = cue_between(CueKind::intercepted, bandit, bandit);
    cue.target.slot = 9;
    EXPECT_EQ(said(cue), "The bandit steps in front of another bandit.");

    cue = cue_between(CueKind::hit, bandit, hero);
    cue.marks.set(Mark::riposte);
    EXPECT_EQ(said(cue), "Riposte! You turn the bandit's blow and take 4.");
}

TEST(Narration, AFriendOnTheSameHeroIsNamedWithTheirSeat) {
    Cue cue = cue_between(CueKind::hit, bandit, hero);
    cue.hit_style = HitStyle::forceful;
    EXPECT_EQ(narrate(small_cast(), cue, {1})->text, "The bandit smashes Ysolde (P1) for 4.");
}

TEST(Narration, OnlyTheWordsThatMatterAreColoured) {
    const Narration line = *narrate(small_cast(), cue_between(CueKind::hit, bandit, hero), {0});
    ASSERT_EQ(line.highlights.size(), 1U);
    EXPECT_EQ(line.text.substr(line.highlights[0].begin, line.highlights[0].length), "4");
    EXPECT_EQ(line.highlights[0].tone, Tone::danger);
}

TEST(Narration, ABrokenGuardAndTheViewersOwnBlowsOutrankOtherPeoples) {
    const auto priority = [](const Cue& cue) { return narrate(small_cast(), cue, {0})->priority; };
    EXPECT_EQ(priority(cue_between(CueKind::guard_broken, bandit, bram)), Priority::high);
    EXPECT_EQ(priority(cue_between(CueKind::hit, hero, bandit)), Priority::high);
    EXPECT_EQ(priority(cue_between(CueKind::hit, bram, bandit)), Priority::normal);
}

TEST(Narration, TheRoundSummaryGivesEnemiesLeftAndThePlayersCondition) {
    Cue cue = cue_between(CueKind::round_summary, hero, hero);
    cue.amount = 1;
    cue.guard_stopped = 19;
    cue.armor_stopped = 8;
    using Marks = Flags<Mark>;
    for (const auto& [marks, condition] :
         {std::pair{Marks{}, ""},
          {Marks::of(Mark::wounded), " You are wounded."},
          {Marks::of(Mark::stamina_low), " You are low on stamina."},
          {Marks::of(Mark::wounded, Mark::stamina_low), " You are wounded and low on stamina."}}) {
        cue.marks = marks;
        EXPECT_EQ(round_summary_text(small_cast(), cue, first_player),
                  std::string("Dealt 19, took 8. 1 enemy left.") + condition);
    }
    EXPECT_FALSE(narrate(small_cast(), cue, PlayerId{1}));
}

TEST(Narration, APackRewordsOrSilencesALineAndNamesStayText) {
    Stage stage = small_cast();
    stage.actors[bram].name = "*{target}*";
    stage.narration = {{"hit.balanced", "{source} {run|runs} {target} through"}, {"miss", ""}};
    EXPECT_EQ(said(cue_between(CueKind::hit, hero, bram), stage), "You run *{target}* through");
    EXPECT_EQ(said(cue_between(CueKind::miss, hero, bandit), stage), "(silence)");
}

TEST(Narration, EveryLineIsReachedBySomeCueAndNoIdIsTrusted) {
    // These only follow round.summary, whose own test reads them.
    std::set<std::string_view> reached{"round.wounded", "round.stamina_low", "round.spent"};
    for (std::size_t kind = 0; kind <= count_of<CueKind>; ++kind) {
        for (int detail = -1; detail < 20; ++detail) {
            for (int variant = 0; variant < 20; ++variant) {
                Cue cue = cue_between(static_cast<CueKind>(kind), hero, variant % 2 * 900);
                cue.detail = detail;
                cue.amount = variant - 5;
                cue.marks.bits = static_cast<std::uint16_t>(1U << variant);
                cue.maneuver = variant == 15 ? ManeuverId{77} : ManeuverId{};
                cue.hit_style = static_cast<HitStyle>(variant % 4);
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
                                  EffectKind::resource};
    for (std::size_t index = 0; index < count_of<EffectKind>; ++index) {
        const auto kind = static_cast<EffectKind>(index);
        Cue cue = cue_between(CueKind::effect, hero, bandit);
        cue.detail = static_cast<int>(index);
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
