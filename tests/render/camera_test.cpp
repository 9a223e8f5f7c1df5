#include "render/art/art.h"
#include "render/fight/scene_state.h"
#include "render/raster/textures.h"
#include "render/raster/tiles.h"
#include "tests/render/pictures.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;

constexpr float duel_zoom = 1.9F;

void let_pass(Screen& screen, sim::Choreography& now, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        step(screen, now);
    }
}

sim::Choreography duel_with_onlookers(std::size_t count) {
    sim::Choreography now = duel();
    for (std::size_t slot = 2; slot < 2 + count; ++slot) {
        now.figures.push_back(figure(slot, 2, metres(3 + 0.7 * static_cast<double>(slot), 5.5)));
    }
    return now;
}

TEST(Camera, IsCloseForADuelAndWideForACrowdAndEasesBetween) {
    Screen screen{320, 180};
    sim::Choreography now = duel();
    step(screen, now);
    EXPECT_EQ(screen.scene.zoom(), duel_zoom);
    EXPECT_GT(screen.scene.body_of(fighter(0)).value_or(Rect{}).height, 200);
    EXPECT_GT(screen.scene.to_screen(sim::Vec2{}).y, 60) << "the back wall is in view";
    now = duel_with_onlookers(7);
    for (int tick = 0; tick < 90; ++tick) {
        const float before = screen.scene.zoom();
        step(screen, now);
        ASSERT_LE(screen.scene.zoom(), before);
        ASSERT_LT(before - screen.scene.zoom(), 0.04F);
    }
    EXPECT_EQ(screen.scene.zoom(), 1);
}

TEST(Camera, ACloseShotIsDarkerAtItsEdge) {
    Screen screen{640, 360};
    const auto light_at_spot = [&screen](double duel_moved_by) {
        screen.scene.restart();
        screen.scene.feed(shifted(duel(), metres(duel_moved_by, 0)));
        const Capture seen = screen.capture();
        int sum = 0;
        for (const float across : steps(0, 20, 2)) {
            sum +=
                pixel_at(screen, seen, screen.scene.to_screen(metres(3.6, 7.5)) + Point{across, 0})
                    .red;
        }
        return sum;
    };
    EXPECT_LT(light_at_spot(0), light_at_spot(-2.5) * 8 / 10);
}

TEST(Camera, KeepsADuelAgainstASideWallClearOfTheScreensEdge) {
    Screen screen{320, 180};
    sim::Choreography now = duel();
    now.figures[0].position = metres(1.8, 6.5);
    now.figures[1].position = metres(0.4, 6.5);
    let_pass(screen, now, 60);
    EXPECT_EQ(screen.scene.zoom(), duel_zoom);
    EXPECT_GT(screen.scene.to_screen(now.figures[1].position).x, screen_width / 5);
}

TEST(Camera, DoesNotHuntAfterAFoeWhoPacesInAndOut) {
    Screen screen{320, 180};
    sim::Choreography now = duel();
    int closings = 0;
    for (int tick = 0; tick < 900; ++tick) {
        const float before = screen.scene.zoom();
        now.figures[1].position = metres(tick % 70 < 35 ? 9.7 : 19, 6.5);
        step(screen, now);
        closings += tick > 0 && screen.scene.zoom() > before ? 1 : 0;
    }
    EXPECT_LT(screen.scene.zoom(), duel_zoom);
    EXPECT_EQ(closings, 0);
}

TEST(Camera, PushesInOnABossAndComesBackToRest) {
    Screen screen{320, 180};
    sim::Stage dressed = stage();
    dressed.actors[2].role = sim::Role::boss;
    screen.scene.set_stage(dressed);
    sim::Choreography now = duel();
    let_pass(screen, now, 60);
    EXPECT_GT(screen.scene.zoom(), duel_zoom * 1.1F);
    let_pass(screen, now, 60);
    EXPECT_EQ(screen.scene.zoom(), duel_zoom);
    screen.scene.restart();
    let_pass(screen, now, 30);
    EXPECT_EQ(screen.scene.zoom(), duel_zoom) << "a seek is no entrance";
}

TEST(Camera, PushesOnEachGreatMomentAndOnNoPlainHit) {
    using enum sim::Impact;
    Art art{"assets"};
    for (const sim::Impact impact : {hit, broken, finisher, phase, defeat}) {
        SceneState scene{.stage = stage()};
        const auto play = [&](int ticks) {
            sim::Choreography now = duel();
            now.tick = {100};
            for (int tick = 0; tick < ticks; ++tick) {
                observe(scene, now, art);
                finish_tick(scene);
            }
        };
        scene.stage.actors[2].role = sim::Role::boss;
        play(1);
        push_for(scene, cue(sim::CueKind::hit, 1, duel().figures[0], duel().figures[1]), impact);
        play(12);
        EXPECT_EQ(scene.camera.shot().lens.zoom > duel_zoom * 1.05F, impact != hit)
            << sim::name_of(impact);
    }
}

TEST(Camera, WithNoMotionItStandsStillAndCutsOnlyToKeepAPlayer) {
    Screen screen{320, 180};
    sim::Stage vast = stage();
    vast.rooms = {{.size = metres(80, 12)}};
    vast.actors[2].role = sim::Role::boss;
    screen.scene.set_stage(vast);
    screen.scene.set_options({.camera_percent = 0});
    sim::Choreography now = duel();
    step(screen, now);
    int moves = 0;
    for (int tick = 0; tick < 400; ++tick) {
        const Point before = screen.scene.to_screen(sim::Vec2{});
        now = shifted(now, metres(0.06, 0));
        step(screen, now);
        moves += screen.scene.to_screen(sim::Vec2{}) != before ? 1 : 0;
        ASSERT_EQ(screen.scene.zoom(), 1);
        ASSERT_TRUE(whole_screen.contains(screen.scene.to_screen(now.figures[0].position)));
    }
    EXPECT_EQ(moves, 2);
}

TEST(Camera, AWindowOfAnyShapeIsFilledWithTheRoom) {
    for (const auto& [width, height] : {std::pair{640, 270}, {320, 200}, {320, 240}, {180, 320}}) {
        Screen screen{width, height};
        for (const std::size_t onlookers : {0U, 7U}) {
            screen.scene.restart();
            screen.scene.feed(duel_with_onlookers(onlookers));
            // What the scene leaves unpainted would still be green, or else cleared to a colour
            // that only a few of the darkest stones share.
            drawing(screen, [](Canvas& canvas) { canvas.fill(canvas.visible(), rgb(0x00ff00)); });
            const Capture seen = screen.capture();
            EXPECT_EQ(std::ranges::count(seen.pixels, rgb(0x00ff00)), 0) << width;
            EXPECT_LT(std::ranges::count(seen.pixels, rgb(0x07060f)), width * height / 100)
                << width;
        }
        const Rect all = screen.canvas.visible();
        EXPECT_NEAR(all.width / all.height, static_cast<float>(width) / height, 0.01);
    }
}

TEST(Camera, WhatIsDrawnIsWhatIsPickedAllThroughAZoom) {
    for (const auto& [width, height] : {std::pair{320, 180}, {427, 180}, {240, 400}}) {
        Screen screen{width, height};
        sim::Stage dressed = stage();
        dressed.actors[2].tint = {0, 255, 0};
        screen.scene.set_stage(dressed);
        sim::Choreography now = duel();
        step(screen, now);
        for (std::size_t slot = 2; slot < 9; ++slot) {
            now.figures.push_back(figure(slot, 1, metres(5, 6)));
        }
        for (int look = 0; look < 6; ++look) {
            let_pass(screen, now, 12);
            const Capture seen = screen.capture();
            Point sum{0, 0};
            float count = 0;
            for (int index = 0; index < width * height; ++index) {
                if (const Rgba pixel = seen.pixels[index];
                    pixel.green > 40 && pixel.red < 8 && pixel.blue < 8) {
                    sum += Point{index % width, index / width};
                    ++count;
                }
            }
            ASSERT_GT(count, 0);
            EXPECT_TRUE(screen.scene.pick(screen.canvas.to_logical(sum / count)) == fighter(1))
                << width << " at " << screen.scene.zoom();
            const sim::Vec2 spot = metres(3.217, 9.001);
            EXPECT_TRUE(screen.scene.to_floor(screen.scene.to_screen(spot)) == spot);
        }
    }
}

TEST(Camera, ATellFromOutOfViewIsMarkedAtTheEdge) {
    Screen screen{640, 360};
    sim::Stage vast = stage();
    vast.rooms = {{.size = metres(80, 12)}};
    screen.scene.set_stage(vast);
    sim::Choreography now = duel();
    now.figures[1].position = metres(60, 6.5);
    const auto amber_at_the_edge = [&] {
        screen.scene.restart();
        screen.scene.feed(now);
        const Capture seen = screen.capture();
        int count = 0;
        for (int index = 0; index < 640 * 360; ++index) {
            count += index % 640 > 600 && seen.pixels[index] == usual_signals.attack ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(amber_at_the_edge(), 0);
    now.telegraphs = {{.source = fighter(1),
                       .target = fighter(0),
                       .elapsed = {20},
                       .length = {30},
                       .room = {0},
                       .kind = sim::TellKind::shot}};
    EXPECT_GT(amber_at_the_edge(), 0);
}

TEST(Camera, ARoomFadesIntoTheNextAndLeavesItsTellsBehind) {
    Screen screen{320, 180};
    sim::Stage two = stage();
    two.rooms.push_back({.id = "next"});
    two.room_looks.push_back({sim::FloorStyle::grass, sim::WallStyle::forest});
    screen.scene.set_stage(two);
    const auto entering = [&](bool told, int ticks) {
        screen.scene.restart();
        sim::Choreography now = duel();
        step(screen, now);
        now.figures[0].room = {1};
        if (told) {
            now.telegraphs = {{.source = fighter(1),
                               .target = fighter(0),
                               .area = {metres(8, 6.5), sim::east, {1800}, {}, sim::Shape::circle},
                               .length = {30},
                               .room = {0}}};
        }
        let_pass(screen, now, ticks);
        return screen.capture();
    };
    const auto greenness = [](const Capture& seen) {
        int sum = 0;
        for (const Rgba pixel : seen.pixels) {
            sum += pixel.green - pixel.blue;
        }
        return sum;
    };
    EXPECT_LT(greenness(entering(false, 1)), greenness(entering(false, 6)));
    EXPECT_LT(greenness(entering(false, 6)), greenness(entering(false, 22)));
    EXPECT_EQ(fingerprint(entering(true, 22)), fingerprint(entering(false, 22)));
}

TEST(Camera, FightersFadeWithTheRoomThatIsLeft) {
    Screen screen{320, 180};
    sim::Stage two = stage();
    two.rooms.push_back({.id = "next"});
    two.room_looks.emplace_back();
    const auto leaving = [&](sim::Colour foes_tint, int ticks) {
        two.actors[2].tint = foes_tint;
        screen.scene.set_stage(two);
        sim::Choreography now = duel();
        step(screen, now);
        screen.draw();
        now.figures[0].room = {1};
        let_pass(screen, now, ticks);
        return fingerprint(screen.capture());
    };
    EXPECT_NE(leaving({}, 3), leaving({255, 0, 0}, 3));
    EXPECT_EQ(leaving({}, 22), leaving({255, 0, 0}, 22));
}

TEST(Camera, ShowsAllOfTheBoxThatAnEditorAsksFor) {
    Screen screen{400, 400};
    screen.scene.set_options({.frame = sim::Box{metres(0, 0), metres(40, 12)}});
    screen.scene.feed(duel());
    EXPECT_NEAR(screen.scene.to_screen(metres(0, 0)).x, 20, 2);
    EXPECT_NEAR(screen.scene.to_screen(metres(40, 0)).x, 1260, 2);
}

TEST(Tiles, AChangeOfZoomPaintsAFewAFrameAndLeavesNoHole) {
    Screen screen{192, 108};
    Textures& textures = screen.canvas.textures();
    int painted = 0;
    const TiledPicture ground{Key{}, whole_screen, [&](Image& tile, float) {
                                  std::ranges::fill(tile.pixels, 0xffffffff);
                                  tile.opaque = true;
                                  ++painted;
                              }};
    draw_tiled(textures, ground, {0, 0});
    for (int frame = 0; frame < 30; ++frame) {
        painted = 0;
        const float zoom = std::min(1.9F, 1 + 0.05F * static_cast<float>(frame));
        const Capture seen = drawing(screen, [&](Canvas&) {
            textures.set_lens(
                {.zoom = zoom, .stops = {1, 1.4F, 1.9F}, .goal = 2, .spreads_work = true});
            draw_tiled(textures, ground, {0, 0});
        });
        ASSERT_LE(painted, 2) << frame;
        ASSERT_EQ(std::ranges::count(seen.pixels, Rgba{}), 192 * 108) << frame;
    }
    EXPECT_EQ(painted, 0);
}

} // namespace
} // namespace riposte::render
