// Lets a bot play every shipped encounter, round and round, and prints the memory in use after each
// lap. Usage: endurance [MINUTES]
#include "game/app/flow/library.h"
#include "tests/game/app/bench/laps.h"
#include "tests/game/app/home.h"

#include <fmt/core.h>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace riposte::game {
namespace {

constexpr double frame_seconds = 0.1;
constexpr double seconds_a_try = 15;

double resident_mebibytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

// Returns the ticks played.
int play_a_try(App& app) {
    for (int frame = 0; frame < seconds_a_try / frame_seconds && !app.menus.screen(); ++frame) {
        show_frame(app, frame_seconds);
    }
    return app.session()->fight.shown_tick().value;
}

void measure_memory(int minutes) {
    App app({.window = {.display = Display::none, .width = 640, .height = 360}});
    show_title(app);
    constexpr int ticks_a_minute = 60 * sim::ticks_per_second;
    for (int lap = 1, ticks = 0; ticks < minutes * ticks_a_minute; ++lap) {
        for (FightPlan plan : every_encounter(app)) {
            plan.setup.seed = static_cast<std::uint64_t>(lap);
            app.mode->start_fight(plan);
            ticks += play_a_try(app);
            app.mode->retry();
            ticks += play_a_try(app);
            show_title(app);
            show_frame(app, frame_seconds);
        }
        const struct mallinfo2 heap = mallinfo2();
        fmt::print("lap {}: {} minutes of game time, {:.1f} MiB allocated, {:.1f} MiB resident\n",
                   lap, ticks / ticks_a_minute,
                   static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024),
                   resident_mebibytes());
        std::fflush(stdout);
    }
}

} // namespace
} // namespace riposte::game

int main(int count, char** words) try {
    const riposte::game::Home home;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    riposte::game::measure_memory(count > 1 ? std::stoi(words[1]) : 60);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
