#include "ui/summary.h"
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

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

TEST(TheRecap, GoesBackAsFarAsItCanWhenThePlayerFellLongBeforeTheDefeat) {
    EXPECT_EQ(retry_tick({.length = {3000}, .player_down = true, .last_blows = {{{1000}}}}),
              sim::Ticks{3000 - 12 * sim::ticks_per_second});
}

TEST(TheRecap, BlamesAnEarlyGuardOnlyIfOneWasUp) {
    BlowTaken blow{.marks = sim::Flags<sim::Mark>::of(sim::Mark::guarded)};
    EXPECT_FALSE(met_a_guard(blow));
    EXPECT_EQ(missed_answer(blow).text, missed_answer({}).text);
    blow.states.set(sim::State::guarded);
    EXPECT_TRUE(missed_answer(blow).text.starts_with("Your guard was up early"));
}

} // namespace
} // namespace riposte::ui::test
