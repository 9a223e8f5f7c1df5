// The user's own packs, in the window.
#include "game/app/flow/library.h"
#include "game/content/installed.h"
#include "support/lists.h"
#include "tests/game/app/rig.h"
#include "tests/scratch.h"

#include <SDL.h>
#include <gtest/gtest.h>
#include <span>

namespace riposte::game {
namespace {

void drop_on_window(Rig& rig, const std::string& path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}};
    rig.push(event);
    rig.frames(2);
}

TEST(OwnPacks, TheMenusFindOnesOwnMapOrTheShippedOneThatItNames) {
    const ScratchFolder home;
    home.write("riposte/packs/fen/pack.yaml", "id: fen\nencounters: [{id: e}]\n");
    home.write("riposte/packs/fen/maps/fen.svg",
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9">)"
               R"(<rect width="16" height="9"/></svg>)");
    home.write("riposte/packs/isle/pack.yaml",
               "id: isle\nencounters: [{id: e}]\ncampaign: {map: pirate, chapters: [e]}\n");
    Rig rig;
    open_title_screen(rig.app);
    rig.app.view.canvas.begin_frame();
    for (const ui::WorldCard& world : std::span(rig.app.menu_data.worlds).last(2)) {
        EXPECT_TRUE(rig.app.view.canvas.picture("maps", world.map, {0, 0, 64, 36})) << world.map;
    }
    rig.app.view.canvas.end_frame();
}

TEST(OwnPacks, OneThatIsDroppedOnTheWindowPlaysBesideOneThatIsBroken) {
    const ScratchFolder home;
    home.write("riposte/packs/bad.yaml", "id: bad\nweapns: []\n");
    home.write("gift/pack.yaml", "id: gift\nname: A Gift\nencounters: [{id: e, name: Hello}]\n");
    home.write("holiday.zip", "photographs");
    Rig rig;
    open_title_screen(rig.app);
    ASSERT_EQ(rig.app.menu_data.broken_worlds.size(), 1U);
    EXPECT_TRUE(rig.app.menu_data.broken_worlds[0].error.starts_with("bad.yaml:2:1: error"));

    drop_on_window(rig, home / "holiday.zip");
    EXPECT_EQ(rig.notices_with("not a ZIP file"), 1);
    drop_on_window(rig, home / "gift");
    EXPECT_EQ(rig.notices_with("A Gift is installed"), 1);
    EXPECT_EQ(mapped(installed_packs(), &InstalledPack::id),
              (std::vector<std::string>{"bad", "gift"}));

    rig.tap(SDL_SCANCODE_ESCAPE);
    rig.frames(1);
    ASSERT_EQ(rig.app.menus.screen(), ui::Screen::worlds);
    EXPECT_TRUE(rig.focus_on("bad", [&] { rig.tap(SDL_SCANCODE_RIGHT); }));
    ASSERT_TRUE(rig.focus_on("A Gift", [&] { rig.tap(SDL_SCANCODE_LEFT); }));
    rig.tap(SDL_SCANCODE_RETURN);
    rig.frames(1);
    ASSERT_TRUE(rig.choose("Hello"));
    rig.frames(5);
    ASSERT_NE(rig.app.session(), nullptr);
    EXPECT_GT(rig.tick(), sim::Ticks{0});
}

} // namespace
} // namespace riposte::game
