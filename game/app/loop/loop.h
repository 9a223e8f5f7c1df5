// The game's loop. It is told the time, so a test can run it at any frame rate.
#pragma once

#include "game/app/flow/inspection.h"
#include "game/app/flow/mode.h"

#include <memory>

namespace riposte::game {

// The services and the one current mode. Nothing below this folder knows of it.
struct App : Services {
    using Services::Services;

    // The mode that it replaces ends only once the new one has begun, which may throw.
    template <class Kind, class... Arguments> void open(Arguments&&... arguments) {
        mode = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
    }
    [[nodiscard]] Session* session() const { return mode->session(); }

    std::unique_ptr<Mode> mode = std::make_unique<Mode>(*this);
    FrameCosts costs;
    bool minimised = false;
    bool quitting = false;
};

// Ends whatever is being played.
void show_title(App& app);

// Events, the ticks that are due, then drawing. The frame is not yet on screen: see present.
void run_frame(App& app, double frame_seconds);
void present(App& app);

// Frames by the wall clock, until the player quits.
void run_until_quit(App& app);

} // namespace riposte::game
