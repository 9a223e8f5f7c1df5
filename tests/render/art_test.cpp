#include "tests/render/pictures.h"
#include "tests/scratch.h"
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
    EXPECT_EQ(screen.canvas.take_art_problems(), std::vector<std::string>{});
}

TEST(Art, APacksOwnFigureComesFirstAndABrokenOneFallsBackToItsRoleWithAReason) {
    const ScratchFolder pack;
    pack.write("figures/typo.yaml", "rig: humanoid\nsize: [10, ten]\n");
    fs::copy_file("assets/figures/ronin.yaml", pack / "figures/hero.yaml");
    fs::copy_file("assets/figures/ronin.svg", pack / "figures/hero.svg");
    Screen screen{320, 180};
    screen.canvas.set_art_folder(pack.path());

    EXPECT_EQ(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
    const std::size_t ogre = look_of(screen, {.figure = "ogre"});
    for (const char* name : {"typo", "absent", "../figures/ronin"}) {
        EXPECT_EQ(look_of(screen, {.figure = name, .role = sim::Role::brute}), ogre) << name;
    }
    const std::vector<std::string> problems = screen.canvas.take_art_problems();
    ASSERT_EQ(problems.size(), 3U);
    EXPECT_NE(problems[0].find("typo.yaml: line 2: 'ten' is not a number"), std::string::npos)
        << problems[0];

    fs::remove_all(pack.path());
    screen.canvas.set_art_folder(pack.path());
    EXPECT_NE(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
}

TEST(Art, AShippedWorldsFigureIsFoundOutsideThatWorld) {
    Screen screen{320, 180};
    EXPECT_NE(look_of(screen, {.figure = "ranger"}), look_of(screen, {}));
    EXPECT_EQ(screen.canvas.take_art_problems(), std::vector<std::string>{});
}

TEST(Art, APropWithAMistakeIsNamedWithItsRangeAndSparesThoseAfterIt) {
    const ScratchFolder pack;
    pack.write("props/props.yaml", "pail: {size: [0, 9], ground: [4, 8]}\n"
                                   "well: {size: [80, 96], ground: [40, 82]}\n");
    fs::copy_file("assets/props/crate.svg", pack / "props/well.svg");
    Screen screen{320, 180};
    screen.canvas.set_art_folder(pack.path());
    EXPECT_TRUE(screen.canvas.prop("well", {640, 360}));
    EXPECT_EQ(
        screen.canvas.take_art_problems(),
        std::vector{pack.path() + "/props/props.yaml: line 1: '0' is not a number from 1 to 1024"});
}

} // namespace
} // namespace riposte::render
