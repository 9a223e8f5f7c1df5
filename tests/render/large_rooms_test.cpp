// What a room costs follows the window and not the room. These count pixels and bytes; render_bench
// measures time.
#include "render/art/art.h"
#include "render/raster/textures.h"
#include "render/rooms/room_picture.h"
#include "tests/render/pictures.h"
#include "tests/scratch.h"

#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

using namespace staged;

void enter(Screen& screen, const sim::Room& room, sim::Vec2 place, const sim::RoomLook& look = {},
           const std::string& art_folder = {}) {
    sim::Stage dressed = stage();
    dressed.art_folder = art_folder;
    dressed.rooms = {room};
    dressed.room_looks = {look};
    screen.scene.set_stage(dressed);
    screen.scene.set_options({.camera_percent = 0}); // the widest view
    screen.scene.feed(shifted(duel(), place - duel().figures[0].position));
}

std::size_t bytes_for(const sim::Room& room, sim::Vec2 place, const sim::RoomLook& look = {},
                      const std::string& art_folder = {}) {
    Screen screen{640, 360};
    enter(screen, room, place, look, art_folder);
    screen.draw();
    return screen.canvas.textures().bytes_held();
}

TEST(LargeRoom, ItsFarCornerIsPaintedAndSoIsWhatStandsThere) {
    Screen screen{320, 180};
    sim::Room room{.size = metres(300, 300)};
    enter(screen, room, metres(292, 296));
    const Capture bare = screen.capture();
    EXPECT_GT(pixel_at(screen, bare, screen.scene.to_screen(metres(288, 293))).red, 25);
    room.obstacles = {{{metres(286, 292), metres(289, 294)}, sim::ObstacleKind::wall}};
    enter(screen, room, metres(292, 296));
    EXPECT_NE(fingerprint(screen.capture()), fingerprint(bare));
}

TEST(LargeRoom, CrossingItHoldsUnderTwiceTheBytesOfASmallOne) {
    const std::size_t small = bytes_for({}, metres(8, 6));
    Screen screen{640, 360};
    enter(screen, {.size = metres(300, 300)}, metres(100, 100));
    // Cutting to each place keeps the figures in one pose, so that only the ground can add up.
    for (int stride = 0; stride < 40; ++stride) {
        screen.scene.restart();
        screen.scene.feed(shifted(duel(), metres(100 + stride, 100 + stride)));
        screen.draw();
        ASSERT_LT(screen.canvas.textures().bytes_held(), 2 * small) << stride;
    }
}

TEST(LargeRoom, AnObstacleOrAZoneAsLargeAsItCostsAFewScreens) {
    const std::size_t small = bytes_for({}, metres(8, 6));
    const sim::Box all{metres(0, 0), metres(300, 150)};
    for (std::size_t kind = 0; kind < sim::count_of<sim::ObstacleKind>; ++kind) {
        const sim::Room room{.size = metres(300, 300),
                             .obstacles = {{all, static_cast<sim::ObstacleKind>(kind)}}};
        EXPECT_LT(bytes_for(room, metres(250, 151)), 3 * small) << kind;
    }
    const sim::Room room{.size = metres(300, 300),
                         .zones = {{.area = sim::rectangle_area(all), .tags = {0xffff}}}};
    EXPECT_LT(bytes_for(room, metres(250, 100)), 3 * small);
}

TEST(Tiles, AtAWalkEachIsPaintedOnceAndNoFramePaintsMoreThanOne) {
    for (const Point pace : {Point{3.6F, 0}, Point{0, -2.2F}, Point{-2.5F, 1.5F}}) {
        Screen screen{1280, 720};
        std::set<std::pair<int, int>> painted;
        const TiledPicture ground{Key{}, {0, 0, 18'000, 10'800}, [&](Image& tile, float) {
                                      EXPECT_TRUE(
                                          painted.emplace(tile.anchor.x, tile.anchor.y).second);
                                  }};
        screen.canvas.begin_frame();
        screen.canvas.set_clip(Rect{}); // nothing need be blended
        for (int frame = -40; frame < 200; ++frame) {
            const std::size_t before = painted.size();
            draw_tiled(screen.canvas.textures(), ground,
                       Point{-5000} - pace * static_cast<float>(std::max(frame, 0)));
            ASSERT_TRUE(frame < 0 || painted.size() - before <= 1) << frame;
        }
    }
}

// Something of every kind, so that every brush is used.
sim::Room furnished_room(std::size_t variant) {
    sim::Room room{.tags = sim::Flags<sim::Terrain>::of(variant % 2 == 0 ? sim::Terrain::slick
                                                                         : sim::Terrain::cramped),
                   .doors = {{.position = metres(5, 0)}, {.position = metres(0, 6)}}};
    room.obstacles = {{{metres(16, 0), metres(19, 5)}, sim::ObstacleKind::water},
                      {{metres(16, 7), metres(19, 12)}, sim::ObstacleKind::pit}};
    room.zones = {{.area = sim::rectangle_area({metres(1, 1), metres(7, 5)}), .hazard = {0}},
                  {.area = sim::rectangle_area({metres(1, 7), metres(7, 11)}), .tags = {0xffff}}};
    return room;
}

int levels_apart(Pixel a, Pixel b) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        most = std::max(most, std::abs(static_cast<int>(a >> shift & 255U) -
                                       static_cast<int>(b >> shift & 255U)));
    }
    return most;
}

TEST(Tiles, TogetherTheyAreThePictureThatIsPaintedWhole) {
    Art art{"assets"};
    sim::Stage dressed = stage();
    for (std::size_t style = 0; style < sim::count_of<sim::FloorStyle>; ++style) {
        dressed.hazards = {
            {.style = static_cast<sim::HazardStyle>(style % sim::count_of<sim::HazardStyle>)}};
        const RoomPicture room =
            lay_out_room(art, dressed, furnished_room(style),
                         {static_cast<sim::FloorStyle>(style),
                          static_cast<sim::WallStyle>(style % sim::count_of<sim::WallStyle>)},
                         view_bounds(furnished_room(style).size, whole_screen.size()), 0.5F);
        Image whole{{640, 384}, {20, 100}};
        room.paint_ground(whole, 0.5F);
        int worst = 0;
        for (int index = 0; index < 10 * 6; ++index) {
            const Spot corner = Spot{index % 10, index / 10} * 64;
            Image tile{{64, 64}, whole.anchor - corner};
            room.paint_ground(tile, 0.5F);
            for (int at = 0; at < 64 * 64; ++at) {
                worst = std::max(worst,
                                 levels_apart(tile.pixels[at],
                                              whole.row(corner.y + at / 64)[corner.x + at % 64]));
            }
        }
        EXPECT_LE(worst, 6) << style; // rounding, which lamps magnify
    }
}

class LargeProps : public testing::Test {
protected:
    // A room with `count` props of the largest size, from this many different files.
    sim::RoomLook look_with(int count, int different) {
        std::string list;
        sim::RoomLook look;
        for (int index = 0; index < count; ++index) {
            const std::string name = "p" + std::to_string(index % different);
            look.props.push_back({name, metres(9 + index * 0.1, 11)});
            if (index < different) {
                pack_.write("props/" + name + ".svg", R"(<svg width="1024" height="1024">
                    <rect y="900" width="1024" height="124" fill="#0f0"/></svg>)");
                list += name + ": {size: [1024, 1024], ground: [512, 1024], flat: " +
                        (different > 1 ? "true, unlit: true}\n" : "false}\n");
            }
        }
        pack_.write("props/props.yaml", list);
        return look;
    }

    const ScratchFolder pack_;
};

TEST_F(LargeProps, CopiesShareOnePicture) {
    const std::size_t one = bytes_for({}, metres(8, 6), look_with(1, 1), pack_.path());
    EXPECT_LT(bytes_for({}, metres(8, 6), look_with(30, 1), pack_.path()), one * 11 / 10);
}

TEST_F(LargeProps, OverTheirBudgetTheyAreCoarserButOfTheSameSize) {
    Screen screen;
    enter(screen, {}, metres(8, 3), look_with(16, 16), pack_.path());
    const Capture seen = screen.capture();
    const Point top_left = screen.scene.to_screen(metres(9, 11)) - Point{512, 124};
    EXPECT_EQ(pixel_at(screen, seen, top_left + 4.0F), rgb(0x00ff00));
    EXPECT_NE(pixel_at(screen, seen, top_left + Point{4, -4}), rgb(0x00ff00));
    EXPECT_LT(screen.canvas.art().bytes_held(), std::size_t{52} << 20U);
}

TEST(Cache, ForgetsTheLeastRecentlyUsedToStayWithinItsBudget) {
    Cache<Image> cache{std::size_t{1} << 20U};
    for (int number = 0; number < 10; ++number) {
        cache.add(Key::of(number), Image{{256, 256}, {0, 0}});
        EXPECT_NE(cache.find(Key::of(0)), nullptr);
        EXPECT_LE(cache.bytes(), std::size_t{1} << 20U);
    }
    EXPECT_EQ(cache.find(Key::of(1)), nullptr);
    EXPECT_NE(cache.find(Key::of(9)), nullptr);
}

} // namespace
} // namespace riposte::render
