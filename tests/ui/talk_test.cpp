#include "tests/ui/layout_check.h"
#include "tests/ui/sample_fight.h"
#include "ui/talk/talk.h"

namespace riposte::ui::test {
namespace {

struct Talking : testing::Test, SampleFight {
    static constexpr sim::EntityId king{4};

    Talking() {
        const auto says = [](sim::Moment when, const char* words, int phase = 0) {
            return sim::Talk{when, {}, phase, {{king, words}}};
        };
        stage.actors[king.index()].title = "Guest of nine days";
        stage.actors[king.index()].talk = {
            says(sim::Moment::entrance, "Kneel."), says(sim::Moment::phase, "Guards!", 2),
            says(sim::Moment::broken, "Oh."), says(sim::Moment::death, "Only for the night."),
            says(sim::Moment::triumph, "Next.")};
        add_boss();
        now.tick = {0};
    }
    sim::Figure& boss() { return now.figures.back(); }
    void begin() { talk.cut_to(stage, now, hero().room); }
    std::string after(int ticks) {
        for (int count = 0; count < ticks; ++count) {
            now.tick += sim::Ticks{1};
            talk.feed(stage, now, hero().room);
        }
        return talk.line() != nullptr ? talk.line()->text : "";
    }
    Transcript drawn(const std::vector<Rect>& keep_clear = {}, double seconds = 0) {
        Transcript words;
        test_canvas().begin_frame();
        talk.draw(pen_for(test_canvas(), settings, seconds, &words), stage, 620, keep_clear);
        test_canvas().end_frame();
        return words;
    }

    FightTalk talk;
};

TEST_F(Talking, ABossIsNamedAndThenSpeaksOnceAtEachMoment) {
    begin();
    EXPECT_EQ(after(20), "");
    EXPECT_TRUE(has_words(drawn(), "Guest of nine days"));
    EXPECT_EQ(after(70), "Kneel.");
    EXPECT_FALSE(talk.entering());
    EXPECT_EQ(after(200), "");
    boss().phase = 2;
    EXPECT_EQ(after(1), "Guards!");
    boss().broken = true;
    EXPECT_EQ(after(1), "Guards!") << "a line is let finish";
    boss().presence = sim::Presence::down;
    EXPECT_EQ(after(1), "Only for the night.") << "but last words cut in";
    EXPECT_EQ(after(200), "");
}

TEST_F(Talking, ABossGloatsOverADefeat) {
    begin();
    now.outcome = sim::Outcome::defeat;
    EXPECT_EQ(after(50), "Next.");
}

TEST_F(Talking, AnEncounterAnswersAndLeavesOutWhoeverIsNotThere) {
    now.figures[2].presence = sim::Presence::down;
    stage.encounters[0].talk = {{sim::Moment::entrance,
                                 king,
                                 0,
                                 {{now.figures[2].entity, "Unsaid."}, {hero().entity, "No."}}}};
    begin();
    EXPECT_EQ(after(60), "Kneel.");
    EXPECT_EQ(after(100), "No.");
}

TEST_F(Talking, ASeekSaysNothingOfWhatItPassedAndTheSettingLeavesOnlyTheCard) {
    now.tick = {900};
    boss().phase = 2;
    begin();
    EXPECT_EQ(after(1), "");
    EXPECT_FALSE(talk.entering());
    now.tick = {0};
    talk.set_speaking(false);
    begin();
    EXPECT_EQ(after(60), "");
    EXPECT_EQ(talk.entering(), king);
}

TEST_F(Talking, ALineMovesUpOutOfTheWayOfATellOnceTheCardHasGone) {
    const std::vector<Rect> low_tell{{0, 400, 1280, 320}};
    begin();
    after(60);
    EXPECT_GT(drawn(low_tell).back().box.y, 400);
    after(40);
    const DrawnText moved = drawn(low_tell, 1).back();
    EXPECT_LT(moved.box.bottom(), 400);
    EXPECT_EQ(moved.opacity, 1);
}

TEST_F(Talking, ALineTurnsFaintOverATellAndKeepsItsReadingTime) {
    settings.text_percent = 150;
    begin();
    after(60);
    EXPECT_EQ(layout_faults(drawn()), "");
    const Transcript over_a_tell = drawn({render::whole_screen}, 1);
    ASSERT_TRUE(has_words(over_a_tell, "Kneel."));
    for (const DrawnText& text : over_a_tell) {
        EXPECT_TRUE(text.words.empty() || text.opacity <= GivingWay::faintest) << text.words;
    }
    EXPECT_EQ(after(150), "Kneel.");
    EXPECT_EQ(after(100), "");
}

} // namespace
} // namespace riposte::ui::test
