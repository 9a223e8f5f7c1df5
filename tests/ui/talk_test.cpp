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
    Transcript drawn(const KeepClear& keep_clear = {}, double seconds = 0) {
        Transcript words;
        test_canvas().begin_frame();
        talk.draw(pen_for(test_canvas(), settings, seconds, &words), stage, room, keep_clear);
        test_canvas().end_frame();
        return words;
    }

    FightTalk talk;
    FreeRoom room{{14, 112, 262, 440}, {290, 124, 700, 460}, {1004, 112, 262, 440}};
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

TEST_F(Talking, ALineKeepsOutOfTheWayAndNeverTurnsFaint) {
    settings.text_percent = 150;
    begin();
    after(95);
    const Rect first = drawn().back().box;
    EXPECT_EQ(text_faults(drawn(), render::whole_screen), "");
    EXPECT_EQ(drawn({.tells = {{first.x, first.y, 20, 20}}}).back().box.corner(), first.corner())
        << "it does not hop for a trifle";
    const Rect moved = drawn({.tells = {{0, 0, 1280, 360}}}).back().box;
    EXPECT_GT(moved.y, 360);
    after(15);
    EXPECT_GT(drawn({.figures = {room.left}}).back().box.x, 1000);
    const DrawnText hemmed_in = drawn({{render::whole_screen}, {render::whole_screen}}, 1).back();
    EXPECT_EQ(hemmed_in.words, "Kneel.");
    EXPECT_EQ(hemmed_in.opacity, 1);
}

TEST_F(Talking, ALineLeavesASideThatHasNoRoomForIt) {
    begin();
    after(95);
    room.left.height = 30;
    EXPECT_GT(drawn({.figures = {room.right}}).back().box.x, 1000);
}

TEST_F(Talking, TheNameCardKeepsOffTheBoss) {
    for (const float top : {130.F, 400.F}) {
        const Rect body{600, top, 100, 200};
        begin();
        for (const DrawnText& text : drawn({.figures = {body}})) {
            EXPECT_FALSE(text.box.overlaps(body)) << text.words;
        }
    }
}

TEST_F(Talking, LastWordsAreCutOffHoweverManyThereAre) {
    stage.actors[king.index()].talk[3].lines.assign(32, {king, std::string(200, 'a')});
    begin();
    after(300);
    boss().presence = sim::Presence::down;
    now.outcome = sim::Outcome::victory;
    EXPECT_NE(after(FightTalk::longest_last_words.value), "");
    after(1);
    EXPECT_FALSE(talk.has_more_to_say());
}

} // namespace
} // namespace riposte::ui::test
