#include "render/art/art_files.h"
#include "support/lists.h"
#include "tests/render/pictures.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"
#include <filesystem>
#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

namespace fs = std::filesystem;
using namespace staged;

std::size_t look_of(Screen& screen, const sim::ActorLook& actor) {
    return fingerprint(drawing(screen, [&](Canvas& canvas) {
        canvas.figure(actor, {640, 600}, 3);
    }));
}

TEST(Art, EveryShippedFigureAndPropLoadsAndLooksLikeNoOther) {
    Screen screen{320, 180};
    std::set<std::size_t> looks{fingerprint(drawing(screen, [](Canvas&) {}))};
    for (const auto& file : fs::directory_iterator{"assets/figures"}) {
        if (file.path().extension() == ".yaml") {
            EXPECT_TRUE(looks.insert(look_of(screen, {.figure = file.path().stem()})).second)
                << file.path();
        }
    }
    for (const auto& file : fs::directory_iterator{"assets/props"}) {
        if (file.path().extension() == ".svg") {
            const Capture prop = drawing(screen, [&](Canvas& canvas) {
                canvas.prop(file.path().stem().string(), {640, 600}, 2);
            });
            EXPECT_TRUE(looks.insert(fingerprint(prop)).second) << file.path();
        }
    }
    EXPECT_GT(looks.size(), 80U);
    EXPECT_EQ(screen.canvas.drain_art_problems(), std::vector<std::string>{});
}

TEST(Art, APacksOwnFigureComesFirstAndABrokenOneFallsBackToItsRoleWithAReason) {
    const ScratchFolder pack;
    pack.write("figures/typo.yaml", "rig: humanoid\nsize: [10, ten]\n");
    fs::copy_file("assets/figures/ronin.svg", pack / "figures/typo.svg");
    fs::copy_file("assets/figures/ronin.yaml", pack / "figures/hero.yaml");
    fs::copy_file("assets/figures/ronin.svg", pack / "figures/hero.svg");
    Screen screen{320, 180};
    screen.canvas.set_art_folder(pack.path());

    EXPECT_EQ(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
    const std::size_t ogre = look_of(screen, {.figure = "ogre"});
    for (const char* name : {"typo", "absent", "../figures/ronin"}) {
        EXPECT_EQ(look_of(screen, {.figure = name, .role = sim::Role::brute}), ogre) << name;
    }
    EXPECT_TRUE(
        mentions(joined(screen.canvas.drain_art_problems(), "\n"),
                 "typo.yaml:2:12: error: size.2: expected a number from 1 to 1024, not 'ten'"));

    fs::remove_all(pack.path());
    screen.canvas.set_art_folder(pack.path());
    EXPECT_NE(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
}

TEST(Art, AShippedWorldsFigureIsFoundOutsideThatWorld) {
    Screen screen{320, 180};
    EXPECT_NE(look_of(screen, {.figure = "ranger"}), look_of(screen, {}));
    EXPECT_EQ(screen.canvas.drain_art_problems(), std::vector<std::string>{});
}

TEST(Art, APropWithAMistakeIsNamedWithItsRangeAndSparesThoseAfterIt) {
    const ScratchFolder pack;
    pack.write("props/props.yaml", "pail: {size: [0, 9], ground: [4, 8]}\n"
                                   "well: {size: [80, 96], ground: [40, 82]}\n");
    fs::copy_file("assets/props/crate.svg", pack / "props/well.svg");
    fs::copy_file("assets/props/crate.svg", pack / "props/pail.svg");
    Screen screen{320, 180};
    screen.canvas.set_art_folder(pack.path());
    EXPECT_TRUE(screen.canvas.prop("well", {640, 360}));
    EXPECT_EQ(screen.canvas.drain_art_problems(),
              std::vector{pack.path() + "/props/props.yaml:1:15: error: pail.size.1: expected a "
                                        "number from 1 to 1024, not '0'"});
}

TEST(Art, AFigureThatWouldBeInvisibleGivesWayToTheGamesOwn) {
    const ScratchFolder pack;
    for (const std::string name : {"blank", "ogre", "partless"}) {
        pack.write("figures/" + name + ".yaml",
                   "rig: humanoid\nsize: [200, 100]\nparts:\n  " +
                       std::string(name == "partless" ? "trso" : "torso") +
                       ": {rect: [0, 0, 9, 9], pivot: [0, 0]}");
        pack.write(
            "figures/" + name + ".svg",
            std::string(R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">)") +
                (name == "blank" ? "" : R"(<rect x="50" width="9" height="9"/>)") + "</svg>");
    }
    Screen screen{320, 180};
    const std::size_t ogre = look_of(screen, {.figure = "ogre"});
    screen.canvas.set_art_folder(pack.path());
    for (const char* name : {"blank", "ogre", "partless"}) {
        EXPECT_EQ(look_of(screen, {.figure = name, .role = sim::Role::brute}), ogre) << name;
    }
}

TEST(Art, FilesAreReadAsPeopleSaveThem) {
    const ScratchFolder pack;
    pack.write("props/props.YML",
               "\uFEFFbase: &base {size: ['80', +96], Ground: [40, 82]}\r\n"
               "well: {<<: *base, flat: True, unlit: yes, wall: FALSE, note: mine}\r\n");
    fs::copy_file("assets/props/crate.svg", pack / "props/well.SVG");
    ArtFiles files("assets");
    files.set_pack_folder(pack.path());
    const Prop& well = files.props().at("well");
    EXPECT_EQ(std::tuple(well.flat, well.unlit, well.on_wall, well.size.y),
              std::tuple(true, true, false, 96));
    EXPECT_EQ(well.path, pack / "props/well.SVG");
}

TEST(Art, AUsedPacksArtIsFoundUnderItsIdAndCollidesWithNoOther) {
    const ScratchFolder packs;
    for (const std::string pack : {"own", "left", "right"}) {
        packs.write(pack + "/props/props.yaml", "crate: {size: [80, 96], ground: [40, 82]}");
        fs::copy_file("assets/props/crate.svg", packs / (pack + "/props/crate.svg"));
        packs.write(pack + "/icons/maneuver_cut.svg", "");
    }
    for (const std::string kind : {".yaml", ".svg"}) {
        fs::create_directories(packs / "left/figures");
        fs::copy_file("assets/figures/ronin" + kind, packs / ("left/figures/ogre" + kind));
    }
    ArtFiles files("assets");
    files.set_pack_folder(packs / "own");
    files.add_used_packs({{"left", packs / "left"}, {"right", packs / "right"}, {"absent", ""}});
    EXPECT_EQ(files.props().at("crate").path, packs / "own/props/crate.svg");
    EXPECT_EQ(files.props().at("right/crate").path, packs / "right/props/crate.svg");
    EXPECT_EQ(files.props().at("absent/crate").path, "assets/props/crate.svg");
    EXPECT_EQ(files.icons().at("maneuver_left/cut").front(), packs / "left/icons/maneuver_cut.svg");
    EXPECT_EQ(files.figure("left/ogre")->sheets.front().path, packs / "left/figures/ogre.svg");
    EXPECT_EQ(files.figure("right/ogre")->sheets.front().path, "assets/figures/ogre.svg");
    EXPECT_EQ(files.figure("ogre")->sheets.front().path, "assets/figures/ogre.svg");
}

TEST(Art, AFolderHoldsAThousandFilesOfFourMebibytes) {
    const ScratchFolder pack;
    for (int icon = 0; icon <= 1001; ++icon) {
        pack.write("icons/" + std::to_string(10'000 + icon) + ".svg", "");
    }
    fs::resize_file(pack / "icons/10000.svg", (4U << 20U) + 1);
    ArtFiles files("assets");
    files.set_pack_folder(pack.path());
    EXPECT_TRUE(files.icons().contains("11000"));
    const yaml::Diagnostics mistakes = files.drain_mistakes();
    ASSERT_EQ(mistakes.size(), 2U);
    EXPECT_TRUE(mentions(to_text(mistakes[0]),
                         "10000.svg: error: this is no ordinary file of at most 4 MiB"));
    EXPECT_TRUE(
        mentions(to_text(mistakes[1]), "11001.svg: error: this folder may have 1000 files"));
}

} // namespace
} // namespace riposte::render
