// A gauntlet's run through the real loop, by one player or by several on a couch.
#include "game/app/flow/library.h"
#include "game/app/modes/gauntlet/gauntlet_mode.h"
#include "game/app/run/asks.h"
#include "game/net/client.h"
#include "game/net/udp.h"
#include "game/replay/recordings.h"
#include "support/lists.h"
#include "tests/game/app/run_player.h"

#include <SDL_clipboard.h>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

using ui::Place;
using ui::Screen;

struct Gauntlet : testing::Test {
    [[nodiscard]] gauntlet::Run saved() const { return gauntlet::Save(pack).run().value(); }
    bool reach(Place place) {
        return player.play_until([&] { return player.is_offered(place); });
    }
    bool reach_tick(int tick) {
        return player.play_until([&] { return player.fights() && player.tick().value >= tick; });
    }
    bool pick_along(std::string_view label) {
        return player.focus_on(label, [this] { player.tap(SDL_SCANCODE_RIGHT); }) &&
               player.choose(label);
    }
    bool pick_in_menu(std::string_view label) {
        player.wait(player.fights() ? 0 : 0.6);
        player.tap(SDL_SCANCODE_ESCAPE);
        return player.choose(label);
    }

    Home home;
    SharedPack pack = short_gauntlet(home);
    RunPlayer player;
};

TEST_F(Gauntlet, OpensFromTheTitleAndIsNotAmongTheWorlds) {
    show_title(player.app);
    EXPECT_FALSE(contains(player.app.menu_data.worlds, true, &ui::WorldCard::has_gauntlet));
    ASSERT_TRUE(player.choose("The Gauntlet"));
    EXPECT_TRUE(player.is_at(Screen::gauntlet));
    EXPECT_TRUE(player.shows("Drills first"));
    player.frames(1);
    EXPECT_EQ(player.app.view.audio.music(), "route");
    for (const ui::Request& request :
         {ui::Request(ui::request::BeginRun{}), ui::Request(ui::request::GiveUp{}),
          ui::Request(ui::request::AnotherRun{})}) {
        player.app.mode->handle(request);
    }
    EXPECT_TRUE(player.is_at(Screen::gauntlet));
    EXPECT_TRUE(player.shows("Drills first")) << "a loss is when they are wanted most";
}

TEST_F(Gauntlet, ABotCanDoTheFightingAndLeavesTheSaveAlone) {
    player.bot.reset();
    player.app.open<GauntletMode>(pack, BotKind::skilled);
    player.app.mode->handle(ui::request::BeginRun{});
    player.play_until([] { return false; });
    ASSERT_TRUE(player.has_ended());
    EXPECT_GT(player.presses(sim::Action::attack), 0);
    EXPECT_FALSE(gauntlet::Save(pack).run());
}

TEST_F(Gauntlet, AKeySkipsAnOfferWhereverTheFocusIs) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::patron));
    player.wait(0.6);
    EXPECT_TRUE(player.shows("Del"));
    const int coins = player.info().party[0].coins + player.info().offer.options.back().coins;
    player.tap(SDL_SCANCODE_DELETE);
    player.frames(1);
    EXPECT_EQ(player.info().party[0].coins, coins);
}

TEST_F(Gauntlet, APackThatHasOneOffersItAboveItsFights) {
    add_world(player.app, pack);
    player.app.menus.open(Screen::encounters);
    ASSERT_TRUE(player.choose("Run the gauntlet"));
    EXPECT_EQ(player.info().name, "The Trial");
}

TEST_F(Gauntlet, ALockedHeroShowsItsFeatAndCannotBeChosen) {
    player.open(pack);
    ASSERT_TRUE(pick_along("Calla"));
    EXPECT_TRUE(player.shows("To unlock"));
    EXPECT_EQ(player.info().form.hero, 0U);
}

TEST_F(Gauntlet, AWholeRunIsRecordedEarnsItsFeatsAndEndsOnMomentsThatCanBeWatched) {
    player.begin(pack, "4242");
    ASSERT_TRUE(player.play_until([&] { return player.has_ended(); }));
    EXPECT_EQ(saved().stage, gauntlet::Stage::won);
    EXPECT_EQ(saved().start.seed, 4242U);
    EXPECT_EQ(list_recordings().size(), saved().fights.size());
    EXPECT_TRUE(player.shows("First blood"));
    EXPECT_TRUE(player.shows("Unlocks Calla"));

    ASSERT_TRUE(player.pick("Copy the seed"));
    const std::unique_ptr<char, void (*)(void*)> copied(SDL_GetClipboardText(), SDL_free);
    EXPECT_STREQ(copied.get(), "4242");

    player.point_at("Watch", true);
    ASSERT_TRUE(player.fights());
    EXPECT_FALSE(player.app.session()->fight.is_live());
    ASSERT_TRUE(pick_in_menu("Leave"));
    ASSERT_TRUE(player.has_ended());

    ASSERT_TRUE(player.pick("Another run"));
    EXPECT_EQ(player.info().heroes.at(1).locked_by, "");
    EXPECT_TRUE(player.info().heat_open);
    EXPECT_EQ(gauntlet::Save(pack).profile().heroes.at("ysolde").runs, 1);
}

TEST_F(Gauntlet, TheMouseTakesABoonAndTheBarThenExplainsIt) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::patron));
    const ui::Token boon = player.info().offer.options.at(1).token;
    player.point_at(boon.name, true);
    ASSERT_EQ(saved().party[0].boons.size(), 1U);
    ASSERT_TRUE(player.is_offered(Place::route));
    const std::string last_word = boon.description.substr(boon.description.rfind(' ') + 1);
    EXPECT_FALSE(player.shows(last_word));
    player.point_at(boon.name, false);
    EXPECT_TRUE(player.shows(last_word));
}

TEST_F(Gauntlet, AStopCallsForTwoAnswersAndAClickOnGoLeadsThere) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::route));
    for (const ui::Stop& stop : player.info().route.value().stops) {
        EXPECT_EQ(stop.calls.size(), stop.foes.empty() ? 0U : 2U) << stop.name;
    }
    player.point_at("REWARD", true);
    EXPECT_FALSE(player.fights());
    player.point_at("  Go", true);
    EXPECT_TRUE(player.fights());
}

TEST_F(Gauntlet, APadBeginsARunAndSkipsABoonForCoins) {
    VirtualPad pad(player);
    const auto press = [&](SDL_GameControllerButton button) {
        player.wait(0.6);
        pad.tap(button);
    };
    player.open(pack);
    for (int presses = 0; presses < 4; ++presses) {
        press(SDL_CONTROLLER_BUTTON_A); // the hero, Begin, a world and a fight
    }
    ASSERT_TRUE(player.fights());
    ASSERT_TRUE(reach(Place::patron));
    const int coins = saved().party[0].coins;
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(saved().party[0].coins, coins + 25);
}

TEST_F(Gauntlet, APressThatWasMeantForTheFightTakesNoBoon) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::patron));
    player.tap(SDL_SCANCODE_SPACE);
    player.frames(1);
    EXPECT_TRUE(player.is_offered(Place::patron));
}

TEST_F(Gauntlet, LeavingAFightAndContinuingFindsItAsItStoodPausedAndCountsDown) {
    player.begin(pack);
    ASSERT_TRUE(reach_tick(47));
    ASSERT_TRUE(pick_in_menu("Fighters"));
    const std::uint64_t hash = player.app.session()->fight.live().hash;
    const sim::Ticks tick = player.tick();
    player.app.open<Mode>(); // as quitting ends it

    player.open(pack);
    ASSERT_TRUE(player.choose("Continue"));
    ASSERT_TRUE(player.is_at(Screen::pause));
    player.wait(4);
    EXPECT_EQ(player.app.session()->fight.live().hash, hash);
    ASSERT_TRUE(player.choose("Resume"));
    player.wait(2.5);
    EXPECT_EQ(player.tick(), tick);
    player.wait(1);
    EXPECT_GT(player.tick(), tick);
}

TEST_F(Gauntlet, AFightCannotBeRetriedOrInspected) {
    player.begin(pack);
    ASSERT_TRUE(reach_tick(30));
    player.tap(SDL_SCANCODE_F5);
    player.tap(SDL_SCANCODE_F1);
    player.frames(1);
    EXPECT_GT(player.tick().value, 30);
    EXPECT_FALSE(player.app.view.inspector.is_open());
    EXPECT_FALSE(pick_in_menu("Retry"));
}

TEST_F(Gauntlet, ALossIsSavedOnItsTickAndOffersNoSecondTry) {
    player.bot.reset();
    player.app.probes.on_commands = [](std::vector<sim::Command>& commands) {
        commands.push_back({sim::PlayerId{0}, sim::command::Perturb{}});
    };
    player.begin(pack);
    ASSERT_TRUE(player.play_until(
        [&] { return player.fights() && player.seen().outcome == sim::Outcome::defeat; }));
    EXPECT_EQ(saved().stage, gauntlet::Stage::lost);
    ASSERT_TRUE(player.run_until([&] { return player.is_at(Screen::results); }));
    EXPECT_FALSE(player.shows("Retry"));
    ASSERT_TRUE(player.pick("Continue"));
    EXPECT_TRUE(player.has_ended());
}

TEST_F(Gauntlet, GivingUpIsAskedAboutAndCountsAsALossAsDoesBeginningAnew) {
    player.begin(pack);
    ASSERT_TRUE(reach_tick(10));
    ASSERT_TRUE(pick_in_menu("Give up"));
    EXPECT_EQ(saved().stage, gauntlet::Stage::fight);
    ASSERT_TRUE(player.choose("Give up"));
    EXPECT_TRUE(player.has_ended());

    player.wait(0.6);
    player.begin(pack);
    ASSERT_TRUE(pick_in_menu("Save and leave"));
    ASSERT_TRUE(pick_along("Daily run"));
    ASSERT_TRUE(player.choose("Begin anew"));
    EXPECT_EQ(saved().start.seed, gauntlet::daily_seed(saved().start.daily));
    EXPECT_EQ(gauntlet::Save(pack).profile().heroes.at("ysolde").runs, 2);
}

TEST_F(Gauntlet, WhatCameOfAnEventStaysUntilItIsDismissed) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::event));
    player.choose_anything();
    player.wait(10);
    ASSERT_TRUE(player.is_offered(Place::event));
    EXPECT_EQ(player.info().offer.lines, saved().news);
    ASSERT_TRUE(player.choose("Go on"));
    EXPECT_FALSE(player.is_offered(Place::event));
}

TEST_F(Gauntlet, ARunThatAnotherGameHasMovedOnIsNotWrittenOver) {
    player.begin(pack);
    gauntlet::Run theirs = saved();
    ASSERT_TRUE(gauntlet::choose(*pack, theirs, 0, 1));
    gauntlet::Save(pack).keep(theirs);
    player.choose_anything();
    player.frames(1);
    EXPECT_TRUE(player.is_at(Screen::gauntlet));
    EXPECT_EQ(saved().acts.at(0).world, theirs.acts.at(0).world);
}

TEST_F(Gauntlet, AFriendOnTheCouchGetsTheMissedPickAndTheirPadMovesTheirOwnHero) {
    player.begin(pack);
    ASSERT_TRUE(reach(Place::patron));
    ASSERT_TRUE(reach(Place::route));
    VirtualPad pad(player);
    ASSERT_TRUE(pick_in_menu("Add a player"));
    player.app.menu_data.gauntlet.form.name = "Sam";
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_TRUE(player.is_offered(Place::patron));
    EXPECT_EQ(player.info().party.at(player.info().player).name, "Sam");
    EXPECT_NE(player.info().party[0].colour, player.info().party[1].colour);

    ASSERT_TRUE(reach_tick(5));
    EXPECT_FALSE(saved().party.at(1).boons.empty());
    const sim::Vec2 before = player.figure(1).position;
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
    player.frames(20);
    EXPECT_GT(player.figure(1).position.y, before.y);

    VirtualPad stranger(player);
    stranger.tap(SDL_CONTROLLER_BUTTON_BACK);
    player.frames(2);
    EXPECT_EQ(player.seen().players.size(), 2U);
}

struct HostedRun : Gauntlet {
    void SetUp() override {
        const std::string port = std::to_string(listen_udp("127.0.0.1", 0).port);
        address = "127.0.0.1:" + port;
        player.app.settings.host_reach = ui::HostReach::this_computer;
        player.app.menu_data.net = {.host_port = port, .host_code = "SWORD"};
        player.bot.reset();
        player.begin(pack);
    }
    void host() {
        ASSERT_TRUE(pick_in_menu("Invite friends"));
        ASSERT_TRUE(player.choose("Start hosting"));
        ASSERT_TRUE(player.pick("To the run"));
    }
    // They take turns for that many frames.
    void together(int frames = 40) {
        for (int frame = 0; frame < frames; ++frame) {
            guest->update(player.app.seconds, {});
            player.frames(1);
        }
    }
    void call() {
        guest.emplace(connect_udp(address), JoinRequest{.code = "SWORD"});
        together(120);
        ASSERT_EQ(guest->status(), ClientStatus::playing);
    }
    void ask(const RunAsk& asked) {
        guest->ask(encode_ask(asked));
        together();
    }

    std::string address;
    std::optional<Client> guest;
};

TEST_F(HostedRun, OneWhoComesDuringAFightWatchesItAndHostingDoesNotUndoIt) {
    ASSERT_TRUE(reach_tick(50));
    host();
    call();
    ask({RunAskKind::join, 1, "nobody", "Sam"});
    EXPECT_FALSE(guest->has_place());
    ask({RunAskKind::join, 1, "calla", "Sam"});
    EXPECT_TRUE(guest->has_place());
    together(60);
    EXPECT_GE(player.app.session()->fight.timeline().first_tick().value, 50);
    EXPECT_EQ(player.seen().players.size(), 1U);
    EXPECT_EQ(saved().party.size(), 2U);
}

TEST_F(HostedRun, AChoiceThatCrossesWithAnotherIsDroppedAndALeaverCanTakeTheirHeroBack) {
    host();
    call();
    ask({RunAskKind::join, 1, "calla", "Sam"});
    const RunAsk first{RunAskKind::choose, 0, offer_stamp(saved(), 1)};
    ask(first);
    ASSERT_EQ(saved().stage, gauntlet::Stage::route);
    ask(first);
    EXPECT_EQ(saved().stage, gauntlet::Stage::route);

    ask({RunAskKind::choose, 0, offer_stamp(saved(), 1)});
    together(150);
    ASSERT_EQ(player.seen().players.size(), 2U);
    guest->quit();
    together();
    EXPECT_TRUE(saved().party.at(1).away);
    EXPECT_EQ(player.seen().players.size(), 2U) << "the AI plays on for them";

    call();
    ask({RunAskKind::come_back, 0});
    EXPECT_FALSE(guest->has_place());
    ask({RunAskKind::come_back, 1});
    EXPECT_FALSE(saved().party.at(1).away);
    EXPECT_TRUE(std::ranges::any_of(
        player.app.session()->fight.live().world.fighters, [](const sim::Fighter& one) {
            return one.player == sim::PlayerId{1} && !one.traits.has(sim::Trait::away);
        }));
}

TEST(RunAsks, OneThatIsBrokenIsDroppedAndANameCannotSteerATerminal) {
    for (const char* text : {"", "choose", "choose\n-1\nx", "steal\n1\nx"}) {
        EXPECT_FALSE(decode_ask(text)) << text;
    }
    const RunAsk ask = decode_ask(encode_ask({RunAskKind::join, 99, "calla", "Zoë\x1b"})).value();
    EXPECT_EQ(entrant_of(ask).name, "Zoë\\x1b");
    EXPECT_EQ(entrant_of(ask).hero, "calla");
}

} // namespace
} // namespace riposte::game
