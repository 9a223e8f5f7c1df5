#include "render/plane.h"
#include "tests/render/staged.h"

#include <algorithm>
#include <climits>
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;
using sim::CueKind;

// Feeds the next tick, with the hero's blow landing on it if it has a cue id.
void step(Screen& screen, sim::Choreography& now, std::uint32_t hit_id = 0) {
    now.tick.value += 1;
    now.cues.clear();
    if (hit_id != 0) {
        now.cues = {cue(CueKind::hit, hit_id, now.figures[0], now.figures[1])};
    }
    screen.scene.feed(now);
}

int ticks_held(Screen& screen, sim::Choreography& now, std::vector<int> hits_at) {
    int held = 0;
    for (int tick = 0; tick == 0 || screen.scene.hold_left(fighter(1)).value > 0; ++tick) {
        const bool hit = std::count(hits_at.begin(), hits_at.end(), tick) > 0;
        step(screen, now, hit ? static_cast<std::uint32_t>(now.tick.value + 1) : 0);
        held += screen.scene.hold_left(fighter(1)).value > 0 ? 1 : 0;
    }
    return held;
}

Rgba pixel_at(const Screen& screen, const Capture& capture, Point logical) {
    const Point pixel = screen.canvas.to_pixel(logical);
    return capture.pixels.at(static_cast<std::size_t>(pixel.y) * capture.width +
                             static_cast<std::size_t>(pixel.x));
}

TEST(HitStop, HoldsBothFightersForAsLongAsTheContractSays) {
    Screen screen;
    sim::Choreography now = duel();
    step(screen, now, 1);
    EXPECT_EQ(screen.scene.fired()[0].hit_stop.value, 5);
    EXPECT_EQ(screen.scene.hold_left(fighter(0)).value, 5);
    screen.scene.restart();
    EXPECT_EQ(ticks_held(screen, now, {0}), 5);
}

TEST(HitStop, NeverAddsUp) {
    Screen screen;
    sim::Choreography now = duel();
    EXPECT_EQ(ticks_held(screen, now, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}), 5);
}

TEST(HitStop, IsNeverOverTwelveTicksAndCanBeTurnedOff) {
    for (const auto& [asked, held] : {std::pair{500, 12}, {0, 0}, {-3, 0}}) {
        Screen screen;
        screen.scene.set_options({.hit_stop = sim::Ticks{asked}});
        sim::Choreography now = duel();
        EXPECT_EQ(ticks_held(screen, now, {0}), held);
    }
}

TEST(HitStop, GivesWayToThePlayersNextAction) {
    Screen screen;
    sim::Choreography now = duel();
    step(screen, now, 1);
    now.figures[0].activity = sim::Activity::guard;
    step(screen, now);
    EXPECT_EQ(screen.scene.hold_left(fighter(0)).value, 0);
    EXPECT_EQ(screen.scene.hold_left(fighter(1)).value, 4);
}

TEST(Cues, OneThatIsSentAgainPlaysOnceUntilARestart) {
    Screen screen;
    sim::Choreography now = duel();
    step(screen, now, 7);
    EXPECT_EQ(screen.scene.fired().size(), 1U);
    step(screen, now, 7);
    EXPECT_TRUE(screen.scene.fired().empty());
    screen.scene.restart();
    step(screen, now, 7);
    EXPECT_EQ(screen.scene.fired().size(), 1U);
}

TEST(Cues, EveryContractedOneChangesThePicture) {
    Screen screen{320, 180};
    int contracted = 0;
    screen.scene.set_options({.shake_percent = 0, .flash_percent = 0});
    sim::Choreography now = duel();
    screen.scene.feed(now);
    const Capture calm = screen.capture();
    for (std::size_t kind = 0; kind < sim::count_of<CueKind>; ++kind) {
        now.cues = {cue(static_cast<CueKind>(kind), 1, now.figures[0], now.figures[1])};
        if (sim::impact_of(now.cues[0])) {
            ++contracted;
            screen.scene.restart();
            screen.scene.feed(now);
            EXPECT_TRUE(screen.scene.fired()[0].sight) << sim::name_of(now.cues[0].kind);
            EXPECT_FALSE(screen.capture().pixels == calm.pixels) << sim::name_of(now.cues[0].kind);
        }
    }
    EXPECT_GE(contracted, 12);
}

TEST(Shake, MovesThePictureButNeverTheAimAndCanBeTurnedOff) {
    Screen screen;
    sim::Choreography now = duel();
    step(screen, now);
    const sim::Vec2 aim = screen.scene.to_floor({700, 400});
    step(screen, now, 1);
    EXPECT_NEAR(length_of(screen.scene.shake()), 4, 0.01);
    EXPECT_TRUE(screen.scene.to_floor({700, 400}) == aim);

    screen.scene.set_options({.shake_percent = 0});
    screen.scene.restart();
    step(screen, now, 1);
    EXPECT_EQ(length_of(screen.scene.shake()), 0);
}

// The drawn edge has a width, so a point counts only when all around it agree.
std::optional<bool> clearly_inside(const sim::Area& area, sim::Vec2 point) {
    const bool inside = sim::contains(area, point);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        if (sim::contains(area, point + sim::heading_at({degrees}) * sim::Length{130}) != inside) {
            return std::nullopt;
        }
    }
    return inside;
}

TEST(Tells, TheDrawnAreaIsTheDamagedArea) {
    Screen screen;
    sim::Choreography now = duel();
    now.figures = {figure(0, 0, metres(19, 11))};
    screen.scene.feed(now);
    const Capture bare = screen.capture();
    const sim::Vec2 origin = metres(7, 6);
    for (const sim::Area& area :
         {sim::Area{origin, sim::heading_at({-40}), {3000}, {}, sim::Shape::wedge, 75},
          sim::Area{origin, sim::heading_at({160}), {2500}, {}, sim::Shape::wedge, 270},
          sim::Area{origin, sim::heading_at({125}), {4000}, {1400}, sim::Shape::line},
          sim::Area{origin, sim::east, {2200}, {}, sim::Shape::circle}}) {
        now.telegraphs = {
            {.source = fighter(9), .area = area, .elapsed = {10}, .length = {30}, .room = {0}}};
        screen.scene.restart();
        screen.scene.feed(now);
        const Capture told = screen.capture();
        int inside = 0;
        int wrong = 0;
        for (int index = 0; index < 60 * 60; ++index) {
            const sim::Vec2 point =
                origin + sim::Vec2{{index % 60 * 140 - 4200}, {index / 60 * 140 - 4200}};
            if (const std::optional<bool> damaged = clearly_inside(area, point)) {
                const Point place = screen.scene.to_screen(point);
                inside += *damaged ? 1 : 0;
                wrong +=
                    (pixel_at(screen, told, place) != pixel_at(screen, bare, place)) != *damaged
                        ? 1
                        : 0;
            }
        }
        EXPECT_GT(inside, 150);
        EXPECT_EQ(wrong, 0);
    }
}

TEST(Tells, OneFromOffTheScreenIsMarkedAtItsEdge) {
    Screen screen{640, 360};
    sim::Stage wide = stage();
    wide.rooms = {{.size = metres(60, 12)}};
    screen.scene.set_stage(wide);
    sim::Choreography now = duel();
    now.figures[1].position = metres(50, 6.5);
    screen.scene.feed(now);
    const Capture calm = screen.capture();
    now.telegraphs = {{.source = fighter(1),
                       .elapsed = {10},
                       .length = {30},
                       .room = {0},
                       .kind = sim::TellKind::shot}};
    screen.scene.restart();
    screen.scene.feed(now);
    const Point edge{screen_width - 34, screen.scene.to_screen(now.figures[1].position).y - 43};
    EXPECT_NE(pixel_at(screen, screen.capture(), edge), pixel_at(screen, calm, edge));
}

TEST(Picking, TheFighterUnderTheCursorIsPickedAtAnyScaleAndLetterboxed) {
    for (const auto& [width, height] :
         {std::pair{1280, 720}, {1920, 1080}, {2560, 1440}, {1000, 900}, {1700, 600}}) {
        Screen screen{width, height};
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
    now.figures[1].status = sim::Status::down;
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
        const sim::Area area{nowhere, sim::Heading::of(wild, 1), {wild},
                             {wild},  sim::Shape::wedge,         id};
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
        for (std::uint32_t kind = 0; kind < 70; ++kind) {
            now.cues.push_back(cue(static_cast<CueKind>(kind), 100 + kind, now.figures[kind % 4],
                                   figure(77, 0, nowhere)));
            now.cues.back().amount = now.cues.back().detail = wild;
        }
        screen.scene.restart();
        screen.scene.feed(now);
        screen.draw();
        EXPECT_EQ(screen.scene.room().value, 900);
        EXPECT_TRUE(screen.scene.body_of(fighter(1)).has_value());
    }
}

} // namespace
} // namespace riposte::render
