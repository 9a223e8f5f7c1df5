#include "game/app/loop.h"

#include "game/app/drawing.h"
#include "game/app/input/events.h"
#include "game/app/menus/library.h"
#include "game/app/session/inspection.h"
#include "game/app/session/online.h"
#include "game/app/session/reload.h"
#include "game/app/session/ticking.h"
#include "support/error.h"

#include <SDL.h>
#include <chrono>
#include <thread>

namespace riposte::game {
namespace {

using WallClock = std::chrono::steady_clock;
using WallSeconds = std::chrono::duration<double>;

// Short enough for a minimised host to keep its time.
constexpr double minimised_frame_seconds = 0.05;

template <class Work> float milliseconds_taken(Work work) {
    const WallClock::time_point start = WallClock::now();
    work();
    return std::chrono::duration<float, std::milli>(WallClock::now() - start).count();
}

void run_phases(App& app, double frame_seconds) {
    read_events(app);
    reload_if_saved(app);
    app.costs.step_milliseconds = milliseconds_taken([&] {
        follow_network(app);
        run_due_ticks(app, frame_seconds);
    });
    for (const std::string& notice : app.view.audio.take_notices()) {
        warn(app, notice);
    }
    for (const std::string& problem : app.view.canvas.take_art_problems()) {
        warn(app, problem);
    }
    if (!app.minimised) {
        app.costs.draw_milliseconds = milliseconds_taken([&] { draw_game(app); });
        inspect(app, frame_seconds);
    }
}

} // namespace

void run_frame(App& app, double frame_seconds) {
    app.seconds += frame_seconds;
    try {
        run_phases(app, frame_seconds);
    } catch (const BadInput& error) {
        // A replay is unpacked as it is watched, so damage to it may show on any frame.
        if (!app.attended || !app.session || app.session->fight.is_live()) {
            throw;
        }
        show_title(app);
        warn(app, error.what());
    }
}

void present(App& app) {
    if (!app.minimised) {
        SDL_RenderPresent(app.view.window.renderer());
    }
}

void run_until_quit(App& app) {
    WallClock::time_point last_frame = WallClock::now();
    WallClock::time_point next_frame = last_frame;
    while (!app.quitting) {
        const WallClock::time_point now = WallClock::now();
        run_frame(app, WallSeconds(now - last_frame).count());
        present(app);
        last_frame = now;

        const WallSeconds least(app.minimised ? minimised_frame_seconds
                                              : app.view.window.least_frame_seconds());
        next_frame += std::chrono::duration_cast<WallClock::duration>(least);
        next_frame = std::max(next_frame, WallClock::now());
        std::this_thread::sleep_until(next_frame);
    }
}

} // namespace riposte::game
