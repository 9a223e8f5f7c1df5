// For tests that must not find the display, the sound or the files of whoever runs them.
#pragma once

#include "game/app/loop/loop.h"
#include "tests/game/app/home.h"
#include "tests/window/desktop.h"

#include <gtest/gtest.h>

namespace riposte::game {

struct RealWindow : testing::Test {
    RealWindow() {
        for (const char* variable :
             {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_RENDER_DRIVER"}) {
            unsetenv(variable);
        }
        setenv("XDG_RUNTIME_DIR", home.file("").c_str(), 1); // where Wayland would be found
        setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    Home home;
};

inline void run_ticks(App& app, int ticks) {
    constexpr int ticks_a_frame = 6;
    for (int tick = 0; tick < ticks; tick += ticks_a_frame) {
        present(app);
        run_frame(app, double{ticks_a_frame} / sim::ticks_per_second);
    }
}

} // namespace riposte::game
