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
    add_boss();
    now.tick = {0};
    tick({cue(sim::cue::Miss{}, 0, 1)});
    for (const char* words :
         {"your blow", "Mind the gap", "Hold on", "Hosting", "CROWN", "foes left"}) {
        view.focus = {find(words).box};
        const float going = find(words, 0.05).opacity;
        EXPECT_TRUE(going < 0.8F && going > 0.5F) << words << going;
        EXPECT_EQ(find(words, 0.2).opacity, GivingWay::faintest) << words;
        view.focus = {{600, 400, 50, 100}};
        EXPECT_EQ(find(words, 1).opacity, 1) << words;
    }
}

TEST_F(Overhanging, AtLargeTextTheLogKeepsToThreeRowsAndItsNewestLine) {
    settings.text_percent = 150;
    add_boss();
    draw_after(0);
    const float with_no_log = notice_top;
    for (const int damage : {11, 12, 13}) {
        const sim::Cue hit =
            cue(sim::cue::Hit{.damage = damage, .guard_stopped = 2, .armor_stopped = 2}, 1, 0);
        tick({hit});
    }
    EXPECT_LT(find("13").box.bottom(), with_no_log);
    EXPECT_EQ(notice_top, with_no_log);
}

TEST_F(Overhanging, ANoticeHangsBetweenTheBossesBarAndTheHint) {
    stage.encounters[0].hint = "Mind the gap";
    add_boss();
    const float bar_bottom = find("CROWN").box.bottom();
    EXPECT_GT(notice_top, bar_bottom);
    Notices notices;
    notices.post("Player 2 dropped.");
    notices.draw(test_canvas(), settings, 0, {.top = notice_top});
    EXPECT_GT(notices.bottom(), notice_top + 20);
    view.notices_bottom = notices.bottom();
    EXPECT_GT(find("Mind the gap").box.y, notices.bottom());
}

} // namespace
} // namespace riposte::ui::test
