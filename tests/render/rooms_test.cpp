#include "tests/render/pictures.h"
#include "tests/scratch.h"
#include <gtest/gtest.h>
#include <set>

namespace riposte::render {
namespace {

using namespace staged;

class Rooms : public testing::Test {
protected:
    // Each look must differ from every one before it.
    void expect_new_look(const sim::Room& room, const sim::RoomLook& look, std::string_view what) {
        stage_.rooms = {room};
        stage_.room_looks = {look};
        screen_.scene.set_stage(stage_);
        screen_.scene.set_options({.camera_percent = 0}); // the whole room
        screen_.scene.feed(now_);
        EXPECT_TRUE(seen_.insert(fingerprint(screen_.capture())).second) << what;
        EXPECT_EQ(screen_.canvas.drain_art_problems(), std::vector<std::string>{});
    }

    Screen screen_{320, 180};
    sim::Stage stage_ = staged::stage();
    sim::Choreography now_ = staged::duel();
    std::set<std::size_t> seen_;
};

TEST_F(Rooms, EveryFloorAndWallHasALookOfItsOwn) {
    sim::Room room = stage_.rooms[0];
    room.obstacles.push_back({{metres(2, 2), metres(4, 3)}, sim::ObstacleKind::wall});
    for (std::size_t floor = 0; floor < sim::count_of<sim::FloorStyle>; ++floor) {
        for (std::size_t wall = 0; wall < sim::count_of<sim::WallStyle>; ++wall) {
            expect_new_look(
                room, {static_cast<sim::FloorStyle>(floor), static_cast<sim::WallStyle>(wall)},
                "styles");
        }
    }
}

TEST_F(Rooms, EveryTagHazardAndObstacleHasALookOfItsOwn) {
    const sim::Box box{metres(2, 2), metres(6, 5)};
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
    for (const sim::Vec2 place : {metres(5, 0), metres(0, 5), metres(20, 5), metres(5, 12)}) {
        for (const bool unlocked : {false, true}) {
            now_.rooms[0].unlocked = unlocked;
            expect_new_look({.doors = {{.position = place, .locked = true}}}, {}, "door");
        }
    }
    for (const sim::FixtureKind kind : {sim::FixtureKind::lever, sim::FixtureKind::brazier}) {
        for (const int used : {0, 1}) {
            now_.rooms[0].fixtures_used = static_cast<std::uint16_t>(used);
            expect_new_look({.fixtures = {{kind, metres(4, 4)}}}, {}, "fixture");
        }
    }
}

// The room, with the named prop replaced by a blank picture that has these keys.
std::size_t look_with_prop(const std::string& name, const std::string& keys, const sim::Room& room,
                           const sim::RoomLook& look = {}) {
    const ScratchFolder pack;
    pack.write("props/" + name + ".svg", R"(<svg width="8" height="8"></svg>)");
    pack.write("props/props.yaml", name + ": {size: [8, 8], ground: [4, 4], " + keys + "}\n");
    sim::Stage dressed = stage();
    dressed.art_folder = pack.path();
    dressed.rooms = {room};
    dressed.room_looks = {look};
    Screen screen{320, 180};
    screen.scene.set_stage(dressed);
    screen.scene.feed(duel());
    const std::size_t seen = fingerprint(screen.capture());
    EXPECT_EQ(screen.canvas.drain_art_problems(), std::vector<std::string>{});
    return seen;
}

const std::string red_light = R"(light: [0, 0, 150, 120, "#ff0000", 2])";

TEST(PropLight, ABrazierThatCanBeKickedOverLeavesNoHaloOnTheGround) {
    const sim::Room room{.fixtures = {{sim::FixtureKind::brazier, metres(4, 4)}}};
    const sim::RoomLook look{.props = {{"brazier", metres(4, 4)}}};
    const std::string haloed = red_light + ", halo: [0, -40]";
    EXPECT_EQ(look_with_prop("brazier", haloed, room), look_with_prop("brazier", red_light, room));
    EXPECT_NE(look_with_prop("brazier", haloed, {}, look),
              look_with_prop("brazier", red_light, {}, look));
}

TEST(PropLight, ALockedDoorCastsNone) {
    for (const bool locked : {false, true}) {
        const sim::Room room{.doors = {{.position = metres(5, 0), .locked = locked}}};
        EXPECT_EQ(look_with_prop("door_open", "wall: true, " + red_light, room) ==
                      look_with_prop("door_open", "wall: true", room),
                  locked);
    }
}

TEST(PropLight, AFlippedPropsFlameLightAndHaloChangeSides) {
    const auto look = [](const std::string& x, bool flipped) {
        return look_with_prop("lamp",
                              "flame: [" + x + ", -30, 1], halo: [" + x + ", -50], light: [" + x +
                                  R"(, 0, 150, 120, "#ff0000", 2])",
                              {}, {.props = {{"lamp", metres(4, 4), flipped}}});
    };
    EXPECT_EQ(look("60", true), look("-60", false));
    EXPECT_NE(look("60", true), look("60", false));
}

} // namespace
} // namespace riposte::render
