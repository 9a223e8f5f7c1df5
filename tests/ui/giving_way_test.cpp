// What hangs over the room does not hide the fight.
#include "tests/ui/sample_fight.h"
#include "ui/notices.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

class Overhanging : public testing::Test, public SampleFight {
protected:
    Transcript draw_after(double passed) {
        seconds += passed;
        Transcript drawn;
        notice_top = hud.draw(test_canvas(), view, settings, seconds, &drawn);
        return drawn;
    }
    DrawnText find(std::string_view words, double passed = 0) {
        const Transcript drawn = draw_after(passed);
        const auto found = std::ranges::find_if(drawn, [words](const DrawnText& text) {
            return text.words.find(words) != std::string::npos;
        });
        EXPECT_NE(found, drawn.end()) << words << " in " << joined(drawn);
        return found == drawn.end() ? DrawnText{} : *found;
    }

    double seconds = 0;
    float notice_top = 0;
};

TEST_F(Overhanging, EachPartFadesOverTheFocusAndComesBack) {
    stage.encounters[0].hint = "Mind the gap";
    stage.encounters[0].goal = "Hold on";
    view.status = "Hosting";
    view.holds_details = true;
    now.tick = {0};
    tick({cue(sim::cue::Miss{}, 0, 1)});
    for (const char* words : {"your blow", "Mind the gap", "Hold on", "Hosting", "foes left"}) {
        view.focus = {find(words).box};
        const float going = find(words, 0.05).opacity;
        EXPECT_TRUE(going < 0.8F && going > 0.5F) << words << going;
        EXPECT_EQ(find(words, 0.2).opacity, GivingWay::faintest) << words;
        view.focus = {{600, 400, 50, 100}};
        EXPECT_EQ(find(words, 1).opacity, 1) << words;
    }
}

TEST_F(Overhanging, ABossesBarAndTheTitleOfItsPhaseNeverFade) {
    add_boss();
    tick({cue(sim::cue::PhaseBegan{.phase = 2}, 4, 0)});
    view.focus = {render::whole_screen};
    for (const char* words : {"The Antlered King", "No quarter"}) {
        EXPECT_EQ(find(words, 1).opacity, 1) << words;
    }
}

TEST_F(Overhanging, TheTurnsListKeepsToTheBackWall) {
    view.turn = std::vector<sim::PendingAction>(9, {bandit().id, {}, sim::Action::brace});
    for (const DrawnText& text : draw_after(0)) {
        EXPECT_FALSE(text.box.overlaps({290, 80, 700, 460})) << text.words;
    }
}

TEST_F(Overhanging, AtLargeTextTheLogKeepsItsNewestLineAndItsCorner) {
    settings.text_percent = 150;
    view.holds_details = true;
    for (const int damage : {11, 12, 13}) {
        const sim::Cue hit =
            cue(sim::cue::Hit{.damage = damage, .guard_stopped = 2, .armor_stopped = 2}, 1, 0);
        tick({hit});
    }
    EXPECT_LT(find("13").box.bottom(), render::screen_height / 2);
}

TEST_F(Overhanging, ANoticeHangsBetweenTheBossesBarAndTheHint) {
    stage.encounters[0].hint = "Mind the gap";
    add_boss();
    const float bar_bottom = find("MORALE").box.bottom();
    EXPECT_GT(notice_top, bar_bottom);
    Notices notices;
    notices.post("Player 2 dropped.");
    notices.draw(test_canvas(), settings, 0, {{340, notice_top, 600, 300}});
    EXPECT_GT(notices.bottom(), notice_top + 20);
    view.notices_bottom = notices.bottom();
    EXPECT_GT(find("Mind the gap").box.y, notices.bottom());
}

} // namespace
} // namespace riposte::ui::test
