// What a cue sets off: holds, sights and shake.
#include "render/art/art.h"
#include "render/fight/cue_context.h"
#include "tests/render/staged.h"
#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::render {
namespace {

using namespace staged;
using sim::CueKind;

int ticks_held(Screen& screen, sim::Choreography& now, std::vector<int> hits_at) {
    int held = 0;
    for (int tick = 0; tick == 0 || screen.scene.hold_left(fighter(1)).value > 0; ++tick) {
        const bool hit = std::count(hits_at.begin(), hits_at.end(), tick) > 0;
        step(screen, now, hit ? static_cast<std::uint32_t>(now.tick.value + 1) : 0);
        held += screen.scene.hold_left(fighter(1)).value > 0 ? 1 : 0;
    }
    return held;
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

// On a guest's screen, a predicted blow that never came hands its id on to the next one.
TEST(Cues, OneThatHasTheIdOfAnEarlierOneStillPlays) {
    Screen screen;
    sim::Choreography now = duel();
    for (int blow = 0; blow < 2; ++blow) {
        step(screen, now, 7);
        EXPECT_EQ(screen.scene.fired().size(), 1U);
    }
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
            EXPECT_TRUE(screen.scene.fired()[0].sight) << sim::name_of(now.cues[0].kind());
            EXPECT_FALSE(screen.capture().pixels == calm.pixels)
                << sim::name_of(now.cues[0].kind());
        }
    }
    EXPECT_GE(contracted, 12);
}

TEST(Shake, MovesThePicture) {
    // Only the top of the room, since the fighters also tremble when shake is on.
    const auto look = [](int percent, std::uint32_t hit_id) {
        Screen screen{640, 360};
        screen.scene.set_options({.shake_percent = percent, .flash_percent = 0});
        sim::Choreography now = duel();
        step(screen, now);
        step(screen, now, hit_id);
        std::vector<Rgba> pixels = screen.capture().pixels;
        pixels.resize(pixels.size() / 4);
        return pixels;
    };
    const std::vector<Rgba> calm = look(100, 0);
    EXPECT_FALSE(look(100, 1) == calm);
    EXPECT_TRUE(look(0, 1) == calm);
}

TEST(Shake, NeverMovesTheAimAndCanBeTurnedOff) {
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

TEST(Flashes, AtZeroABlowHasNoStarAndItsAreaDoesNotLightUp) {
    for (const int percent : {0, 10}) {
        Art art{"assets"};
        SceneState show{.stage = stage(), .options = {.flash_percent = percent}};
        sim::Choreography now = duel();
        observe(show, now, art);
        const sim::Cue hit{};
        CueContext moment{.scene = show, .cue = hit, .dice = Dice{1}};
        burst(moment, {0, 0}, 30, palette::white);
        EXPECT_EQ(show.particles.added(), percent > 0 ? 1U : 0U);

        const sim::Cue pulse{.blow = {1}, .what = sim::cue::Swing{}};
        show.tells_before = {{.blow = pulse.blow, .kind = sim::TellKind::hazard}};
        EXPECT_EQ(play_cue(show, pulse).sight, percent > 0);
    }
}

TEST(TextSize, APlayersLabelGrowsWithIt) {
    sim::Choreography now = duel();
    const auto look = [&now](int percent) {
        Screen screen{320, 180};
        screen.scene.set_options({.text_percent = percent});
        screen.scene.feed(now);
        return screen.capture().pixels;
    };
    EXPECT_TRUE(look(100) == look(150)); // a player who is alone has no label
    now.players.push_back({.player = {1}});
    EXPECT_FALSE(look(100) == look(150));
}

} // namespace
} // namespace riposte::render
