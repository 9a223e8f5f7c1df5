// For tests that must not find the display, the sound or the files of whoever runs them.
#pragma once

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

} // namespace riposte::game
