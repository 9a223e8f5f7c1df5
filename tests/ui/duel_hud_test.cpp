// Statuses, cards and the state of the duel on the HUD.
#include "tests/ui/sample_fight.h"

#include <gtest/gtest.h>
#include <set>
#include <string>

namespace riposte::ui::test {
namespace {

class TheDuelHud : public testing::Test, public SampleFight {
protected:
    sim::Cue hit(int damage, sim::Mark mark, std::size_t source, std::size_t target) {
        return cue(sim::cue::Hit{.damage = damage, .marks = sim::Flags<sim::Mark>::of(mark)},
                   source, target);
    }
};

TEST_F(TheDuelHud, ThePointerFindsATooltipForEachOfFortyBadges) {
    stage.statuses.resize(40);
    for (std::size_t row = 0; row < stage.statuses.size(); ++row) {
        stage.statuses[row].description = "Meaning " + std::to_string(row);
    }
    add_statuses(0, 40);
    EXPECT_FALSE(shows("Meaning"));
    std::set<std::string> found;
    for (int spot = 0; spot < 13 * 5; ++spot) {
        const int row = spot / 13;
        view.pointer = render::Point{20 + spot % 13 * 26, 605 - row * 26};
        for (const DrawnText& text : words_of(*this)) {
            if (text.words.starts_with("Meaning")) {
                found.insert(text.words);
            }
        }
    }
    EXPECT_EQ(found.size(), 40U);
}

TEST_F(TheDuelHud, AModifiersTermHasItsStatussName) {
    view.holds_details = true;
    stage.statuses = {{.id = "ronin/keen", .name = "Keen"}};
    sim::Forecast odds = sample_forecast();
    odds.hit.terms = {{"base", 50}, {"ronin/keen", 30}};
    view.seats[0].forecast = odds;
    EXPECT_TRUE(shows("base 50 · Keen +30"));
}

TEST_F(TheDuelHud, ATurnsPreviewOffersAFinisher) {
    view.turn = {{.fighter = bandit().id, .read = sim::ReadOffer::open}};
    EXPECT_TRUE(shows("BanditBrokenfinish now"));
}

TEST_F(TheDuelHud, StatusesGivenToFoesNeverPushABreakOutOfTheLog) {
    view.holds_details = true;
    tick({cue(sim::cue::Broken{}, 0, 1)});
    for (std::size_t row = 0; row < 5; ++row) {
        tick({cue(sim::cue::StatusGained{.status = sim::StatusId::at(row)}, 0, 1)});
    }
    EXPECT_TRUE(shows("is broken"));
}

TEST_F(TheDuelHud, ShowsAShieldBesideHealth) {
    hero().shield = 12;
    EXPECT_TRUE(shows("34+12 / 42"));
}

TEST_F(TheDuelHud, CountsTheChainUntilItEnds) {
    EXPECT_FALSE(shows("CHAIN"));
    panel().chain = 2;
    EXPECT_TRUE(shows("x2CHAIN"));
}

TEST_F(TheDuelHud, ABossesMoraleBarBreaks) {
    add_boss();
    EXPECT_TRUE(shows("MORALE"));
    EXPECT_FALSE(shows("BROKEN"));
    now.figures.back().broken = true;
    EXPECT_TRUE(shows("BROKEN"));
}

TEST_F(TheDuelHud, AsksForAFinisherOnlyWhenTheRulesOfferOne) {
    bandit().finishable = true;
    view.seats[0].target_body = {700, 300, 60, 110};
    for (const sim::ReadOffer offer : sim::values_of<sim::ReadOffer>) {
        view.seats[0].finisher = offer;
        EXPECT_EQ(shows("LMB  FINISH"), offer == sim::ReadOffer::open);
        EXPECT_EQ(shows("a finisher"), offer == sim::ReadOffer::open);
    }
}

TEST_F(TheDuelHud, PromisesAReadOfAStanceOnlyWhenTheRulesOfferOne) {
    bandit().readable = true;
    for (const sim::ReadOffer offer : sim::values_of<sim::ReadOffer>) {
        view.seats[0].stance_read = offer;
        EXPECT_EQ(shows("a certain read"), offer == sim::ReadOffer::open);
    }
}

TEST_F(TheDuelHud, AnOffBalancePlayerIsPromisedNoRead) {
    now.telegraphs = {{.source = bandit().id,
                       .target = hero().id,
                       .room = {0},
                       .kind = sim::TellKind::shove,
                       .readable = true}};
    EXPECT_TRUE(shows("Brace now"));
    hero().states.set(sim::State::off_balance);
    EXPECT_TRUE(shows("Brace beats a shove"));
    EXPECT_TRUE(shows("no answer is a read"));
}

TEST_F(TheDuelHud, AHandKeepsItsEmptySlotsAndCountsItsPiles) {
    panel().maneuvers = {};
    EXPECT_FALSE(shows("QERT"));
    panel().has_deck = true;
    panel().cards_to_draw = 17;
    panel().cards_discarded = 23;
    EXPECT_TRUE(shows("QERT1723"));
}

TEST_F(TheDuelHud, TheSummaryCountsEachReadOnceAndWhatItDealt) {
    using sim::Feat;
    using sim::Mark;
    tick({cue(sim::cue::Read{Feat::riposte}, 0, 1), hit(0, Mark::riposte, 1, 0),
          hit(7, Mark::reply, 0, 1)});
    tick({cue(sim::cue::Read{Feat::stand_firm}, 0, 1), cue(sim::cue::Read{Feat::riposte}, 1, 0),
          cue(sim::cue::Read{Feat::finisher}, 0, 1)});
    sim::Cue slam = hit(8, Mark::slam, 1, 1);
    slam.source = {};
    tick({slam, cue(sim::cue::Slammed{}, 0, 1)});
    tick({slam, cue(sim::cue::Slammed{}, 2, 1)});
    const FightSummary& summary = hud.summary();
    EXPECT_EQ(summary.read_count, 2);
    EXPECT_EQ(summary.reads[sim::index_of(Feat::riposte)], 1);
    EXPECT_EQ(summary.reads[sim::index_of(Feat::stand_firm)], 1);
    EXPECT_EQ(summary.dealt, 15);
    EXPECT_TRUE(summary.last_blows.empty());
}

TEST_F(TheDuelHud, TheRecapKnowsAShoveByItsTell) {
    now.telegraphs = {{.blow = {5}, .source = bandit().id, .kind = sim::TellKind::shove}};
    tick();
    now.telegraphs.clear();
    sim::Cue shove = cue(sim::cue::Hit{4}, 1, 0);
    shove.blow = {5};
    tick({shove});
    EXPECT_EQ(missed_answer(hud.summary().last_blows.back()).answer, sim::Action::brace);
}

} // namespace
} // namespace riposte::ui::test
