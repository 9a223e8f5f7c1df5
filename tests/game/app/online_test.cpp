#include "game/app/flow/forms.h"
#include "game/app/flow/library.h"
#include "game/app/modes/coop/guest_mode.h"
#include "game/app/modes/coop/host_mode.h"
#include "game/app/session/hud_view.h"
#include "game/net/udp.h"
#include "game/replay/recordings.h"
#include "tests/game/app/rig.h"
#include "tests/game/net/host_tick.h"

#include <SDL_events.h>
#include <SDL_timer.h>
#include <gtest/gtest.h>
#include <map>

namespace riposte::game {
namespace {

const std::string loopback = "127.0.0.1";

// It stays free because the suites that CMakeLists.txt lists under SOCKETS take turns.
int free_port() {
    return listen_udp(loopback, 0).port;
}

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
    const int port = free_port();
    rig.app.open<HostMode>(yard_plan("posts"),
                           HostOptions{.bind = loopback, .port = port, .code = "SWORD"});
    EXPECT_NE(rig.app.mode->source().status().find("SWORD"), std::string::npos);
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

TEST_F(Networked, AHostWhoseWindowStallsRunsOnAndThenShowsAndRecordsTheSameFight) {
    const int port = free_port();
    rig.app.real_time = true;
    rig.app.open<HostMode>(yard_plan("brawl"),
                           HostOptions{.bind = loopback, .port = port, .code = "SWORD"});
    Client guest(connect_udp(loopback + ":" + std::to_string(port)), {.code = "SWORD"});
    std::map<int, std::uint64_t> hashes;
    const auto note = [&hashes](std::span<const sim::Command>, const Match& after) {
        hashes[after.choreography.tick.value] = after.hash;
    };
    // The window runs no frame at all meanwhile.
    for (int look = 0; look < 3000 && hashes.size() < 90; ++look) {
        guest.update(SDL_GetTicks() / 1000.0, {.confirmed = note});
        SDL_Delay(5);
    }
    ASSERT_GE(hashes.size(), 90U);

    rig.frames(1);
    const auto [tick, hash] = *hashes.rbegin();
    ASSERT_GE(rig.tick().value, tick);
    EXPECT_EQ(rig.app.session()->fight.timeline().hash_at({tick}), hash);
    show_title(rig.app);
    EXPECT_EQ(recorded_hash(read_replay(list_recordings().at(0).path), {tick}), hash);
}

TEST_F(Networked, TheSeatOfAnUnpluggedPadIsFreeInTheNextFight) {
    const int port = free_port();
    rig.app.open<HostMode>(yard_plan("posts"), HostOptions{.bind = loopback, .port = port});
    VirtualPad first(rig);
    VirtualPad second(rig);
    first.tap(SDL_CONTROLLER_BUTTON_X);
    second.tap(SDL_CONTROLLER_BUTTON_X);
    ASSERT_TRUE(rig.run_until([this] { return rig.seen().players.size() == 2; }));
    second.unplug();
    rig.tap(SDL_SCANCODE_F5);
    rig.frames(2);
    ASSERT_EQ(rig.seen().players.size(), 1U);
    for (const std::size_t seat : {1, 2, 3}) {
        // From the far end of the couch, so that the second place has no claim on its old player.
        EXPECT_EQ(rig.app.mode->source().claim_seat(4 - seat), sim::PlayerId::at(seat));
    }
}

TEST_F(Networked, APadOpensAFightToThisComputerOnlyAndThatIsRemembered) {
    const ui::NetForm& form = rig.app.menu_data.net;
    EXPECT_EQ(hosting_asked_for(form, {}).bind, "");
    add_world(rig.app, yard_pack());
    rig.app.menus.open(ui::Screen::host);
    VirtualPad pad(rig);
    const auto down = [&pad] { pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN); };
    ASSERT_TRUE(rig.focus_on("Open to", down));
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    ui::Settings next_time;
    read_settings(settings_path(), next_time);
    ASSERT_EQ(next_time, rig.app.settings);
    ASSERT_EQ(hosting_asked_for(form, next_time).bind, loopback);
    ASSERT_TRUE(rig.focus_on("Start hosting", down));

    for (const char* port : {"0", "65536", "80809"}) {
        rig.app.menu_data.net.host_port = port;
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        EXPECT_EQ(form.error, "A port is a number from 1 to 65535.") << port;
    }
    rig.app.menu_data.net.host_port = std::to_string(free_port());
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_NE(rig.app.mode->source().status().find(loopback + ":" + form.host_port),
              std::string::npos);
}

struct Hosting : Networked {
    Hosting() {
        add_world(rig.app, yard_pack());
        rig.app.settings.host_reach = ui::HostReach::this_computer;
        rig.app.menu_data.net = {.host_port = std::to_string(free_port()), .host_code = "SWORD"};
        rig.app.open<HostMode>(yard_plan("ogre"));
        rig.frames(1);
    }

    bool played_until(const std::function<bool()>& condition) {
        return together(condition, [this] { guest->update(rig.app.seconds, {}); });
    }
    bool sam_joins() {
        guest.emplace(connect_udp(address()), JoinRequest{.code = "SWORD", .name = "Sam"});
        return played_until([this] { return guest->waits_for_host(); });
    }
    bool sam_plays(std::string_view encounter) {
        return played_until([&] {
            const sim::Choreography& now = guest->confirmed().choreography;
            return now.encounter == yard_plan(encounter).setup.encounter && now.players.size() == 2;
        });
    }
    [[nodiscard]] std::string address() const {
        return loopback + ":" + rig.app.menu_data.net.host_port;
    }

    const ui::FightInfo& shown = rig.app.menu_data.fight;
    std::optional<Client> guest;
};

TEST_F(Hosting, TheFightOpensPausedAndAFriendWaitsUntilTheHostResumes) {
    ASSERT_EQ(rig.app.menus.screen(), ui::Screen::pause);
    ASSERT_TRUE(shown.invitation);
    EXPECT_EQ(shown.invitation->address, address());
    EXPECT_EQ(shown.invitation->code, "SWORD");
    ASSERT_TRUE(sam_joins());
    EXPECT_EQ(rig.notices_with("(Sam) joined"), 1);
    EXPECT_EQ(shown.invitation->friends, std::vector<std::string>{"Sam"});
    EXPECT_FALSE(shown.runs_on);
    EXPECT_EQ(rig.tick().value, 0);

    ASSERT_TRUE(rig.choose("Resume"));
    EXPECT_TRUE(sam_plays("ogre"));
    EXPECT_EQ(guest->desyncs(), 0);
}

TEST_F(Hosting, LeavingTheWindowPausesOnlyAHostWhoIsAlone) {
    ASSERT_TRUE(rig.choose("Resume"));
    rig.frames(5);
    const sim::Ticks left_at = rig.tick();
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    ASSERT_TRUE(sam_joins());
    EXPECT_EQ(rig.tick(), left_at);

    ASSERT_TRUE(rig.choose("Resume"));
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_TRUE(sam_plays("ogre"));
    EXPECT_FALSE(rig.app.menus.screen());
}

TEST_F(Hosting, AFriendComesAlongToAnotherFightAndLeavingThemAsksFirst) {
    ASSERT_TRUE(sam_joins());
    ASSERT_TRUE(rig.choose("Another fight"));
    EXPECT_EQ(rig.app.menus.focused_label(), "Ogre");
    ASSERT_TRUE(rig.choose("Posts"));
    ASSERT_TRUE(sam_plays("posts"));

    rig.tap(SDL_SCANCODE_ESCAPE);
    ASSERT_TRUE(rig.choose("Leave the fight"));
    EXPECT_TRUE(shown.runs_on);
    ASSERT_TRUE(rig.choose("End the game"));
    EXPECT_TRUE(played_until([this] { return guest->status() == ClientStatus::ended; }));
}

TEST_F(Hosting, ClosingTheWindowOnAFriendAsksFirstAndTwiceIsAYes) {
    ASSERT_TRUE(sam_joins());
    ASSERT_TRUE(rig.choose("Resume"));
    ASSERT_TRUE(sam_plays("ogre"));
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.frames(1);
    EXPECT_FALSE(rig.app.quitting);
    EXPECT_EQ(rig.app.menus.screen(), ui::Screen::confirm);
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.frames(1);
    EXPECT_TRUE(rig.app.quitting);
}

TEST_F(Hosting, MinimisingStopsNoFriend) {
    ASSERT_TRUE(sam_joins());
    ASSERT_TRUE(rig.choose("Resume"));
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    EXPECT_TRUE(sam_plays("ogre"));
    EXPECT_FALSE(rig.app.session()->pace.paused);
}

TEST_F(Hosting, ALogoutIsNotAskedAbout) {
    ASSERT_TRUE(sam_joins());
    rig.push({.type = SDL_QUIT});
    rig.frames(1);
    EXPECT_TRUE(rig.app.quitting);
}

TEST_F(Hosting, ClosingTheWindowAloneQuitsAtOnce) {
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.frames(1);
    EXPECT_TRUE(rig.app.quitting);
}

struct Joining : Networked {
    Joining() {
        Listening listening = listen_udp(loopback, 0);
        address = loopback + ":" + std::to_string(listening.port);
        host.emplace(std::move(listening.transport), "SWORD", match);
        rig.app.menus.open(ui::Screen::join);
    }

    bool hosted_until(const std::function<bool()>& condition) {
        return together(condition, [this] { host_tick(*host, match, rig.app.seconds); });
    }

    Match match = start_match(yard_pack(), yard_plan("posts").setup);
    std::optional<Host> host;
    std::string address;
};

TEST_F(Joining, AGuestsKeysMoveItsOwnFighterAndItKeepsItsReplayWhenTheHostGoes) {
    rig.app.open<GuestMode>(JoinOptions{.address = address, .code = "SWORD"});
    ASSERT_TRUE(
        hosted_until([this] { return rig.app.session() && rig.seen().players.size() == 2; }));
    const auto depth_of = [this](std::int16_t player) {
        return sim::find_player(match.world, {player})->position.y;
    };
    const sim::Length hosts = depth_of(0);
    const sim::Length guests = depth_of(1);
    rig.key(guests > hosts ? SDL_SCANCODE_W : SDL_SCANCODE_S, true);
    EXPECT_TRUE(hosted_until([&] { return std::abs((depth_of(1) - guests).value) > 3000; }));
    EXPECT_EQ(depth_of(0), hosts);

    const sim::Ticks confirmed = rig.tick();
    host.reset();
    ASSERT_TRUE(rig.run_until([this] { return rig.app.menus.screen() == ui::Screen::message; }, 5));
    const Replay replay = read_replay(list_recordings().at(0).path);
    EXPECT_GT(replay.hashes.size(), 30U) << "the walk alone takes longer";
    EXPECT_GE(last_tick(replay), confirmed);
    EXPECT_FALSE(resimulate(replay).differs_at);
    EXPECT_EQ(rig.app.menus.focused_label(), "Close") << "there is no game to join again";
}

TEST_F(Joining, AGuestIsToldOfAHostsPauseAndGoesInWhenItEnds) {
    rig.app.open<GuestMode>(JoinOptions{.address = address, .code = "SWORD"});
    ASSERT_TRUE(together([this] { return rig.app.menus.screen() == ui::Screen::pause; },
                         [this] { host->poll(rig.app.seconds); }));
    EXPECT_TRUE(rig.app.menu_data.fight.waits_for_host);
    ASSERT_TRUE(hosted_until([this] { return rig.seen().players.size() == 2; }));
    EXPECT_FALSE(rig.app.menus.screen());
}

TEST_F(Joining, OnePressJoinsALostHostAgainAndReclaimsTheFighter) {
    rig.app.open<GuestMode>(JoinOptions{.address = address, .code = "SWORD", .name = "Sam"});
    const auto is_in = [this] { return rig.app.session() && rig.seen().players.size() == 2; };
    ASSERT_TRUE(hosted_until(is_in));
    const sim::FighterId fighter = rig.figure(1).id;
    ASSERT_TRUE(rig.run_until([this] { return rig.app.menus.screen() == ui::Screen::message; }, 6));
    EXPECT_EQ(rig.app.menus.focused_label(), "Join again");

    rig.tap(SDL_SCANCODE_RETURN);
    ASSERT_TRUE(hosted_until(is_in));
    EXPECT_EQ(host->drain_notices().back(), "Player 2 (Sam) is back");
    EXPECT_EQ(rig.figure(1).id, fighter);
}

TEST_F(Joining, AGuestsHudKnowsOfAGuardBeforeTheHostConfirmsIt) {
    rig.app.open<GuestMode>(JoinOptions{.address = address, .code = "SWORD"});
    ASSERT_TRUE(hosted_until([this] { return rig.app.session() && rig.tick() > sim::Ticks{120}; }));
    const auto is_spoiled = [this] {
        return hud_view(*rig.app.session()).seats.at(0).spoiled_reads.has(sim::Action::guard);
    };
    ASSERT_FALSE(is_spoiled());
    rig.key(SDL_SCANCODE_K, true);
    rig.frames(10);
    EXPECT_EQ(rig.figure(1).activity, sim::Activity::idle) << "as last confirmed";
    EXPECT_TRUE(is_spoiled());
}

TEST_F(Joining, TheNameOnTheFormReachesTheHostAndIsRemembered) {
    rig.app.menu_data.net = {.address = address, .code = "SWORD"};
    ASSERT_TRUE(rig.focus_on("Your name", [this] { rig.tap(SDL_SCANCODE_DOWN); }));
    rig.push({.text = {.type = SDL_TEXTINPUT, .text = "Zoë"}});
    ASSERT_TRUE(rig.choose("Join"));
    ASSERT_TRUE(
        hosted_until([this] { return rig.app.session() && rig.seen().players.size() == 2; }));
    EXPECT_NE(host->drain_notices().at(0).find("Zoë"), std::string::npos);
    ui::Settings next_time;
    read_settings(settings_path(), next_time);
    EXPECT_EQ(next_time.player_name, "Zoë");
}

TEST_F(Joining, AWrongCodeIsSaidOnTheForm) {
    rig.app.open<GuestMode>(JoinOptions{.address = address, .code = "SPOON"});
    ASSERT_TRUE(hosted_until([this] { return !rig.app.menu_data.net.busy; }));
    EXPECT_NE(rig.app.menu_data.net.error.find("code"), std::string::npos);
    EXPECT_FALSE(rig.app.mode->source().has_company());
}

} // namespace
} // namespace riposte::game
