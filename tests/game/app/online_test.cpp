#include "game/app/session/online.h"
#include "game/net/udp.h"
#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"

#include <gtest/gtest.h>

namespace riposte::game {
namespace {

const std::string loopback = "127.0.0.1";

struct Networked : testing::Test {
    // The window and the other end take turns, a tick at a time.
    bool together(const std::function<bool()>& condition, const std::function<void()>& other_end) {
        for (int frame = 0; frame < 600 && !condition(); ++frame) {
            other_end();
            rig.frames(1);
        }
        return condition();
    }

    Home home;
    Rig rig;
};

TEST_F(Networked, AHostsFightRunsOnUnderItsMenuAndARetryBringsTheFriendAlong) {
    const int port = listen_udp(loopback, 0).port;
    start_hosting(rig.app, yard_plan("posts"), {.bind = loopback, .port = port, .code = "SWORD"});
    EXPECT_NE(rig.app.online.status.find("SWORD"), std::string::npos);
    Client guest(connect_udp(loopback + ":" + std::to_string(port)), {.code = "sword"});
    int fights = 0;
    const auto play = [&] {
        guest.update(rig.app.seconds,
                     {.fight_began = [&](const Match&, sim::PlayerId) { ++fights; }});
    };
    const auto are_two = [this] { return rig.seen().players.size() == 2; };
    ASSERT_TRUE(together(are_two, play));

    rig.tap(SDL_SCANCODE_ESCAPE);
    const sim::Ticks later = rig.tick() + sim::Ticks{30};
    EXPECT_TRUE(together([&] { return rig.tick() > later; }, play));
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::pause);

    rig.tap(SDL_SCANCODE_F5);
    EXPECT_TRUE(together([&] { return fights == 2 && are_two(); }, play));
    EXPECT_EQ(guest.desyncs(), 0);
}

struct Joining : Networked {
    Joining() {
        Listening listening = listen_udp(loopback, 0);
        address = loopback + ":" + std::to_string(listening.port);
        host.emplace(std::move(listening.transport), "SWORD", match);
        rig.app.menus.open(ui::Screen::join);
    }

    bool hosted_until(const std::function<bool()>& condition) {
        return together(condition, [this] {
            std::vector<sim::Command> commands;
            host->poll(rig.app.seconds);
            host->add_commands(commands);
            game::advance(match, commands);
            host->publish(commands, match);
        });
    }

    Match match = start_match(yard_pack(), yard_plan("posts").setup);
    std::optional<Host> host;
    std::string address;
};

TEST_F(Joining, AGuestsKeysMoveItsOwnFighterAndItKeepsItsReplayWhenTheHostGoes) {
    start_joining(rig.app, {.address = address, .code = "SWORD"});
    ASSERT_TRUE(hosted_until([this] { return rig.app.session && rig.seen().players.size() == 2; }));
    const auto depth_of = [this](std::int16_t player) {
        return sim::find_player(match.world, {player})->position.y;
    };
    const sim::Length hosts = depth_of(0);
    const sim::Length guests = depth_of(1);
    rig.key(guests > hosts ? SDL_SCANCODE_W : SDL_SCANCODE_S, true);
    EXPECT_TRUE(hosted_until([&] { return std::abs((depth_of(1) - guests).value) > 3000; }));
    EXPECT_EQ(depth_of(0), hosts);

    host.reset();
    ASSERT_TRUE(rig.run_until([this] { return rig.app.menus.screen() == ui::Screen::message; }, 5));
    EXPECT_FALSE(resimulate(read_replay(list_recordings().at(0).path)).differs_at);
}

TEST_F(Joining, AWrongCodeIsSaidOnTheForm) {
    start_joining(rig.app, {.address = address, .code = "SPOON"});
    ASSERT_TRUE(hosted_until([this] { return !rig.app.menu_data.net.busy; }));
    EXPECT_NE(rig.app.menu_data.net.error.find("code"), std::string::npos);
    EXPECT_FALSE(is_online(rig.app));
}

} // namespace
} // namespace riposte::game
