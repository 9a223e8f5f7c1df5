// Times the waits and the frames that a player meets, then lets a bot play every shipped encounter,
// round and round, through the real loop, and prints the memory in use after each lap.
#include "game/app/loop.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/menus/library.h"
#include "game/app/session/starting.h"
#include "tests/game/app/home.h"

#include <algorithm>
#include <chrono>
#include <fmt/core.h>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace riposte::game {
namespace {

constexpr double frame_seconds = 0.1;
constexpr double seconds_a_try = 15;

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

void show_frame(App& app, double seconds) {
    run_frame(app, seconds);
    present(app);
}

std::vector<FightPlan> every_encounter(const App& app) {
    std::vector<FightPlan> plans;
    for (const SharedPack& pack : app.worlds) {
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
            plans.push_back({.pack = pack,
                             .setup = {.encounter = sim::EncounterId::at(row)},
                             .bot = BotKind::skilled});
        }
    }
    return plans;
}

// Each wait ends when its first 1280x720 frame is drawn.
void measure_waits() {
    std::optional<App> app;
    print_waits("start to title", {timed([&] {
                    app.emplace(AppOptions{.window = {.display = Display::none}});
                    show_title(*app);
                    show_frame(*app, 0);
                })});
    std::vector<Wait> entries;
    std::vector<Wait> retries;
    for (const FightPlan& plan : every_encounter(*app)) {
        entries.push_back(timed([&] {
            start_fight(*app, plan);
            show_frame(*app, 0);
        }));
        show_frame(*app, frame_seconds);
        retries.push_back(timed([&] {
            retry_fight(*app);
            show_frame(*app, 0);
        }));
        show_title(*app);
        show_frame(*app, 0);
    }
    print_waits("title to fight", entries);
    print_waits("retry", retries);
}

// Sorted, and each with its tick, its HUD and its copy to the screen.
std::vector<double> frame_milliseconds(App& app, const FightPlan& plan) {
    constexpr std::size_t frames = 600;
    start_fight(app, plan);
    show_frame(app, 0);
    std::vector<double> times;
    while (times.size() < frames && !app.menus.screen()) {
        times.push_back(
            timed([&] { show_frame(app, 1.0 / sim::ticks_per_second); }).cpu_milliseconds);
    }
    std::ranges::sort(times);
    return times;
}

void measure_frames() {
    App app({.window = {.display = Display::none}});
    show_title(app);
    double worst_p99 = 0;
    double horde_median = 0;
    for (const FightPlan& plan : every_encounter(app)) {
        const std::vector<double> times = frame_milliseconds(app, plan);
        if (plan.pack->rules.encounters[plan.setup.encounter.index()].kind ==
            sim::EncounterKind::horde) {
            horde_median = std::max(horde_median, times[times.size() / 2]);
        } else {
            worst_p99 = std::max(worst_p99, times[times.size() * 99 / 100]);
        }
    }
    fmt::print("whole frames: {:.1f} ms in the slowest fight; {:.1f} ms in the slowest horde\n",
               worst_p99, horde_median);
}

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
    return app.session->fight.shown_tick().value;
}

void measure_memory(int minutes) {
    App app({.window = {.display = Display::none, .width = 640, .height = 360}});
    show_title(app);
    constexpr int ticks_a_minute = 60 * sim::ticks_per_second;
    for (int lap = 1, ticks = 0; ticks < minutes * ticks_a_minute; ++lap) {
        for (FightPlan plan : every_encounter(app)) {
            plan.setup.seed = static_cast<std::uint64_t>(lap);
            start_fight(app, plan);
            ticks += play_a_try(app);
            retry_fight(app);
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
    riposte::game::measure_waits();
    riposte::game::measure_frames();
    riposte::game::measure_memory(count > 1 ? std::stoi(words[1]) : 60);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
