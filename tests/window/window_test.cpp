#include "game/app/session/hud_view.h"
#include "game/app/window.h"
#include "game/net/udp.h"
#include "game/replay/replay.h"
#include "tests/support/eventually.h"
#include "tests/support/program.h"
#include "tests/window/real_window.h"
#include "ui/bindings.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

struct RealGame : RealWindow {
    // The recording grows as the fight goes on, so it shows how far the game has got.
    [[nodiscard]] std::optional<Replay> recorded() const {
        try {
            return read_replay(recording);
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }

    std::string program = program_path();
    std::string recording = home.file("fight.replay");
};

TEST_F(RealGame, APlayerWalksGuardsAndWinsWithRealKeysAndClicks) {
    const Desktop desktop(home.file("tool.log"));
    Program game({program, "play", "tests/game/app/yard.yaml", "straw", "--record", recording},
                 home.file("game.log"));
    ASSERT_TRUE(eventually([&] { return recorded() && !recorded()->hashes.empty(); }))
        << game.output();
    desktop.run({"xdotool", "search", "--name", "^Riposte$", "windowfocus", "--sync"});
    desktop.run({"xdotool", "key", "w", "key", "k", "sleep", "0.7", "mousemove", "720", "360"});
    EXPECT_TRUE(eventually([&] {
        desktop.run({"xdotool", "click", "1"});
        return recorded() && recorded()->complete;
    }));
    EXPECT_EQ(game.stop(), 0) << game.output();

    const Replay replay = read_replay(recording);
    EXPECT_EQ(replay.outcome, sim::Outcome::victory);
    bool guarded = false;
    const Resimulation again = resimulate(replay, [&](const Match& match) {
        guarded |= sim::find_player(match.world, {0})->states.has(sim::State::guarded);
    });
    EXPECT_FALSE(again.differs_at);
    EXPECT_TRUE(guarded);
    EXPECT_LT(sim::find_player(again.match.world, {0})->position.y,
              sim::find_player(replay.start->world, {0})->position.y);
}

TEST_F(RealGame, AHostWhoseDisplayIsFrozenKeepsItsGuestsTicking) {
    const Desktop desktop(home.file("tool.log"));
    const std::string port = std::to_string(listen_udp("127.0.0.1", 0).port);
    Program host({program, "host", "tests/game/app/yard.yaml", "posts", "--bind", "127.0.0.1",
                  "--port", port, "--code", "SWORD"},
                 home.file("host.log"));
    ASSERT_TRUE(eventually([&] { return host.output().find("Hosting at") != std::string::npos; }))
        << host.output();
    Program guest({program, "join", "127.0.0.1:" + port, "--code", "SWORD", "--headless",
                   "--record", recording},
                  home.file("guest.log"));
    const auto ticks = [this] { return recorded().value_or(Replay{}).hashes.size(); };
    ASSERT_TRUE(eventually([&] { return ticks() > 0; })) << guest.output();

    desktop.set_frozen(true);
    const std::size_t before = ticks();
    EXPECT_TRUE(eventually([&] { return ticks() > before + 4UL * sim::ticks_per_second; }))
        << guest.output();
    desktop.set_frozen(false);
    EXPECT_EQ(host.stop(), 0) << host.output();
}

TEST_F(RealGame, OnAzertyThePromptForWalkingUpReadsZ) {
    const Desktop desktop(home.file("tool.log"));
    desktop.run({"setxkbmap", "fr"});
    const Window window({.gamepads = false});
    EXPECT_EQ(
        ui::prompts_for(ui::default_bindings(), ui::Device::keyboard).of(ui::Control::move_up),
        "Z");
}

TEST_F(RealGame, OnDvorakTheViewerNamesTheKeyThatDumps) {
    const Desktop desktop(home.file("tool.log"));
    desktop.run({"setxkbmap", "us", "-variant", "dvorak"});
    App app({.window = {.gamepads = false}, .audio = render::AudioOutput::none});
    app.mode->watch(read_replay("tests/replays/first-duel.replay"));
    ui::Transcript drawn;
    app.view.hud.draw(app.view.canvas, hud_view(*app.session()), app.settings, 0, &drawn);
    const auto dump = std::ranges::find(drawn, "  Dump", &ui::DrawnText::words);
    ASSERT_NE(dump, drawn.end());
    EXPECT_EQ(std::prev(dump)->words, "E");
}

TEST_F(RealGame, WithNoDisplayTheGameSaysSoAndStops) {
    Program game({"timeout", "30", program}, home.file("game.log"));
    EXPECT_EQ(game.wait(), 2);
    EXPECT_NE(game.output().find("no display"), std::string::npos) << game.output();
}

TEST_F(RealGame, WithNoDisplayTheViewerSaysHowToCheckAReplay) {
    Program game({"timeout", "30", program, "replay", "tests/replays/first-duel.replay", "--watch"},
                 home.file("game.log"));
    EXPECT_EQ(game.wait(), 2);
    EXPECT_NE(game.output().find("leave out --watch"), std::string::npos) << game.output();
}

} // namespace
} // namespace riposte::game
