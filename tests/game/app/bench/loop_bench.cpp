// Times the waits and the frames that a player meets, in every shipped encounter.
// Usage: loop_bench, for 1280x720 with no display; or loop_bench WIDTH HEIGHT, for a real window.
#include "game/app/flow/library.h"
#include "tests/game/app/bench/laps.h"
#include "tests/game/app/home.h"

#include <SDL_hints.h>
#include <algorithm>
#include <chrono>
#include <fmt/core.h>

namespace riposte::game {
namespace {

constexpr double tick_seconds = 1.0 / sim::ticks_per_second;

struct Wait {
    double wall_milliseconds = 0;
    double cpu_milliseconds = 0; // of this thread: what the wait would be on an idle machine
};

double thread_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

Wait timed(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    const double cpu_start = thread_milliseconds();
    work();
    const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
    return {wall.count(), thread_milliseconds() - cpu_start};
}

std::string median_and_worst(std::vector<Wait> waits, double Wait::*measure) {
    std::ranges::sort(waits, {}, measure);
    return fmt::format("median {:4.0f} ms, worst {:4.0f} ms", waits[waits.size() / 2].*measure,
                       waits.back().*measure);
}

void print_waits(std::string_view name, const std::vector<Wait>& waits) {
    fmt::print("{:14} x{:<3} wall: {}; processor: {}\n", name, waits.size(),
               median_and_worst(waits, &Wait::wall_milliseconds),
               median_and_worst(waits, &Wait::cpu_milliseconds));
}

// Each wait ends when its first frame is drawn.
void measure_waits(const WindowOptions& window) {
    std::optional<App> app;
    print_waits("start to title", {timed([&] {
                    app.emplace(AppOptions{.window = window});
                    show_title(*app);
                    show_frame(*app, 0);
                })});
    std::vector<Wait> entries;
    std::vector<Wait> retries;
    for (const FightPlan& plan : every_encounter(*app)) {
        entries.push_back(timed([&] {
            app->mode->start_fight(plan);
            show_frame(*app, 0);
        }));
        show_frame(*app, 6 * tick_seconds);
        retries.push_back(timed([&] {
            app->mode->retry();
            show_frame(*app, 0);
        }));
        show_title(*app);
        show_frame(*app, 0);
    }
    print_waits("title to fight", entries);
    print_waits("retry", retries);
}

// Sorted, and each with its tick, its HUD and its copy to the screen.
std::vector<double> frame_milliseconds(App& app, const FightPlan& plan, double Wait::*measure) {
    constexpr std::size_t frames = 600;
    app.mode->start_fight(plan);
    show_frame(app, 0);
    std::vector<double> times;
    while (times.size() < frames && !app.menus.screen()) {
        times.push_back(timed([&] { show_frame(app, tick_seconds); }).*measure);
    }
    std::ranges::sort(times);
    return times;
}

void measure_frames(const WindowOptions& window) {
    // In a real window part of the work is the display's and the GPU's, which only the wall sees.
    const auto measure =
        window.display == Display::real ? &Wait::wall_milliseconds : &Wait::cpu_milliseconds;
    App app({.window = window});
    show_title(app);
    double worst_median = 0;
    double worst_p99 = 0;
    double horde_median = 0;
    for (const FightPlan& plan : every_encounter(app)) {
        const std::vector<double> times = frame_milliseconds(app, plan, measure);
        if (plan.pack->rules.encounters[plan.setup.encounter.index()].kind ==
            sim::EncounterKind::horde) {
            horde_median = std::max(horde_median, times[times.size() / 2]);
        } else {
            worst_median = std::max(worst_median, times[times.size() / 2]);
            worst_p99 = std::max(worst_p99, times[times.size() * 99 / 100]);
        }
    }
    fmt::print("renderer: {}\n", app.view.window.renderer_name());
    fmt::print("the slowest fight's median frame: {:.1f} ms\n", worst_median);
    fmt::print("whole frames: {:.1f} ms in the slowest fight; {:.1f} ms in the slowest horde\n",
               worst_p99, horde_median);
}

} // namespace
} // namespace riposte::game

int main(int count, char** words) try {
    using namespace riposte;
    using namespace riposte::game;
    const Home home;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv(SDL_HINT_RENDER_VSYNC, "0", 1); // or every frame would take one refresh
    const WindowOptions window =
        count == 3 ? WindowOptions{.width = std::stoi(words[1]), .height = std::stoi(words[2])}
                   : WindowOptions{.display = Display::none};
    measure_waits(window);
    measure_frames(window);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
