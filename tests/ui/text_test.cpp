#include "render/easing.h"
#include "tests/ui/sample_menus.h"
#include "ui/kit/text.h"

#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

struct Lines : testing::Test {
    Transcript drawn;
    Pen pen = pen_for(test_canvas(), {}, 0, &drawn);
};

TEST_F(Lines, AnArabicHintRunsFromTheRightRoundItsKey) {
    write_paragraph(pen, {plain("اضغط "), key_span("K"), plain(" للصد")}, {0, 0, 400, 40}, {});
    ASSERT_EQ(drawn.size(), 3U);
    EXPECT_NEAR(drawn[0].box.right(), 400, 0.1);
    EXPECT_GT(drawn[0].box.x, drawn[1].box.x);
    EXPECT_GT(drawn[1].box.x, drawn[2].box.x);
}

TEST_F(Lines, AnEnglishSentenceKeepsItsOrderWhenALineHoldsOnlyArabicNames) {
    const Line sentence{named("ذئب"), plain(" hits\n"), named("دب"), plain(", "), named("أسد")};
    write_paragraph(pen, sentence, {0, 0, 400, 80}, {});
    ASSERT_EQ(drawn.size(), 5U);
    EXPECT_LT(drawn[0].box.x, drawn[1].box.x);
    EXPECT_LT(drawn[2].box.x, drawn[4].box.x);
}

TEST_F(Lines, JapaneseFillsTheLineThatAnotherSpanBegan) {
    const std::vector<Line> lines =
        wrap(pen, {key_span("K"), plain("敵の攻撃を受け止めてから反撃せよ")}, {20, 200});
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].back().text, "敵の攻撃を受け止");
    EXPECT_EQ(lines[1].back().text, "めてから反撃せよ");
}

TEST_F(Lines, ANumberKeepsItsUnitAtAnyWidth) {
    for (const float width : render::steps(70, 260, 2)) {
        for (const Line& line :
             wrap(pen, {plain("Lasts for 0.1 s, within 3 m of you")}, {20, width})) {
            const std::string& words = line.back().text;
            EXPECT_EQ(words.find("0.1") == words.npos, words.find("0.1\u00a0s") == words.npos)
                << words;
            EXPECT_EQ(words.find('3') == words.npos, words.find("3\u00a0m") == words.npos) << words;
        }
    }
}

TEST_F(Lines, ANumberThatEndsAClauseNeverBeginsALine) {
    const Line whole{plain("Raises health by "), strong("4"), plain(", and armor by 2")};
    for (const float width : render::steps(70, 300, 2)) {
        for (const Line& line : wrap(pen, whole, {20, width})) {
            EXPECT_NE(line.front().text.find_first_of("42"), 0U) << "at a width of " << width;
        }
    }
}

TEST_F(Lines, ACaptionIsInCapitalsInAnyAlphabet) {
    write_caption(pen, "ярость é", {0, 0}, {});
    EXPECT_EQ(joined(drawn), "ЯРОСТЬ É");
}

struct Fields : testing::Test, SampleMenus {
    Fields() { menus.open(Screen::join); }
    void type(std::string words) { send({.kind = MenuInputKind::text, .text = std::move(words)}); }
};

TEST_F(Fields, EraseAndTheLimitGoByWholeCharacters) {
    ASSERT_TRUE(walk_to("Your name"));
    for (const char* character : {"e\u0301", "ที่", "कि", "👩‍👩‍👧", "🇯🇵"}) {
        type(std::string("a") + character);
        press(MenuInputKind::erase);
        EXPECT_EQ(std::exchange(settings.player_name, ""), "a") << character;
    }
    type(std::string(28, 'a') + "ที่");
    EXPECT_EQ(settings.player_name, std::string(28, 'a'));
}

TEST_F(Fields, AnAddressTakesAnyKeyboardsDigitsAndLosesUnseenMarks) {
    type("\ufeff\u202a１２７。٠.०．1：77\u200e\u3000\r\n");
    EXPECT_EQ(std::exchange(data.net.address, ""), "127.0.0.1:77");
    type("волк.test");
    EXPECT_EQ(data.net.address, "волк.test");
}

TEST_F(Fields, WhatAnInputMethodIsComposingIsShownButNotStored) {
    ASSERT_TRUE(walk_to("Your name"));
    type("月");
    menus.set_composing("かげ");
    EXPECT_TRUE(shows("月かげ"));
    EXPECT_EQ(settings.player_name, "月");
}

} // namespace
} // namespace riposte::ui::test
