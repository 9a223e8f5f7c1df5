// Every other picture test uses the software renderer, so these hold OpenGL to its pictures. They
// run on whatever OpenGL the machine has, which without a GPU is Mesa's emulation.
#include "game/app/flow/library.h"
#include "render/offscreen.h"
#include "support/files.h"
#include "tests/window/real_window.h"

#include <SDL.h>

namespace riposte::game {
namespace {

// Of 255: the two round a blend differently, and blends pile up.
constexpr int rounding_levels = 12;
// They place the edges of ImGui's triangles differently, and its meters show real time.
constexpr double inspector_share_apart = 0.01;

using Script = std::function<void(App&)>;

void fight_for(App& app, const std::string& encounter, int ticks) {
    const SharedPack pack = load_pack("gatehouse");
    app.mode->start_fight({.pack = pack,
                           .setup = {.encounter = encounter_named(*pack, encounter), .seed = 1},
                           .bot = BotKind::skilled});
    run_ticks(app, ticks);
}

render::Capture picture_by(const std::string& renderer, const Script& script) {
    SDL_ResetHints(); // the last window's choice would outrank the variable
    setenv(SDL_HINT_RENDER_DRIVER, renderer.c_str(), 1);
    App app({.window = {.gamepads = false}, .audio = render::AudioOutput::none, .attended = false});
    EXPECT_EQ(app.view.window.renderer_name(), renderer);
    script(app);
    return app.view.canvas.capture();
}

double share_apart(const render::Capture& one, const render::Capture& other) {
    int apart = 0;
    for (std::size_t index = 0; index < one.pixels.size(); ++index) {
        const render::Rgba a = one.pixels[index];
        const render::Rgba b = other.pixels.at(index);
        const int levels = std::max(
            {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
        apart += levels > rounding_levels ? 1 : 0;
    }
    return apart / static_cast<double>(one.pixels.size());
}

// Returns the pictures' place, for the failure's message.
std::string keep_for_a_look(const render::Capture& software, const render::Capture& opengl) {
    const std::string stem =
        testing::TempDir() + testing::UnitTest::GetInstance()->current_test_info()->name();
    write_atomically(stem + "-software.png", render::encode_png(software));
    write_atomically(stem + "-opengl.png", render::encode_png(opengl));
    return stem + "-*.png";
}

struct BothRenderers : RealWindow {
    static void expect_alike(const Script& script, double most_share_apart = 0) {
        const render::Capture software = picture_by("software", script);
        const render::Capture opengl = picture_by("opengl", script);
        ASSERT_EQ(opengl.width, software.width);
        ASSERT_EQ(opengl.height, software.height);
        EXPECT_LE(share_apart(software, opengl), most_share_apart)
            << keep_for_a_look(software, opengl);
    }

    Desktop desktop{home.file("tool.log")};
};

TEST_F(BothRenderers, DrawTheTitleAlike) {
    expect_alike([](App& app) {
        show_title(app);
        run_ticks(app, 12);
    });
}

TEST_F(BothRenderers, DrawAFightAndItsHudAlike) {
    expect_alike([](App& app) { fight_for(app, "bridge", 300); });
}

TEST_F(BothRenderers, DrawAMenuOverAFightAlike) {
    expect_alike([](App& app) {
        fight_for(app, "throne", 120);
        app.mode->open_pause();
        run_ticks(app, 6);
    });
}

TEST_F(BothRenderers, DrawTheInspectorAndItsLayersAlike) {
    const Script inspecting = [](App& app) {
        fight_for(app, "bridge", 120);
        app.view.inspector.set_open(true);
        app.view.inspector.show_every_layer();
        run_ticks(app, 18);
    };
    expect_alike(inspecting, inspector_share_apart);
}

TEST_F(BothRenderers, DrawAlikeAfterAResizeAndALostDevice) {
    expect_alike([](App& app) {
        fight_for(app, "bridge", 60);
        SDL_SetWindowSize(app.view.window.handle(), 900, 700);
        run_ticks(app, 30);
        SDL_Event lost{.type = SDL_RENDER_DEVICE_RESET};
        SDL_PushEvent(&lost);
        run_ticks(app, 30);
        EXPECT_EQ(app.view.canvas.capture().width, 900);
    });
}

TEST_F(BothRenderers, AreToldApartWhenOneIsATenthOfASecondAhead) {
    const auto fought_for = [](int ticks) {
        return [ticks](App& app) { fight_for(app, "bridge", ticks); };
    };
    EXPECT_GT(
        share_apart(picture_by("software", fought_for(60)), picture_by("opengl", fought_for(66))),
        inspector_share_apart);
}

} // namespace
} // namespace riposte::game
