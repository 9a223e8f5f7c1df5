#include "tests/render/pictures.h"

#include <array>
#include <gtest/gtest.h>
#include <malloc.h>

namespace riposte::render {
namespace {

struct Text : testing::Test {
    float width(std::string_view words, Font font = Font::regular) const {
        return screen.canvas.measure(words, {.size = 40, .font = font});
    }
    std::size_t picture(std::string_view words, TextStyle style = {.size = 60}) {
        return staged::fingerprint(staged::drawing(screen, [&](Canvas& canvas) {
            canvas.text(words, {20, 60}, style);
        }));
    }
    // The lines, each ending in a bar.
    std::string wrapped(std::string_view words, float room) const {
        std::string lines;
        for (const auto& line : screen.canvas.wrap(std::array{TextRun{words}}, 40, room)) {
            lines += (line.empty() ? "" : line.front().words) + "|";
        }
        return lines;
    }
    // How much ink lies left of `x`.
    long ink_before(std::string_view words, float x) {
        const Capture drawn = staged::drawing(screen, [&](Canvas& canvas) {
            canvas.set_clip(Rect{0, 0, 20 + x, 200});
            canvas.text(words, {20, 60}, {.size = 40});
        });
        long sum = 0;
        for (const Rgba pixel : drawn.pixels) {
            sum += pixel.red;
        }
        return sum;
    }

    staged::Screen screen{640, 360};
};

TEST_F(Text, NoScriptIsDrawnAsBoxes) {
    for (const Font font : {Font::regular, Font::bold, Font::name, Font::italic}) {
        // A missing letter's box holds its code, which is as wide for one letter as for another.
        for (const auto& [narrow, wide] :
             {std::pair{"ا", "ش"}, {"ו", "ש"}, {"เ", "ฒ"}, {"र", "ख"}, {"ｱ", "狼"}}) {
            EXPECT_LT(width(narrow, font) * 1.2F, width(wide, font)) << narrow << wide;
        }
        EXPECT_NE(picture("狼", {.size = 60, .font = font}),
                  picture("剣", {.size = 60, .font = font}));
    }
}

TEST_F(Text, LettersJoinAndMarksSitOnTheirLetters) {
    EXPECT_LT(width("ببب"), 3 * width("ب") * 0.8F);
    EXPECT_LT(width("क्ष"), width("क") + width("ष") * 0.6F);
    EXPECT_FLOAT_EQ(width("ที่"), width("ท"));
    EXPECT_NE(picture("ที่"), picture("ท"));
    EXPECT_EQ(picture("ببب", {.size = 60, .tracking = 9}), picture("ببب")) << "never spaced apart";
    EXPECT_EQ(picture("Zoe\u0308", {.size = 60, .font = Font::name}),
              picture("Zoë", {.size = 60, .font = Font::name}));
}

TEST_F(Text, ArabicAndHebrewRunFromTheRightWithTheirDigitsInOrder) {
    for (const char* words : {"ذئب 18", "זאב 18"}) {
        // The number comes last, so it is at the left, and there its 1 is first.
        const long one = ink_before("1", width("1"));
        EXPECT_NEAR(ink_before(words, width("1")), one, one / 5.0) << words;
    }
    EXPECT_EQ(direction_of("12 ذئاب!"), Direction::right_to_left);
    EXPECT_EQ(direction_of("ذئب hits دب"), Direction::left_to_right);
    EXPECT_EQ(direction_of("12 / 30"), Direction::neutral);
}

TEST_F(Text, LinesBreakWhereEachScriptAllows) {
    EXPECT_EQ(wrapped("Éowyn guards the bridge\n\nof ice", width("guards the b")),
              "Éowyn |guards the |bridge||of ice|");
    EXPECT_EQ(wrapped("狼が来た。剣を取れ", 4.5F * 40), "狼が来|た。剣を|取れ|")
        << "no stop starts a line";
    EXPECT_EQ(wrapped("หมาป่ากินข้าว", width("หมาป่ากินข้")), "หมาป่ากิน|ข้าว|");
    EXPECT_EQ(wrapped("mmmmm", width("mm") + 1), "mm|mm|m|");
    EXPECT_EQ(wrapped("\xff\xe2", 1), "\ufffd|\ufffd|");
}

TEST_F(Text, AnEllipsisNeverSplitsACharacter) {
    const auto cut = [this](std::string_view words, std::string_view to_fit) {
        return screen.canvas.shorten(words, width(to_fit) + 1, {.size = 40});
    };
    EXPECT_EQ(cut("Bram", "Bram"), "Bram");
    EXPECT_EQ(cut("éééééééééééé", "ééé…"), "ééé…");
    EXPECT_EQ(cut("Old Bram the Bold", "Old …"), "Old…");
    EXPECT_EQ(cut("किकिकिकिकि", "किकिक…"), "किकि…");
    EXPECT_EQ(cut("Bram", ""), "…");
}

TEST_F(Text, NothingInItIsMarkupOrALigature) {
    EXPECT_GT(width("<b>&amp;</b>"), 5 * width("&"));
    EXPECT_NEAR(width("3x9"), width("3") + width("x") + width("9"), 1);
    EXPECT_EQ(picture(std::string_view("a\0b\nc", 5)), picture("a b c"));
}

TEST_F(Text, AFigureInANameIsAsTallAsACapital) {
    const auto top_of = [this](std::string_view words) {
        const Capture drawn = staged::drawing(screen, [&](Canvas& canvas) {
            canvas.text(words, {20, 100}, {.size = 120, .font = Font::name});
        });
        const auto inked =
            std::ranges::find_if(drawn.pixels, [](Rgba pixel) { return pixel.red > 128; });
        return (inked - drawn.pixels.begin()) / drawn.width;
    };
    EXPECT_NEAR(top_of("an 10"), top_of("H"), 2);
}

TEST_F(Text, EachFaceIsItsOwn) {
    EXPECT_LT(width("Ysolde", Font::regular), width("Ysolde", Font::medium));
    EXPECT_LT(width("Ysolde", Font::medium), width("Ysolde", Font::bold));
    EXPECT_LT(width("Ysolde", Font::italic), width("Ysolde", Font::display));
    EXPECT_GT(width("Ysolde", Font::name), width("Ysolde", Font::display) * 1.02F);
}

TEST_F(Text, EndlessAndEverChangingTextsCostBoundedMemory) {
    const auto measure_numbers = [this](int first) {
        for (int number = first; number < first + 10'000; ++number) {
            width(std::to_string(number));
        }
        return mallinfo2().uordblks;
    };
    const std::size_t settled = measure_numbers(0);
    EXPECT_LT(measure_numbers(10'000), settled + 200'000);
    const std::string endless(1U << 20U, 'w');
    EXPECT_TRUE(wrapped(endless, 900).ends_with("…|"));
    EXPECT_EQ(picture(endless), picture(endless.substr(0, 100)));
}

} // namespace
} // namespace riposte::render
