#include "tests/cue_fields.h"
#include "tests/render/staged.h"

#include <climits>
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;
using sim::CueKind;

TEST(Picking, TheFighterUnderTheCursorIsPickedAtAnyScaleAndShape) {
    for (const auto& [width, height] :
         {std::pair{1280, 720}, {1920, 1080}, {2560, 1440}, {1000, 900}, {1700, 600}}) {
        Screen screen{width, height};
        screen.scene.set_options({.camera_percent = 0}); // the same shot with and without the foe
        sim::Choreography now = duel();
        screen.scene.feed(now);
        const Capture with = screen.capture();
        now.figures.pop_back();
        screen.scene.restart();
        screen.scene.feed(now);
        const Capture without = screen.capture();
        // The middle of the pixels that the bandit changes is where a player would click.
        Point sum{0, 0};
        float changed = 0;
        for (int index = 0; index < width * height; index += 3) {
            if (with.pixels[index] != without.pixels[index]) {
                sum += Point{index % width, index / width};
                ++changed;
            }
        }
        screen.scene.feed(duel());
        const Point cursor = screen.canvas.to_logical(sum / changed);
        EXPECT_TRUE(screen.scene.pick(cursor) == fighter(1)) << width;
        EXPECT_FALSE(screen.scene.pick(cursor + Point{70, 0})) << width;
        EXPECT_TRUE(screen.scene.to_floor(screen.scene.to_screen(metres(3.217, 9.001))) ==
                    metres(3.217, 9.001));
    }
}

TEST(Camera, KeepsEveryLocalPlayerInFrameWithoutJumping) {
    Screen screen;
    sim::Stage vast = stage();
    vast.rooms = {{.size = metres(80, 40)}};
    screen.scene.set_stage(vast);
    screen.scene.set_options({.local_players = {{0}, {1}}});
    sim::Choreography now = duel();
    now.figures[1] = figure(1, 0, metres(22, 12));
    now.figures[1].player = {1};
    step(screen, now);
    for (int tick = 0; tick < 500; ++tick) {
        const Point before = screen.scene.to_screen(sim::Vec2{});
        for (sim::Figure& player : now.figures) {
            player.position += metres(0.06, 0.03);
        }
        step(screen, now);
        ASSERT_LT(length_of(screen.scene.to_screen(sim::Vec2{}) - before), 8);
        for (const sim::Figure& player : now.figures) {
            ASSERT_TRUE(
                (Rect{40, 120, 1200, 500}.contains(screen.scene.to_screen(player.position))));
        }
    }
}

TEST(Scene, ARenderResetRestoresEveryPicture) {
    Screen screen;
    for (int tick = 0; tick < 32; ++tick) {
        screen.scene.feed(brawl(6, tick));
    }
    const Capture before = screen.capture();
    screen.canvas.reset();
    EXPECT_TRUE(screen.capture().pixels == before.pixels);
}

TEST(Scene, StartsOnAnyTickWithTheFallenAlreadyDown) {
    Screen watched{640, 360};
    Screen joined{640, 360};
    sim::Choreography now = duel();
    step(watched, now);
    now.figures[1].presence = sim::Presence::down;
    for (int tick = 0; tick < 60; ++tick) {
        now.figures[1].activity_elapsed = {tick};
        step(watched, now);
    }
    joined.scene.feed(now);
    EXPECT_TRUE(joined.capture().pixels == watched.capture().pixels);
}

TEST(Scene, DrawsAChoreographyWhoseIdsAndNumbersAreNonsense) {
    Screen screen{320, 180};
    for (const int wild : {INT_MAX, INT_MIN + 1, 30'000, -7}) {
        sim::Choreography now = brawl(4, 30);
        const auto id = static_cast<std::int16_t>(wild / 2);
        const sim::Vec2 nowhere{{wild}, {-wild}};
        const sim::Area area{
            nowhere, sim::Heading::of(wild, 1), {wild}, {wild}, sim::Shape::wedge, true, id};
        for (sim::Figure& one : now.figures) {
            one.entity = {id};
            one.weapon = {id};
            one.room = {900};
            one.hp = one.activity_elapsed.value = one.activity_length.value = wild;
            one.max_hp = 0;
            one.intent = static_cast<sim::Intent>(200);
            one.states.bits = 0xffff;
        }
        now.figures[2].position = nowhere;
        now.figures[3].player = {99};
        now.telegraphs = {{.source = fighter(1),
                           .area = area,
                           .elapsed = {wild},
                           .room = {900},
                           .kind = static_cast<sim::TellKind>(99)},
                          {.source = fighter(2),
                           .landing = nowhere,
                           .room = {900},
                           .kind = sim::TellKind::outflank}};
        now.missiles = {{.position = metres(5, 5), .speed = {wild}, .room = {900}, .weapon = {id}}};
        now.zones = {{.area = area, .room = {900}, .hazard = {id}, .tags = {0xffff}}};
        for (std::uint32_t kind = 0; kind < sim::count_of<CueKind>; ++kind) {
            now.cues.push_back(
                cue(static_cast<CueKind>(kind), 100 + kind, now.figures[0], figure(77, 0, {})));
            now.cues.back().source = fighter(kind % 4);
            now.cues.back().source_player = now.figures[kind % 4].player;
            now.cues.back().position = nowhere;
            now.cues.back().what = cue_fields(kind, kind, wild);
        }
        screen.scene.restart();
        screen.scene.feed(now);
        screen.draw();
        EXPECT_EQ(screen.scene.room().value, 900);
        EXPECT_TRUE(screen.scene.body_of(fighter(1)).has_value());
    }
}

TEST(Scene, DrawsAStageWhoseRoomsAndLooksAreNonsense) {
    Screen screen{160, 90};
    for (const int wild : {INT_MAX, INT_MIN + 1}) {
        const sim::Vec2 nowhere{{wild}, {-wild}};
        sim::Stage odd = stage();
        sim::Room room{.size = {{wild}, {wild}},
                       .doors = {{.position = nowhere}},
                       .fixtures = {{sim::FixtureKind::brazier, nowhere}}};
        for (int kind = 0; kind < 5; ++kind) {
            room.obstacles.push_back(
                {{{{-wild}, {kind}}, {{wild}, {2000}}}, static_cast<sim::ObstacleKind>(kind)});
            room.zones.push_back({.area = {metres(1, 1),
                                           sim::east,
                                           {wild},
                                           {wild},
                                           static_cast<sim::Shape>(kind),
                                           false,
                                           -3},
                                  .hazard = {0},
                                  .tags = {0xffff}});
        }
        odd.rooms = {room};
        odd.room_looks = {{static_cast<sim::FloorStyle>(77), static_cast<sim::WallStyle>(77)}};
        odd.room_looks[0].props = {{"crate", nowhere}, {"torch", nowhere}};
        odd.actors[0] = {.role = static_cast<sim::Role>(77), .scale_percent = wild};
        screen.scene.set_stage(odd);
        screen.scene.feed(duel());
        screen.draw();
        EXPECT_TRUE(screen.scene.body_of(fighter(0)).has_value());
    }
}

} // namespace
} // namespace riposte::render
