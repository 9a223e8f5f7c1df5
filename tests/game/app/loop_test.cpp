#include "game/app/loop/loop.h"
#include "game/harness/headless_view.h"
#include "game/match/play_out.h"
#include "render/raster/textures.h"
#include "support/error.h"
#include "support/files.h"
#include "tests/game/app/rig.h"

#include <SDL.h>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

using Hashes = std::vector<std::uint64_t>;

constexpr sim::Ticks brawl_ticks{180};

Match brawl() {
    return start_match(yard_pack(), yard_plan("brawl").setup);
}

Bot brawler(BotKind kind) {
    return by_hand(make_bot(kind, yard_pack(), sim::PlayerId{0}, 1));
}

Hashes with_no_view(BotKind kind) {
    Match match = brawl();
    Hashes hashes;
    const auto note = [&hashes](const Match& after, std::span<const sim::Command> /*commands*/) {
        hashes.push_back(after.hash);
    };
    play_out(match, brawler(kind), note, brawl_ticks);
    return hashes;
}

struct Viewed {
    Hashes hashes;
    ViewReport report;
};

Viewed with_view(BotKind kind, ViewOptions options) {
    options.width = 320;
    options.height = 180;
    options.ticks = brawl_ticks;
    Viewed viewed;
    const auto note = [&viewed](const Match& match, std::span<const sim::Command> /*commands*/) {
        viewed.hashes.push_back(match.hash);
        return true;
    };
    viewed.report = run_headless_view(brawl(), brawler(kind), note, options);
    return viewed;
}

TEST(Refresh, EveryFrameRateGivesTheSameTicksAndHashes) {
    const Hashes expected = with_no_view(BotKind::skilled);
    for (const double fps : {30.0, 59.94, 60.0, 144.0, 400.0}) {
        const Viewed viewed = with_view(BotKind::skilled, {.fps = fps});
        EXPECT_EQ(viewed.hashes, expected) << fps;
        EXPECT_NEAR(viewed.report.frames_drawn, 3 * fps, 2) << fps;
    }
}

TEST(Refresh, KeyAndMouseEventsFightTheSameFightAsCommands) {
    for (const BotKind kind : {BotKind::flail, BotKind::skilled}) {
        const Viewed viewed = with_view(kind, {.fps = 30,
                                               .stalls = {.every_frames = 20},
                                               .hit_stop = sim::max_hit_stop,
                                               .route = InputRoute::sdl_events});
        EXPECT_EQ(viewed.hashes, with_no_view(kind)) << bot_name(kind);
        EXPECT_GT(viewed.report.frames_held, 0);
    }
}

TEST(Refresh, ALoopThatWaitsOutAHitStopEndsShort) {
    ViewOptions options{.fps = 30};
    options.tampering.frame_seconds = [](double seconds, const ViewState& moment) {
        return moment.holding ? seconds / 2 : seconds;
    };
    EXPECT_LT(with_view(BotKind::skilled, options).hashes.size(), brawl_ticks.value);
}

TEST(Refresh, AnHourOfFramesLosesNoTick) {
    for (const double fps : {59.94, 60.0, 144.0}) {
        FixedStep steps;
        int ticks = 0;
        for (long frame = 0; frame < std::lround(3600 * fps); ++frame) {
            ticks += steps.advance(1 / fps);
        }
        EXPECT_EQ(ticks, 3600 * sim::ticks_per_second) << fps;
    }
}

TEST(Refresh, ALongStallNeverKillsThePlayerUnseen) {
    const Home home;
    Rig rig;
    rig.fight("ogre");
    run_frame(rig.app, 60);
    EXPECT_EQ(rig.tick().value, 6);
    rig.frames(1);
    EXPECT_EQ(rig.tick().value, 7) << "the lost time is not owed";
}

TEST(HeadlessView, ItReportsWhatEachBlowFiredAndSavesTheLastFrame) {
    const Home home;
    const std::string picture = home.file("last frame.png");
    const Viewed viewed = with_view(BotKind::autoattack, {.fps = 15, .screenshot = picture});
    ASSERT_FALSE(viewed.report.fired.empty());
    for (const Sensed& fired : viewed.report.fired) {
        EXPECT_TRUE(fired.sight && fired.sound) << sim::name_of(fired.impact);
    }
    EXPECT_GT(read_file(picture, mebibyte).size(), 10'000U);
    EXPECT_FALSE(path_exists(home.file("data"))) << "it records and stores nothing";
    EXPECT_FALSE(with_view(BotKind::autoattack, {.fps = 15, .sound = false}).report.fired[0].sound);
}

TEST(HeadlessView, ItDrawsAReplayThatCannotBeSimulated) {
    const Home home;
    const auto picture_after = [&home](sim::Ticks ticks, int frames) {
        Replay replay = read_replay("tests/game/replay/format-1.replay");
        EXPECT_FALSE(replay.start);
        const ViewOptions options{.width = 320,
                                  .height = 180,
                                  .fps = 10,
                                  .ticks = ticks,
                                  .screenshot = home.file("frame.png")};
        EXPECT_EQ(watch_headless(std::move(replay), options), frames);
        return read_file(options.screenshot, mebibyte);
    };
    EXPECT_NE(picture_after({0}, 1), picture_after({59}, 11));
}

TEST(Devices, WithNoAudioDeviceThereIsOneNoticeAndPlayGoesOn) {
    const Home home;
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Rig rig(320, 180, render::AudioOutput::device);
    unsetenv("SDL_AUDIODRIVER");
    rig.fight("ogre");
    rig.frames(10, 10);
    EXPECT_EQ(rig.app.view.notices.pending().size(), 1U);
    EXPECT_EQ(rig.tick().value, 60);
}

TEST(Devices, ARenderResetRestoresEveryTexture) {
    const Home home;
    Rig rig;
    rig.fight("ogre");
    rig.frames(10, 10);
    run_frame(rig.app, 0);
    const auto before = rig.app.view.canvas.capture().pixels;
    render::Textures& textures = rig.app.view.canvas.textures();
    const render::Key never_drawn = render::Key::of(std::string_view("never drawn"));
    for (const SDL_EventType reset : {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET}) {
        textures.add(never_drawn, {});
        run_frame(rig.app, 0);
        ASSERT_NE(textures.find(never_drawn), nullptr);
        rig.push({.type = reset});
        run_frame(rig.app, 0);
        EXPECT_EQ(textures.find(never_drawn), nullptr) << reset;
        EXPECT_TRUE(rig.app.view.canvas.capture().pixels == before) << reset;
    }
}

} // namespace
} // namespace riposte::game
