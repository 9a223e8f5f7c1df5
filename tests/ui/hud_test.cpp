#include "sim/narration/glossary.h"
#include "sim/narration/narration.h"
#include "tests/ui/sample.h"
#include "ui/notices.h"

#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

using sim::CueKind;

class TheHud : public testing::Test, public SampleFight {
protected:
    testing::AssertionResult shows(std::string_view words) {
        const std::string all = joined(words_of(*this));
        return testing::AssertionResult(all.find(words) != std::string::npos) << all;
    }
    void tell(sim::TellKind kind, bool readable) {
        now.telegraphs = {
            {.source = bandit().id, .target = hero().id, .kind = kind, .readable = readable}};
    }
    std::string line_for(const sim::Cue& said) { return sim::narrate(stage, said, {0})->text; }
};

TEST_F(TheHud, ItemisesTheOddsAgainstTheTarget) {
    EXPECT_TRUE(shows("Hit 80%"));
    EXPECT_TRUE(shows("precision +20"));
    EXPECT_TRUE(shows("6–8 dmg  weapon 7–9 · armor −1"));
    EXPECT_FALSE(shows("terrain"));
}

TEST_F(TheHud, NamesTheAnswerToWhatTheTargetIsDoing) {
    EXPECT_TRUE(shows("Attack beats Brace"));
    bandit().states.set(sim::State::guarded);
    EXPECT_TRUE(shows("Reposition beats Guard"));
    tell(sim::TellKind::outflank, false);
    EXPECT_TRUE(shows("Brace beats Reposition"));
    tell(sim::TellKind::attack, false);
    EXPECT_TRUE(shows("Guard beats Attack"));
    tell(sim::TellKind::attack, true);
    EXPECT_TRUE(shows("Guard now"));
    tell(sim::TellKind::unguardable, true);
    EXPECT_TRUE(shows("Reposition: cannot be guarded"));
}

TEST_F(TheHud, PromptsFollowTheDevice) {
    stage.encounters[0].hint = "Press {guard} now, {not_a_control} {";
    EXPECT_TRUE(shows("Press RMB now, {not_a_control} {"));
    view.seats[0].prompts = prompts_for(settings.bindings, Device::keyboard);
    EXPECT_TRUE(shows("Press K now"));
    view.seats[0].prompts = prompts_for(settings.bindings, Device::pad);
    EXPECT_TRUE(shows("Press RB now"));
    EXPECT_FALSE(shows("LMB"));
}

TEST_F(TheHud, SaysForAMomentWhyAPressWasRefused) {
    const std::string_view reason = sim::refusal_reason(sim::Refusal::stamina);
    tick({cue(CueKind::refused, 0, 0, static_cast<int>(sim::Action::guard),
              static_cast<int>(sim::Refusal::stamina))});
    EXPECT_TRUE(shows(reason));
    wait(90);
    EXPECT_FALSE(shows(reason));
}

TEST_F(TheHud, ShowsCooldownsTheFleeWindowAndAutoattack) {
    panel().flee_window_left = {90};
    EXPECT_TRUE(shows("4.2"));
    EXPECT_TRUE(shows("Reach a door: 1.5 s"));
    EXPECT_TRUE(shows("Attacking"));
    panel().autoattack = sim::Autoattack::paused;
    EXPECT_TRUE(shows("Paused"));
}

TEST_F(TheHud, AWeightyLineOutlastsAFloodOfSmallOnesAndThenFades) {
    const sim::Cue broken = cue(CueKind::guard_broken, 1, 0);
    tick({broken});
    for (int damage = 1; damage < 20; ++damage) {
        tick({cue(CueKind::hit, 2, 3, damage)});
    }
    EXPECT_TRUE(shows(line_for(broken)));
    EXPECT_TRUE(shows(line_for(cue(CueKind::hit, 2, 3, 19))));
    wait(500);
    EXPECT_FALSE(shows(line_for(broken)));
}

TEST_F(TheHud, LeavesOutWhatHappensInAnotherRoom) {
    sim::Cue far_off = cue(CueKind::hit, 2, 3, 5);
    far_off.room = {1};
    tick({far_off});
    EXPECT_FALSE(shows(line_for(far_off)));
}

TEST_F(TheHud, ForgetsTheLogOnARetry) {
    const sim::Cue hit = cue(CueKind::hit, 0, 1, 7);
    tick({hit});
    EXPECT_TRUE(shows(line_for(hit)));
    now.tick = {0};
    tick();
    EXPECT_FALSE(shows(line_for(hit)));
    EXPECT_EQ(hud.summary().dealt, 0);
    EXPECT_TRUE(shows("Hold the bridge"));
}

TEST_F(TheHud, CountsDownAnObjectiveAndNamesABossPhase) {
    now.objective = {sim::ObjectiveKind::survive, 600, 4500};
    add_boss();
    EXPECT_TRUE(shows("Hold out for 1:05"));
    EXPECT_TRUE(shows("THE CROWN SLIPS"));
}

TEST_F(TheHud, TellsANewcomerWhoFightsWhom) {
    add_player(false);
    now.figures[2].target = now.figures[3].id;
    hero().participation = sim::Participation::observing;
    panel().prompt = sim::Prompt::join_fight;
    EXPECT_TRUE(shows("Bram fights the ogre."));
    EXPECT_TRUE(shows("F  Join the fight"));
}

TEST_F(TheHud, KeepsAThreatInATurnsPreviewHoweverLongTheQueue) {
    view.turn = std::vector<PendingAction>(9, {bandit().id, {}, sim::Action::brace});
    view.turn->push_back(
        {now.figures[3].id, hero().id, sim::Action::attack, {}, {30}, sim::TellKind::attack, true});
    EXPECT_TRUE(shows("OgreAttack at youin 0.5 s"));
    EXPECT_TRUE(shows("30%outflank"));
}

TEST_F(TheHud, TheTransportBarAnswersClicksWhereItIsDrawn) {
    view.transport = Transport{.tick = {0}, .length = {1000}};
    std::vector<TransportAction> actions;
    for (const DrawnText& text : words_of(*this)) {
        const render::Point at = text.box.centre();
        if (const auto request = transport_at(*view.transport, at.x, at.y);
            request && text.words.starts_with("  ")) {
            actions.push_back(request->action);
        }
    }
    using enum TransportAction;
    EXPECT_EQ(actions,
              (std::vector{step_back, play_or_pause, step_forward, slower, faster, dump_state}));
    EXPECT_EQ(transport_at(*view.transport, 640, 662)->tick, sim::Ticks{500});
    EXPECT_FALSE(transport_at(*view.transport, 640, 300));
}

TEST_F(TheHud, DrawsAFightWhoseIdsNameNothingInTheStage) {
    stage = {};
    tick({cue(CueKind::phase, 1, 0, 0, 200), cue(CueKind::hit, 1, 0, 3)});
    EXPECT_TRUE(shows("34 / 42"));
}

TEST(TheRecap, NamesTheAnswerThatFitsTheLastBlow) {
    const auto answer = [](sim::Mark mark) {
        return missed_answer({.marks = sim::Flags<sim::Mark>::of(mark)}).answer;
    };
    EXPECT_EQ(missed_answer({}).answer, sim::Action::guard);
    EXPECT_EQ(answer(sim::Mark::unguardable), sim::Action::reposition);
    EXPECT_EQ(answer(sim::Mark::hazard), sim::Action::reposition);
    EXPECT_EQ(missed_answer({.states = sim::Flags<sim::State>::of(sim::State::exposed)}).answer,
              sim::Action::brace);
}

TEST(TheRecap, GoesBackToBeforeTheLastBlowsButNotToOldOnesOrPastTheStart) {
    FightSummary summary{
        .length = {3000}, .player_down = true, .last_blows = {{{100}}, {{2800}}, {{3000}}}};
    EXPECT_EQ(retry_tick(summary), sim::Ticks{2680});
    summary = {.length = {90}, .player_down = true, .last_blows = {{{90}}}};
    EXPECT_EQ(retry_tick(summary), sim::Ticks{0});
}

TEST(ANotice, ShowsOnceAndItsTimeRunsFromWhenItIsFirstSeen) {
    Notices notices;
    notices.post("No audio device.");
    notices.post("No audio device.");
    notices.draw(test_canvas(), {}, 100);
    notices.draw(test_canvas(), {}, 102);
    EXPECT_EQ(notices.pending().size(), 1U);
    notices.draw(test_canvas(), {}, 110);
    EXPECT_TRUE(notices.pending().empty());
}

} // namespace
} // namespace riposte::ui::test
