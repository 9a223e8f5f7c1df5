#include "render/art/art.h"
#include "render/fight/tag.h"
#include "tests/render/pictures.h"
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;

// The drawn edge has a width, so a point counts only when all around it agree.
std::optional<bool> clearly_inside(const sim::Room& room, const sim::Area& area, sim::Vec2 point) {
    const bool inside = sim::covers(room, area, point);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        if (sim::covers(room, area, point + sim::heading_at({degrees}) * sim::Length{130}) !=
            inside) {
            return std::nullopt;
        }
    }
    return inside;
}

void expect_drawn_as_damaged(const std::vector<sim::Obstacle>& obstacles, int least_inside) {
    Screen screen;
    sim::Stage walled = stage();
    walled.rooms = {{.obstacles = obstacles}};
    const sim::Room& room = walled.rooms[0];
    screen.scene.set_stage(walled);
    sim::Choreography now = duel();
    now.figures = {figure(0, 0, metres(19, 11))};
    screen.scene.feed(now);
    const Capture bare = screen.capture();
    const sim::Vec2 origin = metres(7, 6);
    for (const sim::Area& area :
         {sim::Area{origin, sim::heading_at({-40}), {3000}, {}, sim::Shape::wedge, true, 75},
          sim::Area{origin, sim::heading_at({160}), {2500}, {}, sim::Shape::wedge, true, 270},
          sim::Area{origin, sim::heading_at({125}), {4000}, {1400}, sim::Shape::line, true},
          sim::Area{origin, sim::east, {1400}, {2000}, sim::Shape::ring, true},
          sim::burst_at(origin, {3600})}) {
        now.telegraphs = {
            {.source = fighter(9), .area = area, .elapsed = {10}, .length = {30}, .room = {0}}};
        screen.scene.restart();
        screen.scene.feed(now);
        const Capture told = screen.capture();
        int inside = 0;
        for (int index = 0; index < 60 * 60; ++index) {
            const sim::Vec2 point =
                origin + sim::Vec2{{index % 60 * 140 - 4200}, {index / 60 * 140 - 4200}};
            if (const std::optional<bool> damaged = clearly_inside(room, area, point)) {
                const Point place = screen.scene.to_screen(point);
                inside += *damaged ? 1 : 0;
                EXPECT_EQ(pixel_at(screen, told, place) != pixel_at(screen, bare, place), *damaged)
                    << name_of(area.shape) << " at " << point.x.value << ", " << point.y.value;
            }
        }
        EXPECT_GT(inside, least_inside);
    }
}

TEST(Tells, TheDrawnAreaIsTheDamagedArea) {
    expect_drawn_as_damaged({}, 150);
}

// A wall stands up and hides the floor behind it, so these hide only floor that they also shelter.
TEST(Tells, WallsAndPropsCutTheDrawnAreaAsTheyDoTheDamage) {
    expect_drawn_as_damaged({{{metres(8.6, 3), metres(8.9, 6)}},
                             {{metres(8.6, 6), metres(8.9, 7)}},
                             {{metres(6.9, 3.6), metres(10, 3.9)}},
                             {{metres(5.2, 7.6), metres(5.8, 8.2)}, sim::ObstacleKind::prop},
                             {{metres(4.5, 5), metres(5.5, 6.5)}, sim::ObstacleKind::water}},
                            40);
}

std::size_t look_of_tells(std::vector<sim::Telegraph> tells) {
    Screen screen{320, 180};
    sim::Choreography now = duel();
    now.telegraphs = std::move(tells);
    screen.scene.feed(now);
    return fingerprint(screen.capture());
}

sim::Telegraph circle_tell(sim::TellKind kind, sim::Side side) {
    return {.source = fighter(9),
            .area = {metres(4, 4), sim::east, {2200}, {}, sim::Shape::circle},
            .landing = metres(4, 9),
            .elapsed = {10},
            .length = {30},
            .room = {0},
            .kind = kind,
            .side = side};
}

TEST(Tells, AHazardThatSparesThePartyLooksLikeThePartysOwnSwing) {
    sim::Telegraph fire = circle_tell(sim::TellKind::hazard, sim::Side::party);
    fire.source = {};
    const std::size_t swing = look_of_tells({circle_tell(sim::TellKind::attack, sim::Side::party)});
    EXPECT_EQ(look_of_tells({fire}), swing);
    fire.side = sim::Side::enemies;
    EXPECT_NE(look_of_tells({fire}), swing);
}

TEST(Tells, OnlyThreatsInTheRoomShownMakeAnAttackFaint) {
    const sim::Telegraph blow = circle_tell(sim::TellKind::attack, sim::Side::enemies);
    const auto among = [&blow](sim::RoomId room, sim::Side side) {
        const sim::Area out_of_sight{metres(90, 90), sim::east, {100}, {}, sim::Shape::circle};
        std::vector<sim::Telegraph> tells(12, {.area = out_of_sight, .room = room, .side = side});
        tells.push_back(blow);
        return look_of_tells(tells);
    };
    const std::size_t alone = look_of_tells({blow});
    EXPECT_EQ(among({1}, sim::Side::enemies), alone);
    EXPECT_EQ(among({0}, sim::Side::party), alone);
    EXPECT_NE(among({0}, sim::Side::enemies), alone);
}

TEST(Tells, OnlyAFoesTurnsWhiteForARead) {
    for (const sim::Side side : {sim::Side::party, sim::Side::enemies}) {
        sim::Telegraph tell = circle_tell(sim::TellKind::outflank, side);
        const std::size_t early = look_of_tells({tell});
        tell.readable = true;
        EXPECT_EQ(look_of_tells({tell}) != early, side == sim::Side::enemies);
        EXPECT_EQ(pin_of(SceneState{}, tell).readable, side == sim::Side::enemies);
    }
}

TEST(Tells, AFoeThatFleesHasAnotherPinThanOneThatBacksOff) {
    Art art{"assets"};
    SceneState show{.stage = stage()};
    sim::Choreography now = duel();
    const auto pin = [&] {
        observe(show, now, art);
        return std::string{tag_of(show, *show.actor(fighter(1))).pin.icon};
    };
    now.figures[1].intent = sim::Intent::disengage;
    EXPECT_EQ(pin(), "intent_disengage");
    now.figures[1].states.set(sim::State::fleeing);
    EXPECT_EQ(pin(), "intent_flee");
}

} // namespace
} // namespace riposte::render
