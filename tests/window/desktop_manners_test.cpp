// Typing, key prompts and manners on a real X display.
#include "game/app/flow/library.h"
#include "support/files.h"
#include "tests/support/eventually.h"
#include "tests/support/program.h"
#include "tests/window/real_window.h"

#include <SDL_video.h>
#include <algorithm>
#include <filesystem>
#include <set>

namespace riposte::game {
namespace {

struct RealDesktop : RealWindow {
    std::string output_of(const std::vector<std::string>& words) const {
        Program tool(words, home.file("output.log"));
        tool.wait();
        return tool.output();
    }

    Desktop desktop{home.file("tool.log")};
    AppOptions options{.window = {.gamepads = false}, .audio = render::AudioOutput::none};
    std::string program = program_path();
};

TEST_F(RealDesktop, OnARussianLayoutANameIsTypedAndPasted) {
    desktop.run({"setxkbmap", "ru"});
    write_atomically(home.file("copied"), "狼");
    const Program clipboard({"xclip", "-quiet", "-selection", "clipboard", home.file("copied")},
                            home.file("xclip.log"));
    ASSERT_TRUE(eventually([&] { return output_of({"xclip", "-o", "-selection", "c"}) == "狼"; }));
    App app(options);
    show_title(app);
    app.menus.open(ui::Screen::join);
    const auto after_frames = [&app](const std::function<bool()>& condition) {
        return eventually([&] {
            run_ticks(app, 1);
            return condition();
        });
    };
    run_ticks(app, 1);
    // Numbers are X's codes for places on the keyboard: 52 is Z's, 37 Ctrl's and 55 V's.
    desktop.run({"xdotool", "search", "--name", "^Riposte$", "windowfocus", "--sync", "key", "Down",
                 "Down"});
    ASSERT_TRUE(after_frames([&] { return app.menus.focused_label() == "Your name"; }));
    desktop.run({"xdotool", "key", "52", "37+55", "52"});
    EXPECT_TRUE(after_frames([&] { return app.settings.player_name.size() >= 7; }));
    EXPECT_EQ(app.settings.player_name, "я狼я");
}

TEST_F(RealDesktop, OnArabicHebrewAndThaiLayoutsEachPromptHasItsOwnLetter) {
    for (const char* layout : {"ara", "il", "th"}) {
        desktop.run({"setxkbmap", layout});
        App app(options);
        render::Canvas& canvas = app.view.canvas;
        const ui::Prompts prompts = ui::prompts_for(ui::default_bindings(), ui::Device::keyboard);
        std::set<std::string> pictures;
        for (const ui::Control control : {ui::Control::move_left, ui::Control::move_down,
                                          ui::Control::interact, ui::Control::maneuver_4}) {
            EXPECT_GT(prompts.of(control).size(), 1U) << layout << " has no Latin letter there";
            canvas.begin_frame();
            canvas.text(prompts.of(control), {50, 50}, {.font = render::Font::bold});
            const std::vector<render::Rgba> pixels = canvas.capture().pixels;
            pictures.emplace(reinterpret_cast<const char*>(pixels.data()), 4 * 1280 * 100);
        }
        EXPECT_EQ(pictures.size(), 4U) << layout;
    }
}

TEST_F(RealDesktop, OnAzertyTheMenusNameTheKeyThatTurnsTabs) {
    desktop.run({"setxkbmap", "fr"});
    App app(options);
    app.menus.open(ui::Screen::settings);
    ui::Transcript drawn;
    app.menus.draw(app.view.canvas, ui::Device::keyboard, 0, &drawn);
    EXPECT_EQ(std::ranges::count(drawn, "A", &ui::DrawnText::words), 1);
    EXPECT_EQ(std::ranges::count(drawn, "Q", &ui::DrawnText::words), 0);
}

TEST_F(RealDesktop, TheTitleLeavesTheScreensaverAndTheCompositorAlone) {
    App app(options);
    show_title(app);
    run_ticks(app, 1);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    const std::string properties = output_of({"xprop", "-name", "Riposte"});
    EXPECT_NE(properties.find("_NET_WM_PID"), std::string::npos) << properties;
    EXPECT_EQ(properties.find("BYPASS_COMPOSITOR"), std::string::npos);
}

TEST_F(RealDesktop, AFailedStartShowsABoxOnlyFromTheDesktopsMenu) {
    const std::string no_data = "RIPOSTE_DATA=" + home.file("nowhere");
    Program script({"timeout", "30", "env", no_data, program}, home.file("game.log"));
    EXPECT_EQ(script.wait(), 2);

    ASSERT_NE(read_file("packaging/riposte.desktop", mebibyte).find("Exec=riposte --desktop\n"),
              std::string::npos);
    Program game({"timeout", "90", "env", no_data, program, "--desktop"}, home.file("game.log"));
    std::string box;
    ASSERT_TRUE(eventually([&] {
        box = output_of({"xwininfo", "-name", "Riposte has stopped"});
        return box.find("IsViewable") != std::string::npos;
    }));
    const std::string id = std::to_string(std::stoul(box.substr(box.find("0x")), nullptr, 16));
    desktop.run({"xdotool", "windowfocus", "--sync", id, "key", "Return"});
    EXPECT_EQ(game.wait(), 2);
    EXPECT_EQ(game.output(), script.output());
}

} // namespace
} // namespace riposte::game
