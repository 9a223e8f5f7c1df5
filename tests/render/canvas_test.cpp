#include "tests/render/staged.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

namespace fs = std::filesystem;
using staged::Screen;

template <class Draw> Capture drawing(Screen& screen, const Draw& draw) {
    screen.canvas.begin_frame();
    screen.canvas.fill(whole_screen, rgb(0));
    draw(screen.canvas);
    return screen.canvas.capture();
}

// In square logical units.
double white_area(const Screen& screen, const Capture& capture) {
    double sum = 0;
    for (const Rgba pixel : capture.pixels) {
        sum += pixel.red / 255.0;
    }
    return sum / screen.canvas.scale() / screen.canvas.scale();
}

std::size_t fingerprint(const Capture& capture) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(capture.pixels.data()),
                                          capture.pixels.size() * sizeof(Rgba)});
}

std::size_t look_of(Screen& screen, const sim::ActorLook& actor) {
    return fingerprint(drawing(screen, [&](Canvas& canvas) {
        canvas.figure(actor, {640, 600}, 3);
    }));
}

TEST(Canvas, AShapeCoversItsTrueAreaAtAnyScale) {
    for (const int height : {360, 1080}) {
        Screen screen{height * 16 / 9, height};
        const Path disc = ellipse_path({300.3F, 200.7F}, {100, 100});
        EXPECT_NEAR(
            white_area(screen, drawing(screen, [&](Canvas& canvas) { canvas.fill(disc, Rgba{}); })),
            31'416, 250);
        EXPECT_NEAR(
            white_area(screen,
                       drawing(screen, [&](Canvas& canvas) { canvas.outline(disc, 6, Rgba{}); })),
            3770, 60);
    }
}

TEST(Canvas, NothingIsDrawnOutsideTheClip) {
    Screen screen{640, 360};
    const auto area_within = [&](Rect clip) {
        return white_area(screen, drawing(screen, [&](Canvas& canvas) {
                              canvas.set_clip(clip);
                              canvas.fill(rounded_path(whole_screen, 4), Rgba{});
                          }));
    };
    EXPECT_NEAR(area_within({100, 100, 200, 50}), 10'000, 100);
    EXPECT_EQ(area_within({100, 100, 0, 50}), 0);
}

TEST(Canvas, WrappedAndShortenedWordsFitAndLoseNoLetter) {
    const Screen screen{320, 180};
    const Canvas& canvas = screen.canvas;
    const std::vector<std::string> lines =
        canvas.wrap("Éowyn guards the bridge\n\nÜbermäßigerweiseunumbrechbar", 90, {});
    std::string joined;
    for (const std::string& line : lines) {
        EXPECT_LE(canvas.measure(line, {}), 90.01);
        joined += line + "|";
    }
    EXPECT_TRUE(joined.starts_with("Éowyn|guards the|bridge||Über")) << joined;
    std::erase(joined, '|');
    EXPECT_TRUE(joined.ends_with("Übermäßigerweiseunumbrechbar"));

    EXPECT_EQ(canvas.shorten("Bram", 90, {}), "Bram");
    EXPECT_EQ(canvas.shorten("éééééééééééé", canvas.measure("ééé…", {}) + 1, {}), "ééé…");
    EXPECT_EQ(canvas.wrap("\xff\xe2\x82", 1, {}).size(), 2U);
}

TEST(Canvas, WithoutItsAssetsItSaysWhichFileIsMissing) {
    const Offscreen memory{16, 16};
    try {
        const Canvas canvas{memory.renderer(), "nowhere"};
        FAIL();
    } catch (const std::runtime_error& error) {
        EXPECT_STREQ(error.what(), "nowhere/poses.yaml: cannot be read");
    }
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
    const fs::path pack = fs::path{testing::TempDir()} / ("pâck art " + std::to_string(getpid()));
    fs::create_directories(pack / "figures");
    fs::copy_file("assets/figures/ronin.yaml", pack / "figures/hero.yaml");
    fs::copy_file("assets/figures/ronin.svg", pack / "figures/hero.svg");
    std::ofstream{pack / "figures/typo.yaml"} << "rig: humanoid\nsize: [10, ten]\n";
    Screen screen{320, 180};
    screen.canvas.set_art_folder(pack);

    EXPECT_EQ(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
    const std::size_t ogre = look_of(screen, {.figure = "ogre"});
    for (const char* name : {"typo", "absent", "../figures/ronin"}) {
        EXPECT_EQ(look_of(screen, {.figure = name, .role = sim::Role::brute}), ogre) << name;
    }
    const std::vector<std::string> problems = screen.canvas.take_art_problems();
    ASSERT_EQ(problems.size(), 3U);
    EXPECT_NE(problems[0].find("typo.yaml: line 2: 'ten' is not a number"), std::string::npos)
        << problems[0];

    fs::remove_all(pack);
    screen.canvas.set_art_folder(pack);
    EXPECT_NE(look_of(screen, {.figure = "hero"}), look_of(screen, {.figure = "ronin"}));
}

TEST(Art, AShippedWorldsFigureIsFoundOutsideThatWorld) {
    Screen screen{320, 180};
    EXPECT_NE(look_of(screen, {.figure = "ranger"}), look_of(screen, {}));
    EXPECT_EQ(screen.canvas.take_art_problems(), std::vector<std::string>{});
}

class Rooms : public testing::Test {
protected:
    // Each look must differ from every one before it.
    void expect_new_look(const sim::Room& room, const sim::RoomLook& look, std::string_view what) {
        stage_.rooms = {room};
        stage_.room_looks = {look};
        screen_.scene.set_stage(stage_);
        screen_.scene.feed(now_);
        EXPECT_TRUE(seen_.insert(fingerprint(screen_.capture())).second) << what;
        EXPECT_EQ(screen_.canvas.take_art_problems(), std::vector<std::string>{});
    }

    Screen screen_{320, 180};
    sim::Stage stage_ = staged::stage();
    sim::Choreography now_ = staged::duel();
    std::set<std::size_t> seen_;
};

TEST_F(Rooms, EveryFloorAndWallHasALookOfItsOwn) {
    sim::Room room = stage_.rooms[0];
    room.obstacles.push_back(
        {{staged::metres(2, 2), staged::metres(4, 3)}, sim::ObstacleKind::prop});
    for (std::size_t floor = 0; floor < sim::count_of<sim::FloorStyle>; ++floor) {
        for (std::size_t wall = 0; wall < sim::count_of<sim::WallStyle>; ++wall) {
            expect_new_look(
                room, {static_cast<sim::FloorStyle>(floor), static_cast<sim::WallStyle>(wall)},
                "styles");
        }
    }
}

TEST_F(Rooms, EveryTagHazardAndObstacleHasALookOfItsOwn) {
    const sim::Box box{staged::metres(2, 2), staged::metres(6, 5)};
    expect_new_look({}, {}, "plain");
    for (std::size_t tag = 0; tag < sim::count_of<sim::Terrain>; ++tag) {
        const auto terrain = static_cast<sim::Terrain>(tag);
        expect_new_look({.zones = {{.area = sim::rectangle_area(box),
                                    .tags = sim::Flags<sim::Terrain>::of(terrain)}}},
                        {}, sim::name_of(terrain));
    }
    for (std::size_t style = 0; style < sim::count_of<sim::HazardStyle>; ++style) {
        stage_.hazards = {{.style = static_cast<sim::HazardStyle>(style)}};
        expect_new_look({.zones = {{.area = sim::rectangle_area(box), .hazard = {0}}}}, {},
                        "hazard");
    }
    for (std::size_t kind = 0; kind < sim::count_of<sim::ObstacleKind>; ++kind) {
        expect_new_look({.obstacles = {{box, static_cast<sim::ObstacleKind>(kind)}}}, {},
                        "obstacle");
    }
}

TEST_F(Rooms, ADoorOnAnyEdgeShowsWhetherItIsLockedAndAFixtureWhetherItIsUsed) {
    for (const sim::Vec2 place : {staged::metres(5, 0), staged::metres(0, 5), staged::metres(20, 5),
                                  staged::metres(5, 12)}) {
        for (const bool unlocked : {false, true}) {
            now_.rooms[0].unlocked = unlocked;
            expect_new_look({.doors = {{.position = place, .locked = true}}}, {}, "door");
        }
    }
    for (const sim::FixtureKind kind : {sim::FixtureKind::lever, sim::FixtureKind::brazier}) {
        for (const int used : {0, 1}) {
            now_.rooms[0].fixtures_used = static_cast<std::uint16_t>(used);
            expect_new_look({.fixtures = {{kind, staged::metres(4, 4)}}}, {}, "fixture");
        }
    }
}

} // namespace
} // namespace riposte::render
