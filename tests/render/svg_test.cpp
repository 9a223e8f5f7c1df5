#include "render/raster/picture.h"
#include "support/files.h"
#include "tests/render/pictures.h"
#include "tests/scratch.h"

#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;

std::string svg_of(const std::string& body) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
           R"( width="40" height="40">)" +
           body + "</svg>";
}

class SvgProps : public testing::Test {
protected:
    // The red in the middle and in a corner of a pack's prop with this body, on black.
    std::pair<int, int> red_of(const std::string& body) {
        const std::string name = "p" + std::to_string(++count_);
        pack_.write("props/" + name + ".svg", svg_of(body));
        pack_.write("props/props.yaml", name + ": {size: [40, 40], ground: [20, 20]}\n");
        screen_.canvas.set_art_folder(pack_.path());
        const Capture seen = drawing(screen_, [&](Canvas& canvas) {
            canvas.prop(name, {640, 360}, 4);
        });
        return {pixel_at(screen_, seen, {640, 360}).red, pixel_at(screen_, seen, {570, 290}).red};
    }

    const ScratchFolder pack_;
    Screen screen_{320, 180};
    int count_ = 0;
};

TEST_F(SvgProps, EveryWayToWriteADiscGivesADisc) {
    for (const char* body : {
             R"(<circle cx="20" cy="20" r="15" fill="red"/>)",
             R"~(<circle cx="20" cy="20" r="15" fill="url(#g)"/>
                 <linearGradient id="g"><stop stop-color="red"/></linearGradient>)~",
             R"~(<clipPath id="c"><circle cx="20" cy="20" r="15"/></clipPath>
                 <rect width="40" height="40" fill="red" clip-path="url(#c)"/>)~",
             R"~(<mask id="m"><circle cx="20" cy="20" r="15" fill="#fff"/></mask>
                 <rect width="40" height="40" fill="red" mask="url(#m)"/>)~",
             R"(<defs><circle id="d" r="15" fill="red"/></defs><use href="#d" x="20" y="20"/>)",
             R"(<!-- a > b <rect width="40" height="40" fill="red"/> -->
                <circle cx="20" cy="20" r="15" fill="red"/>)",
             R"(<style>.a {fill: red}</style><circle class="a" cx="20" cy="20" r="15"/>)",
         }) {
        EXPECT_EQ(red_of(body), std::pair(255, 0)) << body;
    }
}

TEST_F(SvgProps, NestedOpacitiesMultiplyAndAGroupFadesAsOne) {
    const std::string disc = R"(<circle cx="20" cy="20" r="15" fill="red"/>)";
    EXPECT_NEAR(red_of(R"(<g opacity=".5"><g opacity=".5">)" + disc + disc + "</g></g>").first, 64,
                2);
}

TEST_F(SvgProps, AFiguresPartsAreDrawnTheSameWay) {
    pack_.write("figures/hero.yaml", read_file("assets/figures/bandit.yaml", 1 << 20));
    pack_.write("figures/hero.svg", R"(<svg width="224" height="115"><use href="#all"/>
        <defs><rect id="all" width="224" height="115" fill="red"/></defs></svg>)");
    screen_.canvas.set_art_folder(pack_.path());
    const Capture seen = drawing(screen_, [](Canvas& canvas) {
        canvas.figure({.figure = "hero"}, {640, 600}, 4);
    });
    EXPECT_EQ(pixel_at(screen_, seen, {640, 400}), rgb(0xff0000));
}

TEST_F(SvgProps, NoOtherFileIsRead) {
    const std::string square = R"(<rect id="s" width="40" height="40" fill="red"/>)";
    pack_.write("props/other.svg", svg_of(square));
    pack_.write("props/other.css", "rect {fill: red}");
    ASSERT_EQ(red_of(square).first, 255);
    for (const std::string& folder : {std::string{}, "file://" + pack_.path() + "/props/"}) {
        for (const std::string& body :
             {R"(<image width="40" height="40" href=")" + folder + R"(other.svg"/>)",
              R"(<use href=")" + folder + R"(other.svg#s"/>)",
              R"(<include xmlns="http://www.w3.org/2001/XInclude" href=")" + folder +
                  R"(other.svg"/>)",
              R"(<style>@import ")" + folder +
                  R"(other.css";</style><rect width="40" height="40"/>)"}) {
            EXPECT_EQ(red_of(body).first, 0) << body;
        }
    }
}

TEST_F(SvgProps, OneThatWouldTakeGigabytesIsRefusedByName) {
    red_of(R"~(<pattern id="p" width="30000" height="30000" patternUnits="userSpaceOnUse">
                <rect width="30000" height="30000" fill="red"/></pattern>
               <rect width="40" height="40" fill="url(#p)"/>)~");
    const std::vector<std::string> problems = screen_.canvas.drain_art_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_TRUE(problems[0].starts_with(pack_.path() + "/props/p1.svg: ")) << problems[0];
}

TEST(SvgProblem, SaysWhyAPictureCannotBeDrawnOrLacksAPart) {
    const std::string left = svg_of(R"(<rect width="20" height="40"/>)");
    EXPECT_EQ(picture_problem(left, {40, 40}, {{"arm", {0, 0, 20, 40}}}), "");
    EXPECT_EQ(picture_problem(left, {40, 40}, {{"arm", {0, 0, 20, 40}}, {"leg", {20, 0, 90, 90}}}),
              "draws nothing in the rect of part 'leg'");
    EXPECT_EQ(picture_problem(svg_of(""), {40, 40}), "draws nothing");
    EXPECT_EQ(picture_problem("", {40, 40}), "is not an SVG picture: it is empty");
    const std::string unclosed = picture_problem(svg_of("\n\n<g>"), {40, 40});
    EXPECT_NE(unclosed.find("line 3"), std::string::npos) << unclosed;
}

} // namespace
} // namespace riposte::render
