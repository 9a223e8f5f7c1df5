// A designer's own PNG files and sprite sheets.
#include "render/art/sprite_sheet.h"
#include "render/raster/picture.h"

#include "support/files.h"
#include "support/lists.h"
#include "support/text.h"
#include "tests/render/acted.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"

#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

using namespace staged;

constexpr Spot strip_size{96, 16};

// Each band of 8 columns is a red of its own, chequered with blue.
std::string banded_png(Spot size) {
    Capture picture{size.x, size.y, {}};
    for (int index = 0; index < size.x * size.y; ++index) {
        const int x = index % size.x;
        picture.pixels.push_back({static_cast<std::uint8_t>(x / 8 * 20 + 20), 0,
                                  static_cast<std::uint8_t>((x + index / size.x) % 2 * 255)});
    }
    return encode_png(picture);
}

std::string sheet_json(const std::string& layout) {
    return read_file("tests/render/sheets/" + layout + ".json", mebibyte);
}

TEST(SpriteSheets, AHashAndAnArrayReadAlike) {
    for (const char* layout : {"hash", "array"}) {
        const SpriteSheet sheet = read_sprite_sheet(sheet_json(layout), strip_size);
        ASSERT_EQ(sheet.frames.size(), 12U);
        EXPECT_EQ(sheet.frames[10].source.x, 80) << "frame 10 sorts before frame 2 by name";
        EXPECT_EQ(sheet.frames[7].corner, Point(20, 10));
        EXPECT_EQ(sheet.clips, (ByName<Clip>{{"idle", {0, 1}},
                                             {"run", {2, 3, 4, 5, 4, 3}},
                                             {"strike", {7, 6}},
                                             {"bash", {8}},
                                             {"fall", {9, 10, 11}}}));
        const Clip& idle = sheet.clips.at("idle");
        EXPECT_EQ(std::tuple(sheet.frame_at(idle, 99), sheet.frame_at(idle, 100),
                             sheet.milliseconds_of(idle)),
                  std::tuple(0U, 1U, 300));
    }
    const std::string back = replace_all(sheet_json("array"), "pingpong", "pingpong_reverse");
    EXPECT_EQ(read_sprite_sheet(back, strip_size).clips.at("run"), (Clip{5, 4, 3, 2, 3, 4}));
}

TEST(SpriteSheets, AHashGoesByItsFramesNumbersOrElseByItsOrder) {
    const auto first_of = [](const std::string& one, const std::string& other) {
        const std::string rest = R"(, "y": 0, "w": 8, "h": 8}})";
        return read_sprite_sheet(R"({"frames": {")" + one + R"(": {"frame": {"x": 0)" + rest +
                                     R"(, ")" + other + R"(": {"frame": {"x": 8)" + rest + "}}",
                                 strip_size)
            .frames[0]
            .source.x;
    };
    EXPECT_EQ(first_of("knight 10.ase", "knight 9.ase"), 8);
    EXPECT_EQ(first_of("walk 1", "idle 0"), 0);
}

TEST(SpriteSheets, ARefusalNamesItsCause) {
    for (const auto& [from, to, cause] : std::vector<std::array<const char*, 3>>{
             {R"("x": 88)", R"("x": 89)", "frame 11 reaches outside the PNG"},
             {R"("w": 96)", R"("w": 64)", "for a PNG of 64 by 16 pixels, not 96 by 16"},
             {R"("to": 11)", R"("to": 12)",
              "tag 'Death': \"to\" must be a whole number from 0 to 11"},
             {R"("rotated": false)", R"("rotated": true)", "frame 0 is rotated"},
             {"pingpong", "sideways", "tag 'Walk': \"direction\" must be"},
             {"knight 3.", "knight 2.", "two frames have the same name"},
             {R"("frames")", R"("cels")", "no sheet from Aseprite"},
             {R"("meta":)", R"("meta")", "line 99"}}) {
        const std::string json = replace_all(sheet_json("hash"), from, to);
        EXPECT_TRUE(mentions(refusal_of([&] { read_sprite_sheet(json, strip_size); }), cause));
    }
}

TEST(SpriteSheets, EachMotionPlaysItsTagInHardSquares) {
    const ScratchFolder pack;
    pack.write("figures/hero.png", banded_png(strip_size));
    pack.write("figures/hero.json", sheet_json("hash"));
    Acted play;
    play.art.set_pack_folder(pack.path(), {});
    play.pass(1);
    const Actor& hero = play.actor(0);
    const Image idle = play.art.assemble(*hero.model, hero.pose, {});
    EXPECT_EQ(std::set(idle.pixels.begin(), idle.pixels.end()),
              (std::set<Pixel>{0, 0xff140000, 0xff1400ff}));
    EXPECT_EQ(std::ranges::count(idle.pixels, 0xff140000), 8 * 16 * 7 * 7 / 2);
    EXPECT_NE(idle.row(idle.anchor.y - 1)[idle.anchor.x], 0U) << "it stands on the ground";
    EXPECT_EQ(idle.row(idle.anchor.y)[idle.anchor.x], 0U);

    play.pass(1, {cue(sim::CueKind::swing, 1, play.hero(), play.foe())});
    EXPECT_EQ(std::tuple(hero.pose.frame, hero.pose.tilt), std::tuple(7U, 0));
    play.pass(20);
    play.pass(1, {cue(sim::CueKind::hit, 2, play.foe(), play.hero())});
    EXPECT_LT(hero.pose.tilt, -10) << "with no tag for a flinch, it leans";
    play.hero().presence = sim::Presence::down;
    play.pass(90);
    EXPECT_EQ(hero.pose.frame, 11U);
    EXPECT_EQ(play.art.drain_problems(), std::vector<std::string>{});
}

TEST(Png, StandsWhereverAnSvgCan) {
    const ScratchFolder pack;
    for (const char* name : {"icons/a.png", "props/a.PNG", "portraits/a.png", "maps/a.png",
                             "figures/whole.png", "figures/cut.png", "figures/gear/stick.png"}) {
        pack.write(name, banded_png({16, 16}));
    }
    pack.write("props/props.yaml", "a: {size: [64, 64], ground: [32, 64]}");
    const std::string part = ": {rect: [0, 0, 32, 32], pivot: [16, 16]}}";
    pack.write("figures/cut.yaml", "size: [64, 64]\nrig: humanoid\nparts: {torso" + part);
    pack.write("figures/gear/stick.yaml", "size: [64, 64]\nrig: humanoid\nparts: {weapon" + part);
    pack.write("figures/whole.yaml", "height: 48");
    Art art("assets");
    art.set_pack_folder(pack.path(), {});
    const Image icon = art.icon("a", 64);
    EXPECT_EQ(std::set(icon.pixels.begin(), icon.pixels.end()).size(), 4U) << "no colour is mixed";
    EXPECT_EQ(art.picture(*art.prop("a"), 1).size(), Spot(64, 64));
    EXPECT_EQ(art.large_picture("portraits", "a", {90, 80}).size(), Spot(80, 80));
    EXPECT_EQ(art.large_picture("maps", "a", {8, 9}).size(), Spot(8, 8));
    EXPECT_EQ(art.model({.figure = "whole"})->height, 48);
    const auto cut = art.model({.figure = "cut"}, {.held = "stick"});
    EXPECT_EQ(cut->sheets.back().path, pack / "figures/gear/stick.png");
    EXPECT_GT(art.assemble(*cut, cut->pose(Stance::idle), {}).width, 32);
    EXPECT_EQ(art.drain_problems(), std::vector<std::string>{});
}

TEST(Png, OneThatCannotBeDrawnSaysWhy) {
    const auto problem = [](const std::string& bytes) {
        return picture_problem(bytes, {16, 16}, {}, PictureFormat::png);
    };
    const std::string sound = banded_png({16, 16});
    EXPECT_EQ(problem(sound), "");
    EXPECT_TRUE(mentions(problem(banded_png({4097, 1})), "is 4097 by 1 pixels"));
    EXPECT_TRUE(mentions(problem(sound.substr(0, sound.size() / 2)), "damaged"));
    EXPECT_TRUE(mentions(problem("\xff\xd8\xff"), "is not a PNG picture"));
}

TEST(Png, AFileThatWillNotBeUsedIsNamedWithTheReason) {
    const ScratchFolder pack;
    for (const char* name :
         {"icons/a.jpg", "icons/b.png", "icons/b.svg", "icons/more/c.png", "figures/d.aseprite",
          "figures/e.json", "props/f.png", "props/g.yaml", "portraits/h.json", "icons/.hidden"}) {
        pack.write(name, "");
    }
    pack.write("figures/hero.png", banded_png(strip_size));
    pack.write("figures/hero.json", replace_all(sheet_json("array"), "bash", "brase"));
    Art art("assets");
    art.set_pack_folder(pack.path(), {});
    art.model({.figure = "hero"});
    const std::vector<std::string> problems = art.drain_problems();
    EXPECT_EQ(problems.size(), 9U);
    for (const char* words :
         {"a.jpg: error: this file is not read, since a picture must be an SVG or a PNG",
          "b.png: error: this file is not used, since b.svg has the same name",
          "more: error: this file is a folder", "d.aseprite: error: this file is Aseprite's own",
          "e.json: error: this file has no e.png", "f.png: error: this file is not used",
          "g.yaml: error: this file is not read", "h.json: error: this file is not read",
          "tag 'brase', which names no motion and is not played; did you mean 'brace'?"}) {
        EXPECT_TRUE(mentions(joined(problems, "\n"), words));
    }
}

} // namespace
} // namespace riposte::render
