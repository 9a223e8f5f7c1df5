// A Wayland desktop with two pixels to the point, and no X11 to fall back on.
#include "game/app/flow/library.h"
#include "game/app/loop/loop.h"
#include "tests/support/eventually.h"
#include "tests/window/real_window.h"

#include <SDL.h>
#include <filesystem>

namespace riposte::game {
namespace {

struct Wayland : RealWindow {
    void SetUp() override {
        unsetenv("DISPLAY");
        setenv("WAYLAND_DISPLAY", "desktop", 1);
        SDL_ResetHints();
        ASSERT_TRUE(eventually([this] { return std::filesystem::exists(home.file("desktop")); }))
            << compositor.output();
    }

    static void show_title_in(App& app) {
        show_title(app);
        run_ticks(app, 24);
    }

    // Weston's headless form has no keyboard or pointer, and SDL 2.26 crashes without them.
    Desktop desktop{home.file("tool.log")};
    Program compositor{{"weston", "--backend=x11-backend.so", "--use-pixman",
                        "--shell=kiosk-shell.so", "--no-config", "--socket=desktop", "--width=640",
                        "--height=360", "--scale=2"},
                       home.file("compositor.log")};
    AppOptions options{.window = {.width = 640, .height = 360, .gamepads = false},
                       .audio = render::AudioOutput::none};
};

TEST_F(Wayland, TheSoftwareRendererReachesTheScreen) {
    setenv(SDL_HINT_RENDER_DRIVER, "software", 1);
    App app(options);
    show_title_in(app);
    EXPECT_STREQ(SDL_GetCurrentVideoDriver(), "wayland");
    EXPECT_EQ(app.view.window.renderer_name(), "software");
    EXPECT_EQ(SDL_UpdateWindowSurface(app.view.window.handle()), 0) << SDL_GetError();
}

TEST_F(Wayland, OpenGlDrawsEveryPixelAndThePointerFindsWhatIsUnderIt) {
    setenv(SDL_HINT_RENDER_DRIVER, "opengl", 1);
    App app(options);
    show_title_in(app);
    ASSERT_EQ(app.view.canvas.capture().width, 1280);

    ui::Transcript drawn;
    app.menus.draw(app.view.canvas, ui::Device::keyboard, app.seconds, &drawn);
    const auto settings = std::ranges::find(drawn, "Settings", &ui::DrawnText::words);
    ASSERT_NE(settings, drawn.end());
    const render::Point point = settings->box.centre() / 2.0F;
    SDL_Event moved{.motion = {.type = SDL_MOUSEMOTION,
                               .x = static_cast<int>(point.x),
                               .y = static_cast<int>(point.y)}};
    SDL_PushEvent(&moved);
    run_frame(app, 0);
    EXPECT_EQ(app.menus.focused_label(), "Settings");
}

} // namespace
} // namespace riposte::game
